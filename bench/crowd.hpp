#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/entity/mob_state.hpp>

#include <vector>

namespace bakestone::bench {

/// Each in another place, stride and gaze. One in four holds a potion, so that an item layer has work to do.
[[nodiscard]] std::vector<MobState> walkingCrowd(const Assets& assets, int count);

} // namespace bakestone::bench
