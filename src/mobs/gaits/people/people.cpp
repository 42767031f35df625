#include "mobs/gaits/people/people.hpp"

#include "mobs/gaits/people/humanoid.hpp"

namespace bakestone {

void addPeopleGaits(GaitTable& table) {
    table.add<HumanoidGait>("humanoid");
    addArmorStandGait(table);
    addCreakingGait(table);
    addEndermanGait(table);
    addGolemGaits(table);
    addIllagerGait(table);
    addPiglinGait(table);
    addPlayerGait(table);
    addUndeadGaits(table);
    addVillagerGait(table);
    addWardenGait(table);
}

} // namespace bakestone
