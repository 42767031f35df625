#include "field.hpp"
#include "game/view/effects.hpp"

namespace game {
namespace {

TEST_CASE("effects: a hit throws sparks and leaves a mark, which a restart clears") {
    const Assets& assets = testContent().assets;
    Game game(assets, Level::parse(":Far\nw\n:Start\nS\n.\n.\n@\n", "").value(), 1);
    Effects effects(assets, game);
    game.tick({.aim = onField(0.5, 0), .fire = true});
    effects.update(0.01F);
    CHECK(effects.particleCount() == 14);
    CHECK(effects.markCount() == 1);
    game.restart();
    CHECK(effects.particleCount() + effects.markCount() == 0);
}

} // namespace
} // namespace game
