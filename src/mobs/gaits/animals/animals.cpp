#include "mobs/gait_table.hpp"

namespace bakestone {

void addAnimalGaits(GaitTable& /*table*/) {}

} // namespace bakestone
