#include "mobs/kind_packs.hpp"

#include <bakestone/io/bestiary.hpp>
#include <bakestone/stage/stage.hpp>

namespace bakestone::test {
namespace {

std::string faultsOfKinds(const KindPack& pack) {
    const std::vector<Diagnostic> faults = checkMobKinds(pack.source()).value();
    std::string text;
    for (const Diagnostic& fault : faults) {
        text += fault.toString() + '\n';
    }
    return text;
}

} // namespace

TEST_CASE("The checker names a kind's mistakes that would draw in silence") {
    const auto [keys, fault] = GENERATE(table<std::string, std::string>({
        {R"("baby": {"head": ["haed"]})", "did you mean head?"},
        {R"("baby": {"scale": 0})", "must be above 0"},
        {R"("shadow": -5)", "must be from 0 to 32"},
        {R"("layers": {"body": {"model": "adult"}})", "drawn plain"},
        {R"("layers": {"load": {"draws": "block", "block": "stoen"}})", "did you mean minecraft:stone?"},
        {R"("layers": {"body": {"model": "adult", "texture": "cow/cow_cold", "baby_texture": "t:calf"}})",
         "no pack has the texture t:entity/calf"},
        {R"("values": {"variant": {"choices": ["cold", "pink"]}}, "variants": [],
            "layers": {"body": {"model": "adult", "texture": "cow/cow_{variant}"}})",
         "cow/cow_pink"},
        {R"("models": {"x": {"parts": {"a": {"cubes": [{"from": [0, 0, 0], "size": [-1, 1, 1]}]}}}})",
         "sides must be from 0"},
        {R"("models": {"x": {"parts": {"a": {"cubes": [{"uv": [99, 0], "from": [0, 0, 0], "size": [1, 1, 1]}]}}}})",
         "lies outside"},
        {R"("values": {"variant": null})", "<built-in>"},
    }));
    CAPTURE(keys);
    const std::string faults = faultsOfKinds(KindPack().kind("yak", R"({"parent": "cow", )" + keys + "}"));
    CAPTURE(faults);
    CHECK(faults.starts_with("test/assets/minecraft/mob_kinds/yak.json"));
    CHECK(contains(faults, fault));
}

TEST_CASE("The checker passes a sound kind, and reads a pack's table of saved mobs") {
    CHECK(faultsOfKinds(KindPack().kind("yak", R"({"parent": "creeper"})")) == "");
    KindPack pack;
    pack.files["assets/bakestone/saved_mobs.json"] =
        R"({"other_kyes": {}, "values": {"upside_down": {"kye": "A"}}})";
    CHECK(contains(faultsOfKinds(pack), "did you mean other_keys?"));
    CHECK(contains(faultsOfKinds(pack), "did you mean key?"));
}

TEST_CASE("A fault in a staged mob's NBT is counted once") {
    Stage stage({.sprites = SpriteChoice::Used});
    const std::string faults = report(stage.open("entity:sheep{Color:99}").value()->assets().diagnostics());
    CHECK(contains(faults, "Color is 99"));
    CHECK_FALSE(contains(faults, "times"));
}

} // namespace bakestone::test
