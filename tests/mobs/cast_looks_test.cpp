// Every kind and variant is drawn whole under each of the game's packs that has it.

#include "entity/fixtures.hpp"
#include "mobs/cast_facts.hpp"

#include <bakestone/entity/mobs.hpp>

#include <set>

using namespace bakestone;

namespace {

/// Kinds, and variants as "kind variant", that the game did not have yet.
std::set<std::string> laterThan(std::string_view version) {
    if (version == "26.2") {
        return {};
    }
    std::set<std::string> later = {"sulfur_cube"};
    if (version == "1.20.1") {
        later.insert({"armadillo", "bogged", "breeze", "breeze_wind_charge", "camel_husk", "copper_golem",
                      "creaking", "happy_ghast", "nautilus", "pale_oak_boat", "pale_oak_chest_boat",
                      "parched", "wind_charge", "zombie_nautilus"});
        later.insert({"chicken cold", "chicken warm", "cow cold", "cow warm", "pig cold", "pig warm"});
        later.insert({"wolf ashen", "wolf black", "wolf chestnut", "wolf rusty", "wolf snowy", "wolf spotted",
                      "wolf striped", "wolf woods"});
    }
    return later;
}

void checkDrawnWhole(KindRenderer& renderer, const MobState& mob, const Texture& placeholder) {
    test::Canvas canvas;
    renderer.render(mob, canvas.context);
    CHECK_FALSE(canvas.vertices().empty());
    for (const Batch& batch : canvas.list.batches()) {
        const bool onlyDepth = batch.material.depth == Depth::Mask;
        CHECK(
            (onlyDepth || (batch.material.texture && batch.material.texture.image() != placeholder.image())));
    }
}

} // namespace

TEST_CASE("The built-in kinds are the game's 131", "[corpus]") {
    std::set<std::string> ours;
    for (const ResourceId& id : MobKind::ids(test::builtinAssets())) {
        ours.emplace(id.path());
    }
    std::set<std::string> games;
    for (const JsonValue& entity : test::castFacts()["entities"].children()) {
        games.emplace(entity.key());
    }
    CHECK(games.size() == 131);
    CHECK(ours == games);
}

TEST_CASE("Every kind and variant is drawn with nothing missing", "[corpus]") {
    const std::string version = GENERATE("26.2", "1.21.11", "1.20.1");
    const std::set<std::string> later = laterThan(version);
    const Texture placeholder = Assets::load().value().texture("entity/no_such_texture");
    const Assets assets = test::vanillaAssets(version);
    const std::string ofThePack = test::report(assets.diagnostics());

    for (const JsonValue& entity : test::castFacts()["entities"].children()) {
        const std::string id(entity.key());
        if (later.contains(id)) {
            continue;
        }
        const MobKind kind = MobKind::load(assets, id).value();
        const std::unique_ptr<KindRenderer> renderer = makeMobRenderer(kind);
        for (const MobVariant& variant : kind.variants()) {
            for (const bool baby : {false, true}) {
                CAPTURE(version, id, variant.name, baby);
                if (!later.contains(id + " " + variant.name) && (!baby || kind.hasBaby())) {
                    checkDrawnWhole(
                        *renderer,
                        {.tickCount = 7, .walk = {2.0F, 0.7F}, .baby = baby, .values = variant.values},
                        placeholder);
                }
            }
        }
    }
    CHECK(test::report(assets.diagnostics()) == ofThePack);
}

TEST_CASE("The saddles, armour and carpets of 1.20.1 are drawn from its own textures", "[corpus]") {
    const auto [id, value, name, path] = GENERATE(table<const char*, const char*, const char*, const char*>(
        {{"pig", "saddle", "saddle", "entity/pig/pig_saddle"},
         {"strider", "saddle", "saddle", "entity/strider/strider_saddle"},
         {"horse", "saddle", "saddle", "entity/horse/horse_white"},
         {"mule", "saddle", "saddle", "entity/horse/mule"},
         {"camel", "saddle", "saddle", "entity/camel/camel"},
         {"horse", "body", "gold", "entity/horse/armor/horse_armor_gold"},
         {"llama", "body", "red_carpet", "entity/llama/decor/red"}}));
    CAPTURE(id, name);
    static const Assets assets = test::vanillaAssets("1.20.1");
    MobState mob;
    mob.values.set(value, std::string_view(name));
    test::Canvas canvas;
    makeMobRenderer(assets, id).value()->render(mob, canvas.context);
    REQUIRE(canvas.list.batches().size() == 2);
    CHECK(canvas.list.batches()[1].material.texture == assets.texture(path));
}

TEST_CASE("Our own art does not pass for a look that the game's version lacks", "[corpus]") {
    const Assets assets = test::vanillaAssets("1.20.1");
    const auto warnsOf = [&](std::string_view variant) {
        MobState cow;
        cow.values.set("variant", variant);
        test::Canvas canvas;
        makeMobRenderer(assets, "cow").value()->render(cow, canvas.context);
        return test::contains(test::report(assets.diagnostics()), "Bakestone's own art");
    };
    CHECK_FALSE(warnsOf("temperate"));
    CHECK(warnsOf("cold"));
}
