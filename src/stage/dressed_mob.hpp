#pragma once

#include <bakestone/io/bestiary.hpp>
#include <bakestone/stage/stage.hpp>

namespace bakestone {

/// `mob`, with all of `posing` that does not change with time, but for its pictures and skins. Fails on the
/// first item or value that cannot be had.
[[nodiscard]] Result<MobState> dressedMob(MobState mob, const Posing& posing, const Species& species,
                                          const Assets& assets);

/// The skins and pictures of `posing`. Fails on the first skin, slot or picture that cannot be had.
[[nodiscard]] Result<Outfit> givenOutfit(const Posing& posing, const Rig& rig);

} // namespace bakestone
