#include "mobs/kind_packs.hpp"

#include <bakestone/anim/pose.hpp>

using namespace bakestone;
using test::boxKind;
using test::Canvas;
using test::KindPack;
using test::mobWith;

namespace {

constexpr Color kRed = Color::fromRgb(0xFF0000);
constexpr Color kBlue = Color::fromRgb(0x0000FF);

std::vector<Batch> batchesOf(LivingEntityRenderer& renderer, const std::vector<MobState>& mobs) {
    Canvas canvas;
    renderer.render(mobs, canvas.context);
    return {canvas.list.batches().begin(), canvas.list.batches().end()};
}

WorldBox extentOf(LivingEntityRenderer& renderer, const MobState& mob) {
    Canvas canvas;
    renderer.render(mob, canvas.context);
    return canvas.list.bounds();
}

Color texelOf(LivingEntityRenderer& renderer, const MobState& mob, int x = 0, int y = 0) {
    return batchesOf(renderer, {mob}).at(0).material.texture.image().at(x, y);
}

KindRenderer yaksOf(const Assets& assets) {
    return KindRenderer(MobKind::load(assets, "yak").value());
}

} // namespace

TEST_CASE("Values pick textures, tints and parts, and mobs that look alike share a batch") {
    const Assets assets =
        KindPack()
            .texture("yak/red", Image(64, 64, kRed))
            .texture("old_blue", Image(64, 64, kBlue))
            .texture("yak/wool", Image(64, 64, kWhite))
            .kind("yak", boxKind(R"(
            "values": {"coat": {"choices": ["red", "blue"]}, "color": {"choices": "dyes"},
                       "sheared": {"default": false}, "headless": {"default": false}},
            "show": {"head": {"headless": false}},
            "layers": {"body": {"model": "adult", "texture": ["yak/{coat}", "old_{coat}"]},
                       "wool": {"model": "wool", "texture": "yak/wool", "tint": {"wool": "color"},
                                "unless": {"sheared": true}}})",
                                 R"(, "wool": {"like": "adult", "only": ["body"], "inflate": 2})"))
            .load();
    KindRenderer yaks = yaksOf(assets);
    CHECK(texelOf(yaks, {}) == kRed);
    CHECK(texelOf(yaks, mobWith("coat", "blue")) == kBlue);
    CHECK(texelOf(yaks, mobWith("coat", 1)) == kBlue);

    const std::vector<Batch> herd =
        batchesOf(yaks, {{}, mobWith("color", "red"), mobWith("sheared", true), {.baby = true}});
    REQUIRE(herd.size() == 2);
    CHECK(herd[0].instances.size() == 4);
    REQUIRE(herd[1].instances.size() == 3);
    CHECK(herd[1].instances[0].tint == Color::fromRgb(0xE6E6E6));
    CHECK(herd[1].instances[1].tint == Color::fromRgb(0x84221C)); // Three quarters of B02E26.

    CHECK(extentOf(yaks, {}).max.y == Approx(1.501));
    CHECK(extentOf(yaks, mobWith("headless", true)).max.y == Approx(1.126));
    const Ray fromTheSouth{.origin = {0, 0.5, 5}, .direction = {0, 0, -1}};
    CHECK(yaks.pose({}).raycast(fromTheSouth)->distance == Approx(5 - 0.625));
    const MobState sheared = mobWith("sheared", true);
    CHECK(yaks.pose(sheared).raycast(fromTheSouth)->distance == Approx(5 - 0.5));
    CHECK(test::report(assets.diagnostics()) == "");

    CHECK(texelOf(yaks, mobWith("coat", "blu")) == kRed);
    CHECK(texelOf(yaks, mobWith("colour", "red", mobWith("hosts_own_number", 3))) == kRed);
    CHECK(assets.diagnostics().size() == 2);
    CHECK(test::contains(test::report(assets.diagnostics()), "did you mean blue?"));
    CHECK(test::contains(test::report(assets.diagnostics()), "did you mean color?"));
}

