#include "core/text.hpp"
#include "entity/fixtures.hpp"
#include "mobs/saved_fixtures.hpp"
#include "support/files.hpp"

#include <bakestone/entity/mobs.hpp>

namespace bakestone::test {
namespace {

/// Counts the mobs of some scenes by what reading them gives.
struct SavedCensus {
    void add(const NbtTag& tag) {
        if (!tag["Motion"] || !tag["Health"] || !tag["HurtTime"]) {
            for (const NbtTag& child : tag) {
                add(child);
            }
            return;
        }
        const MobKind kind = MobKind::load(assets, tag["id"].text()).value();
        MobState mob;
        kind.read(Nbt(tag), mob);
        Canvas canvas;
        makeMobRenderer(kind)->render(mob, canvas.context);

        const std::string name(kind.id().path());
        ++counts[name];
        const std::string values = spelt(mob.values);
        for (const std::string_view value : split(values, ' ')) {
            ++counts[fmt::format("{} {}", name, value)];
        }
        counts[name + " armed"] += mob.mainHand.empty() ? 0 : 1;
        for (const Armor& piece : mob.armor) {
            counts["armour"] += piece ? 1 : 0;
        }
    }

    Assets assets;
    std::map<std::string, int> counts;
};

} // namespace

TEST_CASE("The mobs of real scenes are read and drawn with no complaint", "[corpus]") {
    SavedCensus census{Assets::load({corpus("packs/vanilla-26.2.zip")}).value()};
    const std::string before = report(census.assets.diagnostics());
    for (const std::string scene : {"city-room.nbt", "island.litematic", "mansion.litematic",
                                    "paintings.litematic", "pillager-tower.nbt"}) {
        census.add(Nbt::fromBytes(asBytes(readText(corpus("scenes/" + scene)))).value());
    }
    CHECK(report(census.assets.diagnostics()) == before);

    // Counted in the files by another reader.
    const std::map<std::string, int> expected = {{"villager", 45},
                                                 {"horse", 17},
                                                 {"wolf", 16},
                                                 {"cat", 6},
                                                 {"turtle", 10},
                                                 {"armor_stand", 10},
                                                 {"villager profession=farmer", 17},
                                                 {"horse variant=white", 10},

                                                 {"wolf tame=1", 16},
                                                 {"wolf sitting=0", 16},
                                                 {"wolf collar=light_blue", 2},
                                                 {"cat variant=siamese", 2},
                                                 {"bat hanging=1", 2},
                                                 {"pillager armed", 6},
                                                 {"armour", 36}};
    for (const auto& [what, count] : expected) {
        INFO(what);
        CHECK(census.counts[what] == count);
    }
}

} // namespace bakestone::test
