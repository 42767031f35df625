#include "mobs/gait_table.hpp"
#include "mobs/gaits/animals/armadillo.hpp"
#include "mobs/gaits/animals/bear.hpp"
#include "mobs/gaits/animals/bird.hpp"
#include "mobs/gaits/animals/camel.hpp"
#include "mobs/gaits/animals/canine.hpp"
#include "mobs/gaits/animals/creeper.hpp"
#include "mobs/gaits/animals/equine.hpp"
#include "mobs/gaits/animals/feline.hpp"
#include "mobs/gaits/animals/fox.hpp"
#include "mobs/gaits/animals/frog.hpp"
#include "mobs/gaits/animals/goat.hpp"
#include "mobs/gaits/animals/hoglin.hpp"
#include "mobs/gaits/animals/panda.hpp"
#include "mobs/gaits/animals/parrot.hpp"
#include "mobs/gaits/animals/quadruped.hpp"
#include "mobs/gaits/animals/rabbit.hpp"
#include "mobs/gaits/animals/ravager.hpp"
#include "mobs/gaits/animals/sheep.hpp"
#include "mobs/gaits/animals/sniffer.hpp"
#include "mobs/gaits/animals/strider.hpp"
#include "mobs/gaits/animals/turtle.hpp"

namespace bakestone {

void addAnimalGaits(GaitTable& table) {
    table.add<ArmadilloGait>("armadillo");
    table.add<BearGait>("bear");
    table.add<BirdGait>("bird");
    table.add<CamelGait>("camel");
    table.add<CanineGait>("canine");
    table.add<CreeperGait>("creeper");
    table.add<EquineGait>("equine");
    table.add<FelineGait>("feline");
    table.add<FoxGait>("fox");
    table.add<FrogGait>("frog");
    table.add<GoatGait>("goat");
    table.add<HoglinGait>("hoglin");
    table.add<PandaGait>("panda");
    table.add<ParrotGait>("parrot");
    table.add<QuadrupedGait>("quadruped");
    table.add<RabbitGait>("rabbit");
    table.add<RavagerGait>("ravager");
    table.add<SheepGait>("sheep");
    table.add<SnifferGait>("sniffer");
    table.add<StriderGait>("strider");
    table.add<TurtleGait>("turtle");
}

} // namespace bakestone
