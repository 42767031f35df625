#include "game/rules/substance.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace game {
namespace {

/// The first of these words that a block's name holds counts.
constexpr auto kSubstanceWords = std::to_array<std::pair<std::string_view, Substance>>({
    {"cauldron", Substance::Metal},
    {"jack_o", Substance::Plant},
    {"lantern", Substance::Metal},
    {"lamp", Substance::Metal},
    {"water", Substance::Water},
    {"shallows", Substance::Water},
    {"stone", Substance::Stone},
    {"brick", Substance::Stone},
    {"grass_block", Substance::Earth},
    {"mud", Substance::Earth},
    {"dirt", Substance::Earth},
    {"moss_block", Substance::Earth},
    {"leaves", Substance::Plant},
    {"oak", Substance::Wood},
    {"spruce", Substance::Wood},
    {"keg", Substance::Wood},
    {"birch", Substance::Wood},
    {"nest", Substance::Stone},
});

} // namespace

Substance substanceOf(const Assets& assets, StateId block) {
    const std::string_view name = assets.registry()->state(block).block.path();
    for (const auto& [word, substance] : kSubstanceWords) {
        if (name.find(word) != std::string_view::npos) {
            return substance;
        }
    }
    return Substance::Plant;
}

int toughnessOf(Substance substance) {
    switch (substance) {
    case Substance::Plant: return 2;
    case Substance::Wood: return 4;
    case Substance::Stone: return 6;
    default: return 0;
    }
}

} // namespace game
