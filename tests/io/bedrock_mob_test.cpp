#include "io/moth_pack.hpp"

namespace bakestone::test {
namespace {

constexpr std::string_view kOwnController = R"("render_controllers": ["controller.render.moth"])";

/// A moth in that material, whose two textures have these texels from the left.
Files paintedMoth(std::string_view material, const std::vector<Color>& first,
                  const std::vector<Color>& second = {}) {
    Files files = mothPack(fmt::format(R"("materials": {{"default": "{}"}}, {})", material, kOwnController),
                           second.empty() ? "{}" : R"({"textures": ["Texture.default", "Texture.blue"]})");
    for (const auto& [path, texels] : {std::pair("textures/red.png", first), {"textures/blue.tga", second}}) {
        Image image(4, 1);
        std::ranges::copy(texels, image.pixels().begin());
        files[path] = pictureFile(image);
    }
    return files;
}

} // namespace

TEST_CASE("A Bedrock mob's scripts run in order, and a block may span lines") {
    BedrockScene scene(mothPack(R"("animations": {"lift": "animation.moth.lift"}, "scripts": {
        "initialize": ["v.height = 4;"],
        "pre_animation": ["q.is_flying ? {", "v.height = v.height + 1;", "};", "v.size = 1"],
        "scale": "v.size", "animate": ["lift"]})"));
    CHECK(scene.height() == 36);
    scene.mob.set("is_flying", true);
    CHECK(scene.height() == 37);
    CHECK(scene.height() == 38);
    CHECK(report(scene.assets.diagnostics()).empty());
}

TEST_CASE("Render controllers choose geometry, texture and parts") {
    BedrockScene scene(mothPack(kOwnController, R"({
        "arrays": {"textures": {"Array.all": ["Array.plain", "Texture.blue"], "Array.plain": ["Texture.default"]}},
        "geometry": "q.is_baby ? Geometry.grub : Geometry.default",
        "textures": ["Array.all[q.variant]"],
        "part_visibility": [{"*": false, "body": true}, {"wing*": "!q.is_sheared"}]})"));
    CHECK(scene.height() == 32);
    CHECK(scene.texel() == kMothRed);
    scene.mob.set("q.variant", 3);
    CHECK(scene.texel() == kMothBlue);
    scene.mob.set("is_sheared", true);
    CHECK(scene.height() == 16);

    scene.state.baby = true;
    CHECK(scene.height() == 2);
    CHECK(scene.renderer.pose(scene.state).model.rig().findPart("tail"));
    scene.mob.set("is_baby", false);
    CHECK(scene.height() == 16);
}

TEST_CASE("Clips move every geometry, and a baby's script undoes its shrinking") {
    BedrockScene scene(mothPack(fmt::format(R"("animations": {{"lift": "animation.moth.lift"}}, "scripts": {{
        "initialize": "v.height = 3;", "animate": ["lift"], "scale": "q.is_baby ? 2 : 1"}}, {})",
                                            kOwnController),
                                R"({"geometry": "q.is_baby ? Geometry.grub : Geometry.default"})"));
    scene.state.baby = true;
    CHECK(scene.height() == 7);
    scene.state.controller = nullptr;
    CHECK(scene.height() == 7);
}

