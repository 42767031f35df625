#include "mobs/gait_table.hpp"
#include "mobs/gaits/animals/creeper.hpp"
#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

void addAnimalGaits(GaitTable& table) {
    table.add<CreeperGait>("creeper");
    table.add<QuadrupedGait>("quadruped");
}

} // namespace bakestone