TEST_CASE("A body with no texture is drawn plain, and the message says which pack has it") {
    const Assets assets = Assets::load().value();
    const auto horses = makeMobRenderer(assets, "horse").value();
    const std::vector<Batch> drawn = batchesOf(*horses, {{}});
    REQUIRE(drawn.size() == 1);
    CHECK_FALSE(drawn[0].material.texture);
    REQUIRE(assets.diagnostics().size() == 1);
    CHECK(assets.diagnostics().list()[0].file == "assets/minecraft/textures/entity/horse/horse_white.png");
    CHECK(test::contains(assets.diagnostics().list()[0].message,
                         "drawn plain; the Java game's own pack has it"));
}

TEST_CASE("Layers on the body's model are painted into its texture, in order, and a hat gives way") {
    Image apron(128, 128);
    apron.at(0, 0) = kBlue;
    KindPack pack;
    pack.texture("skin", Image(64, 64, kWhite))
        .texture("robe", Image(64, 64, kRed))
        .texture("apron", apron)
        .texture("mud", Image(64, 64, Color{0, 0, 0, 51}))
        .kind("yak",
              boxKind(R"("values": {"works": {"default": true}, "muddy": {"default": false}}, "layers": {
            "body": {"model": "adult", "texture": "skin"},
            "robe": {"texture": "robe", "clothes": true, "hat_under": "apron"},
            "apron": {"texture": "apron", "clothes": true, "when": {"works": true}},
            "mud": {"texture": "mud", "material": "translucent", "when": {"muddy": true}}})"))
        .file("textures/entity/apron.png.mcmeta", R"({"villager": {"hat": "full"}})");
    const Assets assets = pack.load();
    KindRenderer yaks = yaksOf(assets);
    CHECK(batchesOf(yaks, {{}}).size() == 1);
    CHECK(texelOf(yaks, {}) == kBlue);
    CHECK(texelOf(yaks, {}, 1, 0) == kRed);
    CHECK(texelOf(yaks, {}, 20, 84) == kWhite); // On the face.
    CHECK(texelOf(yaks, mobWith("works", false), 10, 42) == kRed);
    CHECK(texelOf(yaks, mobWith("muddy", true), 1, 0) == Color{204, 0, 0, 255});

    const MobState ownSkin{.skin = {test::solidTexture(64, 64, kBlue)}};
    REQUIRE(batchesOf(yaks, {ownSkin}).size() == 1);
    CHECK(batchesOf(yaks, {ownSkin})[0].material.texture == ownSkin.skin.texture);
}

TEST_CASE("A baby has its own shape only with its own texture, and the adult's parts move it") {
    const std::string yak = boxKind(R"("baby": {"head": ["head"], "head_offset": [0, 8, 0]},
        "layers": {"body": {"model": "adult", "texture": "yak", "baby_model": "calf", "baby_texture": "calf"}})",
                                    R"(, "calf": {"parts": {
            "neck": {"pivot": [0, 20, 0]},
            "head": {"parent": "neck", "cubes": [{"uv": [0, 0], "from": [-2, -2, -2], "size": [4, 4, 4]}]}}})");
    const PackSource both = KindPack()
                                .kind("yak", yak)
                                .texture("yak", Image(64, 64, kRed))
                                .texture("calf", Image(64, 64, kBlue))
                                .source();
    KindRenderer yaks = yaksOf(Assets::load({both}).value());
    CHECK(texelOf(yaks, {.baby = true}) == kBlue);
    CHECK(extentOf(yaks, {.baby = true}).max.y == Approx(0.376));
    CHECK(yaks.report({}).parts.size() == 2);
    CHECK(yaks.report({.baby = true}).parts.at(0).name == "neck");

    Pose lifted(yaks.rig().skeleton());
    lifted[yaks.part("head").id()].y -= 16.0F;
    CHECK(extentOf(yaks, {.baby = true, .pose = &lifted}).max.y == Approx(1.376));

    KindRenderer repainted =
        yaksOf(Assets::load({both, KindPack().texture("yak", Image(64, 64, kWhite)).source()}).value());
    CHECK(texelOf(repainted, {.baby = true}) == kWhite);
    CHECK(extentOf(repainted, {.baby = true}).max.y == Approx(1.001)); // A whole head on half a body.
}

