#include "field.hpp"
#include "game/sound/soundtrack.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace game {
namespace {

struct RecordingSpeaker : Speaker {
    std::vector<Sound> sounds;
    std::vector<glm::dvec3> places;
    glm::dvec3 listener{0.0};
    float hum = -1.0F;

    void listenAt(const glm::dvec3& position) override { listener = position; }
    void play(Sound sound, const glm::dvec3& position, float /*pitch*/) override {
        sounds.push_back(sound);
        places.push_back(position);
    }
    void loop(Sound sound, const glm::dvec3& /*position*/, float gain) override {
        hum = sound == Sound::BuzzLoop ? gain : hum;
    }
};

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

TEST_CASE("soundtrack: a hit sounds by what it struck, from where it did") {
    Game game(testContent().assets, Level::parse(":Far\nw\n:Start\nS..@..X\n", "").value(), 1);
    RecordingSpeaker speaker;
    Soundtrack soundtrack(game, speaker);
    game.tick({.aim = onField(0, 1.5), .fire = true});
    for (int tick = 0; tick < 3; ++tick) {
        game.tick({.aim = onField(9, 1.5), .fire = true});
    }
    REQUIRE(speaker.sounds == std::vector{Sound::Rifle, Sound::HitStone, Sound::Rifle, Sound::HitWood});
    CHECK(speaker.places[1].x == Approx(1.0));
    CHECK(speaker.places[3].x == Approx(6.0));
    soundtrack.update();
    CHECK(flat(speaker.listener) == flat(onField(3.5, 1.5)));
    CHECK(speaker.hum == 0.0F);
}

} // namespace
} // namespace game
