#pragma once

#include "block/condition.hpp"

#include <bakestone/block/face_bakery.hpp>

namespace bakestone {

class PackStack;
struct PackEntry;

/// One file of blockstates/: which models each state of a block shows.
struct BlockStateFile {
    struct Choice {
        ResourceId model;
        ModelRotation rotation;
        int weight = 1;
        JsonValue source; ///< The model's name.
    };

    /// A variant, or a part of a multipart.
    struct Case {
        StateCondition when;
        std::vector<Choice> choices;
        JsonValue source;
    };

    struct Selection {
        std::vector<const Case*> cases;
        bool multipart = false;
    };

    JsonDocument document;
    std::vector<Case> variants;
    std::optional<std::vector<Case>> multipart;

    /// Faults are recorded. A file that cannot be read has no variants and no multipart.
    [[nodiscard]] static BlockStateFile read(const PackStack& packs, const PackEntry& entry);

    [[nodiscard]] bool isBroken() const { return variants.empty() && !multipart; }
    /// Nothing when the file has no model for that state.
    [[nodiscard]] std::optional<Selection> select(const BlockState& state) const;
};

} // namespace bakestone
