#pragma once

#include <bakestone/entity/mob_state.hpp>
#include <bakestone/stage/stage.hpp>

namespace bakestone {

/// A mob at the origin with all of `posing` that does not change with time. Fails on the first item, skin,
/// slot or picture that cannot be had.
[[nodiscard]] Result<MobState> dressedMob(const Posing& posing, const Rig& rig, const Assets& assets);

} // namespace bakestone
