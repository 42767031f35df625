#pragma once

#include "data/json.hpp"

#include <bakestone/block/assets.hpp>

#include <array>
#include <optional>
#include <vector>

namespace bakestone {

inline constexpr const char* kSavedTableFile = "assets/bakestone/saved_mobs.json";

enum class SavedSlot : std::uint8_t { MainHand, OffHand, Feet, Legs, Chest, Head, Body, Saddle };

/// As `equipment` names them.
inline constexpr std::array<std::string_view, 8> kSavedSlotNames = {"mainhand", "offhand", "feet", "legs",
                                                                    "chest",    "head",    "body", "saddle"};

[[nodiscard]] std::optional<SavedSlot> savedSlotNamed(std::string_view name);

/// Where an item is worn, and the `equipment/NAME.json` that it is drawn by.
struct WornAs {
    SavedSlot slot = SavedSlot::Head;
    ResourceId asset;
};

/// What holds for the saves of every kind: each pack's `saved_mobs.json`, the highest first. It points at the
/// assets' diagnostics, so they must outlive it.
class SavedTable {
public:
    explicit SavedTable(const Assets& assets);

    /// The rule for a value that has none of its own. Missing if there is none.
    [[nodiscard]] JsonValue ruleFor(std::string_view value) const;
    [[nodiscard]] std::optional<WornAs> wornAs(const ResourceId& item) const;
    /// Whether the game has such a key, so that it is no misspelling.
    [[nodiscard]] bool isOtherKey(std::string_view key) const;

private:
    std::vector<JsonDocument> documents_;
};

} // namespace bakestone
