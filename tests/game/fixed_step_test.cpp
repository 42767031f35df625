#include "field.hpp"
#include "game/kit/fixed_step.hpp"

namespace game {
namespace {

TEST_CASE("fixed step: any frame rate gives 20 ticks a second") {
    for (const int framesPerSecond : {7, 30, 144, 1000}) {
        FixedStep clock;
        int ticks = clock.advance(0.025);
        for (int frame = 0; frame < 3 * framesPerSecond; ++frame) {
            ticks += clock.advance(1.0 / framesPerSecond);
        }
        CHECK(ticks == 60);
        CHECK(clock.partialTick() == Approx(0.5));
    }
    CHECK(FixedStep().advance(60.0) == 5);
}

} // namespace
} // namespace game
