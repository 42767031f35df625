#pragma once

#include "core/text.hpp"
#include "io/bestiary/material_style.hpp"
#include "pack/pack_stack.hpp"

#include <map>
#include <mutex>
#include <set>
#include <vector>

namespace bakestone {

/// What the Bedrock game keeps in its code and not in its packs, from every pack's file of such facts; see
/// docs/bedrock.md. Any thread may read it. It borrows the stack.
class EngineData {
public:
    /// One file's word on one entity.
    struct Row {
        JsonValue source;
        bool isBuiltin = false;
    };

    /// Names are in lower case. Where there is a list, the highest pack's comes last.
    struct Tables {
        std::vector<JsonDocument> documents;
        std::vector<JsonValue> commonValues;
        std::set<std::string, std::less<>> flags; ///< As `valueNameOf` spells them.
        std::map<ResourceId, std::vector<Row>> entities;
        StringMap<std::vector<JsonValue>> geometries; ///< Each has a "shape" and "bones".
        StringMap<MaterialStyle> materials;
    };

    explicit EngineData(const PackStack& packs) : packs_(packs) {}

    /// The first call reads the files, and reports their faults to the stack's diagnostics.
    [[nodiscard]] const Tables& tables() const;

private:
    const PackStack& packs_;
    mutable std::once_flag once_;
    mutable Tables tables_;
};

} // namespace bakestone