TEST_CASE("The material says what alpha means") {
    const std::vector<Color> texels = {{9, 9, 9, 255}, {200, 0, 0, 3}, {0, 0, 0, 0}};
    SECTION("holes") {
        BedrockScene scene(paintedMoth("entity_alphatest", texels));
        CHECK(scene.draw().batches().size() == 1);
        CHECK(scene.texel(0, 1).a == 0);
    }
    SECTION("holes, in a material that is unknown, whatever its name says") {
        BedrockScene scene(paintedMoth("entity_sunbeam", texels));
        REQUIRE(scene.draw().batches().size() == 1);
        CHECK(scene.texel(0, 1).a == 0);
    }
    SECTION("nothing, by a pack's engine data") {
        Files files = paintedMoth("chalk", texels);
        files["bakestone.json"] = R"({"materials": {"stone": ["two_sided"], "chalk": "stone"}})";
        CHECK(BedrockScene(files).texel(0, 2).a == 255);
    }
    SECTION("glow, by a material file") {
        Files files = paintedMoth("lantern", texels);
        files["materials/entity.material"] =
            R"({"materials": {"lantern:lamp": {}, "lamp:entity_alphatest": {"+defines": ["USE_EMISSIVE"]}}})";
        BedrockScene scene(files);
        REQUIRE(scene.draw().batches().size() == 2);
        CHECK(scene.texel(0, 1) == kMothRed);
        CHECK(scene.texel(0, 2).a == 0);
        CHECK(scene.texel(1, 0).a == 0);
        CHECK(scene.texel(1, 1) == kMothRed.withAlpha(252));
        CHECK(scene.list.batches()[1].material.lighting == Lighting::Unlit);
    }
    SECTION("dye") {
        BedrockScene scene(paintedMoth("entity_alphatest_change_color", texels));
        CHECK(scene.draw().batches().size() == 1);
        CHECK(scene.texel(0, 1) == kMothRed);
        scene.mob.set("dye", 0x0000C8);
        REQUIRE(scene.draw().batches().size() == 2);
        CHECK(scene.list.batches()[0].instances[0].tint == kWhite);
        CHECK(scene.list.batches()[1].instances[0].tint == kMothBlue);
        CHECK(scene.texel(1, 0).a == 255);
        CHECK(scene.texel(1, 1).a == 0);
    }
    SECTION("two dyes") {
        BedrockScene scene(paintedMoth("entity_multitexture_multiplicative_blend", {kWhite}, {kWhite}));
        scene.mob.set("dye", 0xC80000);
        scene.mob.set("second_dye", 0x0000C8);
        REQUIRE(scene.draw().batches().size() == 2);
        CHECK(scene.list.batches()[0].instances[0].tint == kMothRed);
        CHECK(scene.list.batches()[1].instances[0].tint == kMothBlue);
    }
    SECTION("a mask over another texture") {
        BedrockScene scene(paintedMoth("entity_multitexture_masked", {kMothRed, kMothRed, kMothRed},
                                       {kMothBlue, kWhite.withAlpha(0), kTransparent}));
        CHECK(scene.texel(0, 0) == kMothBlue);
        CHECK(scene.texel(0, 1) == kMothRed);
        CHECK(scene.texel(0, 2).a == 0);
    }
}

TEST_CASE("A crowd of Bedrock mobs keeps a state each and shares a batch for each look") {
    BedrockScene scene(mothPack(
        kOwnController,
        R"json({"textures": ["q.in_range(q.variant, 1, 3) ? Texture.blue : Texture.default"]})json"));
    std::vector<BedrockMob> mobs(300, scene.mob);
    std::vector<MobState> states(mobs.size());
    for (std::size_t i = 0; i < mobs.size(); ++i) {
        states[i].controller = &mobs[i].controller();
        mobs[i].set("variant", i % 3 == 0);
        mobs[i].update(states[i], 0.05F);
    }
    scene.renderer.render(states, {scene.poses, scene.list});
    REQUIRE(scene.list.batches().size() == 2);
    CHECK(scene.list.batches()[0].instances.size() == 100);
    CHECK(scene.list.batches()[1].instances.size() == 200);
    CHECK(scene.list.groups().empty());
}

TEST_CASE("A Bedrock mob takes attachments and other textures like any other") {
    BedrockScene scene(mothPack());
    scene.state.outfit = Outfit(scene.entity.rig());
    REQUIRE(scene.state.outfit.attach("body", {scene.assets.item("apple").value()}));
    REQUIRE(scene.state.outfit.retexture("wing_left", Texture(Image(2, 2, kMothBlue))));
    CHECK(scene.draw().batches().size() == 3);
    CHECK(scene.texel(0) == kMothBlue);
    CHECK(scene.texel(1) == kMothRed);
}

TEST_CASE("Arrays and materials that hold themselves cost only themselves") {
    Files files = mothPack(fmt::format(R"("materials": {{"default": "a"}}, {})", kOwnController), R"({
        "arrays": {"textures": {"Array.a": ["Texture.blue", "Array.b"], "Array.b": ["Array.a", "Array.b"]}},
        "textures": ["Array.a[0]"]})");
    files["materials/entity.material"] = R"({"materials": {"a:b": {}, "b:a": {}}})";
    BedrockScene scene(files);
    CHECK(scene.texel() == kMothBlue);
    CHECK(contains(report(scene.assets.diagnostics()), "array.b holds itself"));
}

} // namespace bakestone::test
