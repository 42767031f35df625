#pragma once

#include "mobs/kind_model.hpp"
#include "pack/pack_stack.hpp"

#include <map>
#include <string>
#include <vector>

namespace bakestone {

inline constexpr std::string_view kKindFolder = "mob_kinds";

/// A kind's file over those of its parents.
struct KindFile {
    /// Of the nearest file that has the key.
    [[nodiscard]] JsonValue operator[](std::string_view key) const;
    /// The entries of that object in all the files: a child's replaces its parent's, and null removes it.
    [[nodiscard]] std::vector<JsonValue> entries(std::string_view key, KindFaults& faults) const;

    std::vector<JsonValue> roots; ///< Its own last. There is one at least.
    bool builtin = true;
};

/// Reads the files that one kind is made of: its own, its parents', and those whose models it borrows.
class KindFiles {
public:
    KindFiles(const PackStack& packs, KindFaults& faults) : packs_(packs), faults_(faults) {}

    /// `copy` counts down from the highest pack's. Null after a fault.
    [[nodiscard]] const KindFile* open(const ResourceId& id, std::size_t copy);
    /// One of its "models", with whatever that takes from others.
    [[nodiscard]] KindModel model(const KindFile& file, const JsonValue& json);

    /// What every `JsonValue` points into.
    [[nodiscard]] std::vector<JsonDocument> takeDocuments() { return std::move(documents_); }

private:
    /// As `open`, for the kind that a string names.
    [[nodiscard]] const KindFile* openNamed(const JsonValue& where, const ResourceId& id, std::size_t copy);
    /// The copy that other kinds build on, so that replacing the zombie neither changes nor breaks the husk.
    [[nodiscard]] std::size_t lowestCopy(const ResourceId& id) const;
    [[nodiscard]] KindModel baseOf(const KindFile& file, const JsonValue& json);
    [[nodiscard]] bool goDeeper(const JsonValue& where);

    const PackStack& packs_;
    KindFaults& faults_;
    std::vector<JsonDocument> documents_;
    std::map<const PackEntry*, KindFile> files_;
    std::size_t quads_ = 0;
    int depth_ = 0;
};

/// "; did you mean X?" for the kind that is nearest to `id`, or nothing.
[[nodiscard]] std::string didYouMeanKind(const PackStack& packs, const ResourceId& id);

} // namespace bakestone
