#include "field.hpp"
#include "game/view/gunfire.hpp"

namespace game {
namespace {

TEST_CASE("gunfire: a shot shows for a moment, and then nothing does") {
    const Round round(onField(0, 0));
    Gunfire gunfire(testContent().assets);
    PoseStack poses;
    const auto shownAfter = [&](float seconds) {
        DrawList list;
        gunfire.update(seconds);
        gunfire.render(round, {}, {}, {poses, list});
        return list.bounds();
    };
    gunfire.addShot({.ray = {{0, 0, 0}, {1, 0, 0}}, .distance = 6.0}, {0, 0, 0});
    CHECK(shownAfter(0.125F).max.x == Approx(6.0).margin(0.3));
    CHECK(shownAfter(0.1F).empty());
}

} // namespace
} // namespace game
