#pragma once

#include <bakestone/data/nbt.hpp>
#include <bakestone/io/bestiary.hpp>

namespace bakestone {

/// `Species::read` for a Bedrock mob: the keys under which either edition saves what its queries ask.
void readSavedBedrockMob(const Nbt& entity, const Species& species, const Assets& assets, MobState& mob);

} // namespace bakestone
