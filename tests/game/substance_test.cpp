#include "field.hpp"
#include "game/rules/substance.hpp"

#include <string>

namespace game {
namespace {

TEST_CASE("substance: blocks are told apart by name") {
    const Assets& assets = testContent().assets;
    const auto of = [&](std::string_view name) { return substanceOf(assets, assets.state(name).value()); };
    CHECK(of("oak_log") == Substance::Wood);
    CHECK(of("oak_leaves") == Substance::Plant);
    CHECK(of("mossy_cobblestone") == Substance::Stone);
    CHECK(of("water_cauldron") == Substance::Metal);
    CHECK(of("swamp:shallows") == Substance::Water);
    CHECK(of("grass_block") == Substance::Earth);
}

} // namespace
} // namespace game
