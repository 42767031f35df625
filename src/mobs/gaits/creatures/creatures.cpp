#include "mobs/gaits/creatures/creatures.hpp"

namespace bakestone {

void addCreatureGaits(GaitTable& table) {
    addAxolotlGait(table);
    addBatGait(table);
    addCrawlerGaits(table);
    addCubeGaits(table);
    addDragonGait(table);
    addFishGaits(table);
    addFlierGaits(table);
    addFloaterGaits(table);
    addShulkerGait(table);
    addSpiritGaits(table);
    addSwimmerGaits(table);
}

} // namespace bakestone
