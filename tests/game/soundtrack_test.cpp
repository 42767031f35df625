#include "field.hpp"
#include "game/sound/soundtrack.hpp"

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
