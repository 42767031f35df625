#include "field.hpp"
#include "game/sound/synth.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace game {
namespace {

TEST_CASE("synth: each sound is audible and its own, and none but a loop clicks at its ends") {
    std::set<std::vector<std::int16_t>> distinct;
    for (std::size_t i = 0; i < kSoundCount; ++i) {
        const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(i));
        CAPTURE(i);
        CHECK(std::ranges::max(samples) > 3000);
        if (static_cast<Sound>(i) < Sound::RainLoop) {
            CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 10);
        }
        distinct.insert(samples);
    }
    CHECK(distinct.size() == kSoundCount);
}

TEST_CASE("synth: a note has its pitch") {
    // The pick-up's first note is 659 Hz, and sounds alone for longer than this twentieth of a second.
    const std::vector<std::int16_t> samples = synthesise(Sound::Pickup);
    int rises = 0;
    for (int i = 1; i < kSampleRate / 20; ++i) {
        rises += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
    }
    CHECK(rises == 33);
}

} // namespace
} // namespace game
