#pragma once

#include <bakestone/io/bestiary.hpp>
#include <bakestone/stage/stage.hpp>

namespace bakestone {

/// For `MobState::skin`: the texture, arms and cape of `posing`. Fails on a picture that cannot be read, or
/// is not of the shape that it needs.
[[nodiscard]] Result<PlayerSkin> givenSkin(const Posing& posing, const Species& species,
                                           const Assets& assets);

} // namespace bakestone
