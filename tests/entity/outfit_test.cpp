#include "core/text.hpp"
#include "entity/fixtures.hpp"
#include "support/files.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/entity/rig_renderer.hpp>

using namespace bakestone;
using test::builtinAssets;
using test::Canvas;
using test::gap;
using test::solidTexture;

namespace {

double cornerGap(const RegionCorners& actual, const RegionCorners& expected) {
    double largest = 0.0;
    for (std::size_t i = 0; i < actual.size(); ++i) {
        largest = std::max(largest, gap(actual[i], expected[i]));
    }
    return largest;
}

/// A picture that its width tells from the others.
Attachment pictureOfWidth(int width) {
    return {Region(solidTexture(width, 2))};
}

/// Its slots are "cape" and then "face", on a bone that is 10 above the ground.
Rig paperDoll() {
    RigBuilder rig({}, {1, 1});
    const BoneId root = rig.addPart("root", {0, 14, 0}).id();
    rig.addSlot({.name = "cape", .bone = root, .attachment = "cape"});
    rig.addSlot({.name = "face", .bone = root, .color = Color::fromRgb(0xFF8000), .attachment = "smile"});
    rig.definition().flat = true;
    rig.definition().skins = {{"default",
                               {{"cape", pictureOfWidth(2), "cape"},
                                {"face", pictureOfWidth(4), "smile"},
                                {"face", pictureOfWidth(6), "frown"}}},
                              {"pirate", {{"face", pictureOfWidth(8), "smile"}}}};
    return rig.build();
}

std::vector<int> widthsShown(LivingEntityRenderer& renderer, const MobState& mob) {
    std::vector<int> widths;
    for (const MobReport::ShownRegion& region : renderer.report(mob).regions) {
        widths.push_back(static_cast<int>(std::lround(glm::length(region.corners[3] - region.corners[0]))));
    }
    return widths;
}

} // namespace

TEST_CASE("A region's corners run from the bottom left, about its centre") {
    Attachment dagger{Region(solidTexture(4, 10))};
    CHECK(cornerGap(dagger.corners(), {{{-2, -5}, {-2, 5}, {2, 5}, {2, -5}}}) < 1e-6);
    CHECK(cornerGap(std::get<Region>(dagger.content).uv, {{{0, 1}, {0, 0}, {1, 0}, {1, 1}}}) == 0.0);

    dagger.position = {10, 20, 0};
    dagger.degrees = 90.0F;
    dagger.scale.x = 2.0F;
    CHECK(cornerGap(dagger.corners(), {{{15, 16}, {5, 16}, {5, 24}, {15, 24}}}) < 1e-5);
}

TEST_CASE("A packed region is untrimmed and turned upright") {
    const Region region(solidTexture(100, 50),
                        {.bounds = {10, 20, 5, 30}, .rotated = true, .trim = {1, 2}, .fullSize = {10, 40}});
    CHECK(cornerGap(Attachment{region}.corners(), {{{-4, -18}, {-4, 12}, {1, 12}, {1, -18}}}) < 1e-5);
    CHECK(cornerGap(region.uv, {{{0.4, 0.5}, {0.1, 0.5}, {0.1, 0.4}, {0.4, 0.4}}}) < 1e-6);
}

TEST_CASE("A picture on a mob is upright from the front, on that mob alone, and moves at once") {
    test::TempDir folder;
    const std::string path = folder.write("badge.png", test::pictureFile(Image(4, 8, kWhite))).string();
    RigRenderer snowmen(builtinAssets(), test::snowman().build());
    MobState mob{.outfit = Outfit(snowmen.rig())};
    REQUIRE(mob.outfit.attachPicture("carrot", path, {1, 2}));
    const MobState twin = mob;

    Canvas canvas;
    snowmen.render(mob, canvas.context);
    const Vertex topRight = unpackQuad(canvas.list.batches()[1].quads[0])[1];
    CHECK(topRight.uv == glm::vec2(1, 0));
    CHECK(gap(topRight.position, glm::vec3(3.0 / 16, 1.251 + 6.0 / 16, 0.25)) < 1e-5);
    CHECK(gap(unpackNormal(topRight.normal), glm::vec3(0, 0, 1)) < 1e-2);

    mob.outfit.attached("carrot")->position.x = 11.0F;
    CHECK(gap(snowmen.report(mob).regions.at(0).corners[2], glm::vec2(13, 26)) < 1e-4);
    CHECK(gap(snowmen.report(twin).regions.at(0).corners[2], glm::vec2(3, 26)) < 1e-4);
    CHECK(snowmen.report({}).regions.empty());
}

TEST_CASE("A failed swap says why and leaves the outfit as it was") {
    test::TempDir folder;
    RigRenderer dolls(builtinAssets(), paperDoll());
    MobState doll{.outfit = Outfit(dolls.rig())};
    REQUIRE(doll.outfit.attach("face", pictureOfWidth(20)));

    CHECK(test::contains(doll.outfit.attach("fase", {}).error().message, "the slots are cape, face"));
    CHECK(test::contains(doll.outfit.wear("ninja").error().message, "the skins are default, pirate"));
    CHECK_FALSE(doll.outfit.wear(Skin{"half", {{"cape", pictureOfWidth(30)}, {"tail", {}}}}));
    const std::string broken = folder.write("broken.png", "not a picture").string();
    CHECK(doll.outfit.attachPicture("face", broken).error().file == broken);
    CHECK_FALSE(doll.outfit.attachPicture("face", (folder.path() / "absent.png").string()));
    CHECK(Region::decode(asBytes("junk"), "download").error().file == "download");
    CHECK_FALSE(Outfit().attach("face", {}));
    CHECK(widthsShown(dolls, doll) == std::vector{2, 20});
}

