#include "mobs/gait_table.hpp"

namespace bakestone {

const GaitTable& gaitTable() {
    static const GaitTable kTable = [] {
        GaitTable table;
        table.add<Gait>("still");
        addAnimalGaits(table);
        addPeopleGaits(table);
        addCreatureGaits(table);
        addThingGaits(table);
        return table;
    }();
    return kTable;
}

} // namespace bakestone
