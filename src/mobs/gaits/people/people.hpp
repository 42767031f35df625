#pragma once

#include "mobs/gait_table.hpp"

namespace bakestone {

// Each adds the families of the file of its name.
void addArmorStandGait(GaitTable& table);
void addCreakingGait(GaitTable& table);
void addEndermanGait(GaitTable& table);
void addGolemGaits(GaitTable& table);
void addIllagerGait(GaitTable& table);
void addPiglinGait(GaitTable& table);
void addPlayerGait(GaitTable& table);
void addUndeadGaits(GaitTable& table);
void addVillagerGait(GaitTable& table);
void addWardenGait(GaitTable& table);

} // namespace bakestone