TEST_CASE("Skins lie over each other and over the default, and a swap outlasts clips") {
    RigRenderer dolls(builtinAssets(), paperDoll());
    MobState doll{.outfit = Outfit(dolls.rig())};
    CHECK(widthsShown(dolls, doll) == std::vector{2, 4});
    REQUIRE(doll.outfit.wear("pirate"));
    REQUIRE(doll.outfit.wear(
        Skin{"royal", {{"cape", pictureOfWidth(10)}}}.add({"", {{"cape", pictureOfWidth(12)}}})));
    CHECK(widthsShown(dolls, doll) == std::vector{12, 8});

    AnimationPlayer player;
    player.play(Clip({.name = "sulk",
                      .loop = LoopMode::Hold,
                      .attachments = {{"face", {{0.0F, "frown"}}}},
                      .drawOrder = {{0.0F, {SlotId{1}, SlotId{0}}}}},
                     dolls.rig().skeleton()));
    player.update(0.1F);
    doll.animation = &player;
    CHECK(widthsShown(dolls, doll) == std::vector{6, 12});

    REQUIRE(doll.outfit.attach("face", pictureOfWidth(20)));
    doll.outfit.takeOffSkins();
    CHECK(widthsShown(dolls, doll) == std::vector{20, 2});
    REQUIRE(doll.outfit.detach("face"));
    REQUIRE(doll.outfit.attach("cape", {}));
    CHECK(widthsShown(dolls, doll) == std::vector{6});

    REQUIRE(doll.outfit.setColor("face", Color::fromRgb(0x80FFFF)));
    CHECK(dolls.report(doll).regions[0].color == Color::fromRgb(0x808000));
}

TEST_CASE("A flat character is one ordered group that writes no depth, and can face the camera") {
    RigRenderer dolls(builtinAssets(), paperDoll());
    dolls.faceTowards(glm::dvec3(50, 9, 0));
    Canvas canvas;
    dolls.render({.bodyYaw = 33.0F}, canvas.context);

    REQUIRE(canvas.list.groups().size() == 1);
    const std::span<const BatchRange> ranges = canvas.list.rangesOf(canvas.list.groups()[0]);
    REQUIRE(ranges.size() == 2);
    const Material& last = canvas.list.batches()[ranges[1].batch].material;
    CHECK(last.texture.image().width() == 4);
    CHECK(last.depth == Depth::Test);
    CHECK(last.lighting == Lighting::Directional);
    for (const Vertex& vertex : canvas.vertices()) {
        CHECK(std::abs(vertex.position.x) < 1e-5);
        CHECK(gap(unpackNormal(vertex.normal), glm::vec3(1, 0, 0)) < 1e-2);
    }
}

TEST_CASE("A slot can hold a block or another rig") {
    const Assets& assets = builtinAssets();
    RigRenderer snowmen(assets, test::snowman().build());
    MobState mob{.outfit = Outfit(snowmen.rig())};
    const auto topOf = [&](Attachment attachment) {
        attachment.position.y = 8.0F;
        attachment.scale = glm::vec3(0.5F);
        REQUIRE(mob.outfit.attach("head", attachment));
        Canvas canvas;
        snowmen.render(mob, canvas.context);
        return canvas.list.bounds().max.y;
    };
    CHECK(topOf({assets.item(assets.state("stone").value())}) == Approx(1.501 + 0.25));
    CHECK(topOf({snowmen.rig()}) == Approx(1.501 + 0.75));
}

TEST_CASE("Retexturing a part draws the same mesh twice") {
    RigRenderer snowmen(builtinAssets(), test::snowman().build());
    MobState mob{.outfit = Outfit(snowmen.rig())};
    const Texture coal = solidTexture(64, 64);
    REQUIRE(mob.outfit.retexture("head", coal));
    Canvas canvas;
    snowmen.render(mob, canvas.context);

    CHECK(canvas.vertices().size() == 48);
    const Batch* head = canvas.batchWith(coal);
    REQUIRE(head != nullptr);
    CHECK(head->mesh == snowmen.rig().meshes()[0].mesh);
    CHECK((head->matrices[0].isHidden() && !head->matrices[1].isHidden()));
}

TEST_CASE("A picture is freed when the last mob takes it off") {
    Outfit first(paperDoll());
    std::weak_ptr<const void> watch;
    {
        const Texture texture = solidTexture(2, 2);
        watch = texture.watch();
        REQUIRE(first.wear(Skin{"", {{"cape", {Region(texture)}}}}));
    }
    Outfit second = first;
    first.takeOffSkins();
    CHECK_FALSE(watch.expired());
    REQUIRE(second.wear(Skin{"", {{"cape", pictureOfWidth(2)}}}));
    CHECK(watch.expired());
}
