#pragma once

#include <bakestone/io/bestiary.hpp>
#include <bakestone/stage/stage.hpp>

namespace bakestone {

/// What the species calls the value that a user has typed in any case, and with any of Molang's prefixes.
[[nodiscard]] std::string valueNameFor(std::string_view typed, const Species& species);

/// The field of a `MobState` that a kind's conditions know by that name, such as "riding". Null if none.
[[nodiscard]] bool MobState::* fieldNamed(std::string_view name);

/// Sets the queries and values of `posing` on `mob`. Fails on one that the species has and cannot take. One
/// that it lacks is set all the same where a clip or controller may read it.
[[nodiscard]] Result<void> tellValues(const Posing& posing, const Species& species, MobState& mob);

} // namespace bakestone