TEST_CASE("Equipment and carried blocks follow their values") {
    const Assets assets =
        KindPack()
            .texture("equipment/yak_body/felt", Image(64, 64, kWhite))
            .file("equipment/felt.json",
                  R"({"layers": {"yak_body": [{"texture": "felt", "dyeable": {"color_when_undyed": 255}}]}})")
            .kind("yak",
                  boxKind(R"(
            "values": {"body": {"suggest": ["none", "felt"]}, "body_dye": {"default": -1}, "load": {"default": "none"}},
            "layers": {"body": {"model": "adult"},
                       "rug": {"draws": "equipment", "model": "rug", "type": "yak_body", "value": "body", "dye": "body_dye"},
                       "load": {"draws": "block", "block": "{load}", "at": "head",
                                "transform": [{"move": [0, -0.5, 0]}, {"scale": [-1, -1, 1]}, {"move": [-0.5, 0, -0.5]}]}})",
                          R"(, "rug": {"parts": {"body": {}, "tassel": {"parent": "body", "pivot": [16, 0, 0],
                "cubes": [{"from": [0, -1, 0], "size": [1, 1, 1]}]}}})"))
            .load();
    KindRenderer yaks = yaksOf(assets);
    const MobState rugged = mobWith("body", "felt");
    CHECK(batchesOf(yaks, {{}}).size() == 1);
    CHECK(batchesOf(yaks, {{}, rugged}).size() == 2);
    CHECK(extentOf(yaks, rugged).max.x == Approx(17.0 / 16));
    CHECK(batchesOf(yaks, {rugged}).at(1).instances[0].tint == kBlue);
    CHECK(batchesOf(yaks, {mobWith("body_dye", 0xFF0000, rugged)}).at(1).instances[0].tint == kRed);
    CHECK(extentOf(yaks, mobWith("load", "minecraft:stone")).max.y == Approx(2.501));
    CHECK(test::report(assets.diagnostics()) == "");

    CHECK(batchesOf(yaks, {mobWith("body", "flet")}).size() == 1);
    CHECK(test::contains(test::report(assets.diagnostics()), "did you mean felt?"));
}

TEST_CASE("Every living kind can lie in a bed, stand on its head, fall over and vanish") {
    KindRenderer yaks = yaksOf(
        KindPack()
            .kind(
                "yak",
                boxKind(
                    R"("eye_height": 1.1, "death_roll": 180, "bright": true, "layers": {"body": {"model": "adult"}})"))
            .load());
    const auto headOf = [&](const MobState& mob) {
        return glm::vec3(yaks.pose(mob).worldMatrix(yaks.part("head").id())[3]);
    };
    // The neck is 1.001 up, and the feet go 1 towards the foot of the bed.
    for (const char* facing : {"west", "south", "east", "north"}) {
        CHECK(glm::length(headOf(mobWith("bed", facing))) < 0.002F);
    }
    CHECK(extentOf(yaks, mobWith("bed", "west")).min.x == Approx(-0.501));
    CHECK(extentOf(yaks, mobWith("bed", "south")).max.z == Approx(0.501));
    CHECK(headOf(mobWith("upside_down", true)).y == Approx(1.601 - 1.001));
    CHECK(headOf({.deathTime = 20}).y == Approx(-1.001));
    CHECK(batchesOf(yaks, {mobWith("invisible", true)}).empty());
    CHECK(batchesOf(yaks, {{}}).at(0).instances[0].light.block == 15);
}
