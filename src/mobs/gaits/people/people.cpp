#include "mobs/gait_table.hpp"

namespace bakestone {

void addPeopleGaits(GaitTable& /*table*/) {}

} // namespace bakestone
