#pragma once

#include "game/rules/level.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/entity/rig.hpp>

#include <vector>

namespace game {

/// Everything that is read from files. Their lesser faults are in `assets.diagnostics()`.
struct Content {
    Assets assets;
    Rig hunter;
    Rig buzzer;
    Level level;

    /// `packs` lie over the game's own. Throws, as `Result::value` does, if something cannot be read.
    [[nodiscard]] static Content load(std::vector<PackSource> packs = {});
};

} // namespace game
