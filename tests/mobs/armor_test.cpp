#include "entity/equipment.hpp"
#include "mobs/cast_facts.hpp"
#include "mobs/kind_packs.hpp"

using namespace bakestone;
using test::Canvas;
using test::gap;

namespace {

constexpr Color kArmorDye = Color::fromRgb(0x3060E0);

test::KindPack rubyPack() {
    test::KindPack pack;
    for (const std::string name : {"plates", "straps", "ribbon"}) {
        pack.texture("equipment/humanoid/" + name, Image(64, 32, kWhite));
    }
    return pack.file("equipment/ruby.json", R"({"layers": {"humanoid": [
        {"texture": "plates", "use_player_texture": true},
        {"texture": "straps", "dyeable": {"color_when_undyed": -6265536}},
        {"texture": "ribbon", "dyeable": {}}]}})");
}

/// In the wearer's model space, in pixels, with its limbs at rest.
Box boundsOfArmor(LivingEntityRenderer& renderer, MobState mob, ArmorSlot slot, const Armor& armor) {
    mob.wear(slot, armor);
    mob.values.set("invisible", true);
    Canvas canvas;
    renderer.render(mob, canvas.context);
    const glm::mat4 toModel = glm::inverse(renderer.pose(mob).root);
    Box box;
    for (const Vertex& corner : canvas.vertices()) {
        box.include(glm::vec3(toModel * glm::vec4(corner.position, 1.0F)) * kPixelsPerBlock);
    }
    return box;
}

/// Of a model in the facts file, none of whose parts is turned or has a pivot under another.
Box boundsOfFacts(const JsonValue& model) {
    Box box;
    std::map<std::string_view, PartPose> placed;
    for (const JsonValue& part : model["parts"].children()) {
        PartPose& pose = placed[*part["name"].toString()] = placed[part["parent"].toString().value_or("")];
        pose.setPos(test::vectorIn(part["pivot"], pose.position()));
        pose.setScale(test::vectorIn(part["scale"], pose.scale()));
        for (const JsonValue& cube : part["cubes"].children()) {
            const glm::vec3 inflate = cube["inflate"].isNumber()
                                          ? glm::vec3(*cube["inflate"].toFloat())
                                          : test::vectorIn(cube["inflate"], glm::vec3(0));
            const glm::vec3 origin = test::vectorIn(cube["origin"], glm::vec3(0));
            box.include(pose.position() + pose.scale() * (origin - inflate));
            box.include(pose.position() +
                        pose.scale() * (origin + test::vectorIn(cube["size"], glm::vec3(0)) + inflate));
        }
    }
    return box;
}

} // namespace

TEST_CASE("An equipment file gives its layers in order, with their dyes") {
    const Assets assets = rubyPack().load();
    const std::vector<EquipmentPass> plain = equipmentPasses(assets, "ruby", "humanoid", {}).value();
    REQUIRE(plain.size() == 2);
    CHECK(plain[0].texture == assets.texture("entity/equipment/humanoid/plates"));
    CHECK((plain[0].usePlayerTexture && !plain[1].usePlayerTexture));
    CHECK(plain[1].tint == Color::fromRgb(0xA06540));
    CHECK_FALSE(equipmentPasses(assets, "ruby", "wings", {}));
    CHECK_FALSE(equipmentPasses(assets, "cheese", "humanoid", {}));

    MobState zombie;
    zombie.wear(ArmorSlot::Head, Armor::load(assets, "ruby", {.dye = kArmorDye}).value());
    Canvas canvas;
    ZombieRenderer(assets).render(zombie, canvas.context);
    REQUIRE(canvas.list.batches().size() == 4);
    CHECK(canvas.batchWith(plain[0].texture)->instances[0].tint == kWhite);
    CHECK(canvas.batchWith(assets.texture("entity/equipment/humanoid/ribbon"))->instances[0].tint ==
          kArmorDye);
    CHECK(test::report(assets.diagnostics()) == "");
}

