#include "mobs/kind_packs.hpp"

using namespace bakestone;
using test::boxKind;
using test::KindPack;

namespace {

const std::string kPlainBody = R"("layers": {"body": {"model": "adult"}})";

std::vector<std::string> variantNames(const MobKind& kind) {
    std::vector<std::string> names;
    for (const MobVariant& variant : kind.variants()) {
        names.push_back(variant.name);
    }
    return names;
}

} // namespace

TEST_CASE("A table of values keeps one setting for each name") {
    MobValues values;
    values.set("color", "red");
    values.set("size", 0);
    values.set("color", 14);
    values.set("variant", values.nameOf(values.entries()[0]));
    CHECK(values.entries().size() == 3);
    CHECK(values.number("color") == 14.0);
    CHECK(values.text("color").empty());
    CHECK(values.text("variant") == "color");
    CHECK_FALSE(values.number("variant"));
    values.erase("color");
    CHECK_FALSE(values.number("color"));
    CHECK(values.number("size") == 0.0);
    CHECK(values.text("variant") == "color");
}

TEST_CASE("A kind lists its values and variants, and checks what it is told") {
    const Assets assets = KindPack()
                              .kind("yak", boxKind(kPlainBody + R"(, "gait": "still",
        "values": {"coat": {"choices": ["brown", "white", "black"], "default": "white"},
                   "horned": {"default": true}, "mark": {"choices": ["none", "star"]},
                   "size": {"default": 2, "range": [1, 4]}, "shaking": {"default": true}},
        "variants": [["coat", "mark"], "horned"])"))
                              .load();
    const MobKind yak = MobKind::load(assets, "yak").value();
    CHECK(std::ranges::count(MobKind::ids(assets), ResourceId("yak")) == 1);
    CHECK_FALSE(yak.hasBaby());
    CHECK(yak.values()[0].defaultText == "white");
    CHECK((yak.values()[3].type == MobValueInfo::Type::Number && yak.values()[3].max == 4.0));
    CHECK(std::ranges::count(yak.values(), "shaking", &MobValueInfo::name) == 1);
    CHECK(variantNames(yak) == std::vector<std::string>{"", "brown", "black", "mark_star", "brown_mark_star",
                                                        "black_mark_star", "not_horned"});
    CHECK(yak.variants()[4].values.text("coat") == "brown");

    const auto faultOf = [&](const MobState& mob) {
        const Result<void> checked = checkMobValues(mob.values, yak.values());
        return checked ? std::string() : checked.error().message;
    };
    CHECK(faultOf(test::mobWith("coat", "minecraft:black")).empty());
    CHECK(faultOf(test::mobWith("coat", 2)).empty());
    CHECK(test::contains(faultOf(test::mobWith("coat", 3)), "is one of brown, white, black"));
    CHECK(test::contains(faultOf(test::mobWith("coat", "blak")), "did you mean black?"));
    CHECK(test::contains(faultOf(test::mobWith("hornd", true)), "did you mean horned?"));
    CHECK(test::contains(faultOf(test::mobWith("size", "large")), "is a number"));
    CHECK(test::contains(MobKind::load(assets, "mymod:yak").error().message, "did you mean yak?"));
    CHECK(test::report(assets.diagnostics()).empty());
}

TEST_CASE("A fault in a kind's file is named with its line") {
    const std::string like = R"({"layers": {"body": {"model": "a"}},)"
                             "\n"
                             R"("models": {"a": )";
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"\n[]", "should hold a JSON object"},
        {"{\n\"format\": 2}", "kinds of format 1"},
        {"{\n\"parent\": \"cwo\"}", "did you mean cow?"},
        {boxKind(kPlainBody + ",\n\"gait\": \"quadrped\""), "did you mean quadruped?"},
        {boxKind("\"layers\":\n{\"body\": {\"model\": \"adlt\"}}"), "did you mean adult?"},
        {boxKind("\"layers\":\n{}"), "a kind needs \"layers\""},
        {boxKind("\"layers\": {\"body\": {\"model\": \"adult\",\n\"texture\": \"{coat}\"}}"),
         "no value \"coat\""},
        {boxKind("\"layers\": {\"body\": {\"model\": \"adult\",\n\"when\": {\"baby\": 3}}}"),
         "true or false"},
        {boxKind("\"layers\": {\"body\": {\"model\": \"adult\",\n\"material\": \"eye\"}}"),
         "did you mean eyes?"},
        {boxKind("\"layers\": {\"body\": {\"model\": \"adult\",\n\"tint\": \"red\"}}"), "a tint is"},
        {boxKind(kPlainBody + ",\n\"values\": {\"coat\": {\"choices\": []}}"), "not among its choices"},
        {like + R"({"like": "b"}, "b": {"like": "a"}}})", "round in a circle"},
        {like + R"({"like": "cow#adlt"}}})", "did you mean adult?"},
        {like + R"({"like": "cow#adult", "without": ["hed"]}}})", "did you mean head?"},
        {like + R"({"parts": {"p": {"parent": "q"}, "q": {}}}}})", "no part \"q\" before"},
        {like + R"({"like": "cow#adult", "parts": {"head": {"parent": "head"}}}}})", "above and below"},
        {like + R"({"parts": {"p": {"cubes": [{"from": [0, 0, 0]}]}}}}})", "a cube needs"},
        {like + R"({"texture_size": [0, 64]}}})", "above 0"},
    };
    KindPack pack;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        pack.kind("bad" + std::to_string(index), cases[index].first);
    }
    const Assets assets =
        pack.kind("ping", R"({"parent": "pong"})").kind("pong", R"({"parent": "ping"})").load();
    for (std::size_t index = 0; index < cases.size(); ++index) {
        CAPTURE(cases[index].first);
        const Result<MobKind> kind = MobKind::load(assets, "bad" + std::to_string(index));
        REQUIRE_FALSE(kind);
        CAPTURE(kind.error().toString());
        CHECK(kind.error().file.ends_with("mob_kinds/bad" + std::to_string(index) + ".json"));
        CHECK(kind.error().line == 2);
        CHECK(test::contains(kind.error().message, cases[index].second));
    }
    CHECK(test::contains(MobKind::load(assets, "ping").error().message, "round in a circle"));
}

TEST_CASE("A pack changes a built-in kind, and a broken copy costs only itself") {
    const Assets assets =
        KindPack()
            .kind("cow",
                  R"({"parent": "cow", "shadw": 1, "models": {"adult": {"like": "adult", "scale": 2}}})")
            .kind("pig", R"({"gait": "quadruped")")
            .kind("witch", boxKind(kPlainBody + R"(, "renderer": "witch")"))
            .kind("zombie", boxKind(kPlainBody))
            .load();
    const auto cows = makeMobRenderer(assets, "cow").value();
    CHECK(cows->rig().definition().scale == 2.0F);
    CHECK(cows->pose({.walk = {.speed = 1.0F}}).model.part("right_hind_leg").xRot == Approx(1.4));
    CHECK(test::contains(test::report(assets.diagnostics()), "did you mean shadow?"));

    CHECK(PigRenderer(assets).rig().findPart("left_hind_leg"));
    CHECK(test::contains(test::report(assets.diagnostics()), "mob_kinds/pig.json:1: error"));
    CHECK(WitchRenderer(assets).report({}).parts.size() == 2); // She has lost her nose.
    CHECK(makeMobRenderer(assets, "husk").value()->rig().findPart("right_arm"));
}

TEST_CASE("A kind past a limit is refused") {
    const KindPack pack = KindPack().kind("yak", boxKind(kPlainBody));
    const auto faultUnder = [&](const Limits& limits) {
        return MobKind::load(Assets::load({pack.source()}, {.limits = limits}).value(), "yak")
            .error()
            .message;
    };
    CHECK(test::contains(faultUnder({.bones = 1}), "Limits::bones"));
    CHECK(test::contains(faultUnder({.modelQuads = 11}), "Limits::modelQuads"));
}

TEST_CASE("Every built-in kind loads with no fault") {
    const Assets assets = Assets::load().value();
    for (const ResourceId& id : MobKind::ids(assets)) {
        const Result<MobKind> kind = MobKind::load(assets, id);
        CHECK((kind ? std::string() : kind.error().toString()) == "");
    }
    CHECK(test::report(assets.diagnostics()) == "");
}
