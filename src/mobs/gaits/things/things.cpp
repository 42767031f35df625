#include "mobs/gaits/things/things.hpp"

namespace bakestone {

void addThingGaits(GaitTable& table) {
    addFixtureGaits(table);
    addProjectileGaits(table);
    addVehicleGaits(table);
}

} // namespace bakestone
