#include "mobs/gait_table.hpp"

namespace bakestone {

void addCreatureGaits(GaitTable& /*table*/) {}

} // namespace bakestone
