#include "field.hpp"
#include "game/rules/pilot.hpp"

#include <algorithm>

namespace game {
namespace {

TEST_CASE("pilot: whatever the seed, two minutes of play show everything") {
    for (const std::uint32_t seed : {0U, 1U, 2U, 77U, 4'000'000'000U}) {
        Game game(testContent().assets, testContent().level, seed);
        Pilot pilot;
        for (int tick = 0; tick < 2400; ++tick) {
            pilot.play(game);
        }
        const Tally& tally = game.tally();
        CAPTURE(seed);
        CHECK(std::min({tally.shots, tally.hits, tally.kills, tally.zaps, tally.potionsDrunk,
                        tally.blocksChipped}) > 0);
    }
}

} // namespace
} // namespace game
