#include "mobs/gait_table.hpp"

namespace bakestone {

void addThingGaits(GaitTable& /*table*/) {}

} // namespace bakestone
