#pragma once

#include "data/json.hpp"

#include <bakestone/block/assets.hpp>

#include <vector>

namespace bakestone {

inline constexpr const char* kSavedTableFile = "assets/bakestone/saved_mobs.json";

/// What holds for the saves of every kind: each pack's `saved_mobs.json`, the highest first. It points at the
/// assets' diagnostics, so they must outlive it.
class SavedTable {
public:
    explicit SavedTable(const Assets& assets);

    /// The rule for a value that has none of its own. Missing if there is none.
    [[nodiscard]] JsonValue ruleFor(std::string_view value) const;
    /// Whether the game has such a key, so that it is no misspelling.
    [[nodiscard]] bool isOtherKey(std::string_view key) const;

private:
    std::vector<JsonDocument> documents_;
};

} // namespace bakestone