TEST_CASE("A faulty equipment file is reported, and costs only itself") {
    const auto [json, passes, message] = GENERATE(table<std::string, std::size_t, std::string>(
        {{R"({"layers": 3})", 2, "an object of \"layers\""},
         {R"({"layers": {"humanoid": "plates"}})", 2, "must be a list"},
         {R"({"layers": {"humanoid": [7, {"texture": "plates"}]}})", 1, "needs the name of a \"texture\""}}));
    const Assets assets =
        Assets::load({rubyPack().source(), test::KindPack().file("equipment/ruby.json", json).source()})
            .value();
    CHECK(equipmentPasses(assets, "ruby", "humanoid", {})->size() == passes);
    CHECK(test::contains(test::report(assets.diagnostics()), message));
}

TEST_CASE("A pack that repaints armour at its old path wins over an equipment file below it") {
    const PackSource old =
        test::KindPack()
            .file("textures/models/armor/ruby_layer_1.png", test::pictureFile(Image(64, 32, kWhite)))
            .source();
    const auto wearsOld = [&](const std::vector<PackSource>& packs) {
        const Assets assets = Assets::load(packs).value();
        MobState zombie;
        zombie.wear(ArmorSlot::Feet, Armor::load(assets, "ruby").value());
        Canvas canvas;
        ZombieRenderer(assets).render(zombie, canvas.context);
        return canvas.batchWith(assets.texture("models/armor/ruby_layer_1")) != nullptr;
    };
    CHECK(wearsOld({rubyPack().source(), old}));
    CHECK_FALSE(wearsOld({old, rubyPack().source()}));
}

TEST_CASE("A kind's file refits pieces of armour, and hears of a wrong name") {
    const Assets assets = test::KindPack()
                              .kind("dummy", R"({"parent": "zombie", "gait": "still",
        "layers": {"armor": {"draws": "armor", "model": "suit"}},
        "models": {"suit": {"parts": {"helmet": {"pivot": [0, -2, 0]}, "helmut": {}}}}})")
                              .load();
    const Box helmet = boundsOfArmor(*makeMobRenderer(assets, "dummy").value(), {}, ArmorSlot::Head,
                                     Armor::load(assets, "iron").value());
    CHECK(gap(helmet.min, glm::vec3(-5.5, -11.5, -5.5)) < 1e-3);
    CHECK(test::contains(test::report(assets.diagnostics()), "did you mean helmet"));
}

TEST_CASE("Armour fits each wearer as the game's does", "[corpus]") {
    constexpr std::array<std::string_view, 4> kSlots = {"chestplate", "leggings", "boots", "helmet"};
    test::KindPack stillKinds;
    for (const JsonValue& entity : test::castFacts()["entities"].children()) {
        stillKinds.kind("still_" + std::string(entity.key()),
                        R"({"gait": "still", "layers": {"riptide": null}, "parent": ")" +
                            std::string(entity.key()) + "\"}");
    }
    const Assets assets = Assets::load({test::corpus("packs/vanilla-26.2.zip"), stillKinds.source()}).value();
    const Armor iron = Armor::load(assets, "iron").value();
    int suits = 0;
    for (const JsonValue& entity : test::castFacts()["entities"].children()) {
        for (const std::string_view suit : {"armor", "baby_armor", "small_armor"}) {
            if (!entity[suit]) {
                continue;
            }
            ++suits;
            const auto renderer = makeMobRenderer(assets, "still_" + std::string(entity.key())).value();
            const MobState mob =
                test::mobWith("small", suit == "small_armor", {.baby = suit == "baby_armor"});
            for (std::size_t slot = 0; slot < kSlots.size(); ++slot) {
                CAPTURE(entity.key(), suit, kSlots[slot]);
                const Box ours = boundsOfArmor(*renderer, mob, static_cast<ArmorSlot>(slot), iron);
                const Box theirs =
                    boundsOfFacts(test::castFacts()["models"][*entity[suit][kSlots[slot]].toString()]);
                // A fiftieth of a pixel keeps the sleeves clear of the chest.
                CHECK(std::max(gap(ours.min, theirs.min), gap(ours.max, theirs.max)) < 0.025);
            }
        }
    }
    CHECK(suits == 23);
}
