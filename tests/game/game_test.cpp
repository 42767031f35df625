#include "field.hpp"
#include "game/kit/fixed_step.hpp"
#include "game/rules/pilot.hpp"
#include "game/view/view.hpp"

#include <string>
#include <vector>

namespace game {
namespace {

Game gameOn(std::string_view map) {
    return {testContent().assets, Level::parse(map, "map.txt").value(), 1};
}

void holdFor(Game& game, int ticks, const Controls& controls = {}) {
    for (; ticks > 0; --ticks) {
        game.tick(controls);
    }
}

TEST_CASE("level: rows become areas, marks and blocks") {
    const Level level = Level::parse("; A comment\n:North\n.w\n\n:South\n~K@\n", "map.txt").value();
    CHECK(level.size() == glm::ivec2(3, 3));
    REQUIRE(level.marks.size() == 2);
    CHECK(level.marks[1].position == onField(2.5, 2.5));
    CHECK(level.areas[level.marks[1].area].name == "South");
    CHECK(level.areas[0].box.contains(level.marks[0].position));
    CHECK(!level.areas[0].box.contains(level.marks[1].position));

    const Assets& assets = testContent().assets;
    const MemoryWorld world = level.build(assets);
    CHECK(world.block({1, 4, 2}) == assets.state("swamp:keg").value());
    CHECK(world.block({0, 3, 1}) == assets.state("water").value());
}

TEST_CASE("level: a fault names its line") {
    CHECK(Level::parse(":A\n@.\n.?\n", "map.txt").error().toString() == "map.txt:3: error: unknown symbol ?");
    CHECK(!Level::parse(":A\n..\n", "map.txt"));
}

TEST_CASE("game: entering an area wakes its enemies, and no others") {
    Game game = gameOn(":Far\nw\n.\n:Near\nb\n.\n:Start\n.\n@\n");
    std::vector<std::string> entered;
    game.events.areaEntered.connect([&](const Level::Area& area) { entered.push_back(area.name); });
    const Buzzer& buzzer = *game.round().buzzers.begin();
    holdFor(game, 20);
    CHECK(!buzzer.awake);
    holdFor(game, 8, {.move = {0, -1}});
    CHECK(buzzer.awake);
    CHECK(!(*game.round().witches.begin()).awake);
    CHECK(entered == std::vector<std::string>{"Start", "Near"});
}

TEST_CASE("game: a keg blows up the sleepers beside it, and a nest hatches until it is broken") {
    Game kegged = gameOn(":Far\nbKb      w\n:Start\n.=\n.=\n.=\n.@\n");
    holdFor(kegged, 4, {.aim = onField(1.5, 0.5), .fire = true});
    holdFor(kegged, 15);
    CHECK(kegged.tally().kills == 2);
    CHECK(kegged.tally().hits == 0);

    Game nested = gameOn(":Far\nw\n:Start\n.N.\n...\n.@.\n");
    holdFor(nested, 140);
    CHECK(nested.round().buzzers.size() == 2);
    Pilot pilot;
    for (int tick = 0; tick < 400 && nested.round().nests.size() > 0; ++tick) {
        pilot.play(nested);
    }
    CHECK(nested.round().nests.size() == 0);
}

TEST_CASE("game: it can be lost, restarted and won") {
    Game game = gameOn(":Lane\nw\n.\n.\n.\n.\n.\n@\n");
    std::vector<Outcome> endings;
    game.events.ended.connect([&](Outcome outcome) { endings.push_back(outcome); });
    holdFor(game, 1000);
    CHECK(game.round().outcome == Outcome::Lost);
    game.restart();
    CHECK(game.round().outcome == Outcome::Playing);
    CHECK(game.round().hunter.health.fraction() == 1.0F);
    holdFor(game, 250, {.aim = onField(0.5, -20), .fire = true});
    CHECK(endings == std::vector{Outcome::Lost, Outcome::Won});
    CHECK(game.tally().potionsDrunk == 1);
}

TEST_CASE("game: a seed plays the same at any frame rate, watched or not") {
    constexpr int kTicks = 500;
    const Content& content = testContent();
    const auto play = [&](std::uint32_t seed, double frameSeconds) {
        Game game(content.assets, content.level, seed);
        std::optional<View> view;
        if (frameSeconds != kTickSeconds) {
            view.emplace(content, game);
        }
        Pilot pilot;
        FixedStep clock;
        for (int played = 0; played < kTicks;) {
            for (int due = clock.advance(frameSeconds); due > 0 && played < kTicks; --due, ++played) {
                pilot.play(game);
            }
            if (view) {
                view->update(static_cast<float>(frameSeconds), clock.partialTick(), {0.3F, 0.6F});
                view->compose();
            }
        }
        return std::pair(game.tally(), game.round().hunter.body.position);
    };
    const auto unwatched = play(3, kTickSeconds);
    CHECK(play(3, 1.0 / 60.0) == unwatched);
    CHECK(play(3, 1.0 / 7.0) == unwatched);
    CHECK(play(4, kTickSeconds) != unwatched);
    CHECK(test::report(content.assets.diagnostics()).empty());
}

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
