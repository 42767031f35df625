#include "field.hpp"
#include "game/view/overlay.hpp"

namespace game {
namespace {

TEST_CASE("overlay: it keeps to the screen, and gains a banner when the round ends") {
    const Assets& assets = testContent().assets;
    Game game(assets, Level::parse(":Empty\n@\n", "").value(), 1);
    Overlay overlay(assets, game);
    const auto extent = [&] {
        WorldBox box;
        for (const Hud::Panel& panel : overlay.layOut({}, {640, 360}, {0.5F, 0.5F}, 0.0F).panels()) {
            box.include(panel.scene ? WorldBox() : panel.list.bounds());
        }
        return box.size().x;
    };
    CHECK(extent() == Approx(640 - 2 * 8));
    game.tick({});
    CHECK(extent() == Approx(640));
}

} // namespace
} // namespace game
