#include "block/test_pack.hpp"

namespace bakestone::test {
namespace {

/// `count` copies, between commas.
std::string listOfCopies(const std::string& text, int count) {
    std::string list = text;
    for (int i = 1; i < count; ++i) {
        list += ',' + text;
    }
    return '[' + list + ']';
}

} // namespace

TEST_CASE("a model or a state with too many quads is a placeholder") {
    const std::string element =
        R"({"from": [0, 0, 0], "to": [9, 9, 9], "faces": {"up": {"texture": "#all"}}})";
    const auto [json, isModel] = GENERATE_COPY(table<std::string, bool>({
        {R"({"parent": "m:solid", "elements": )" + listOfCopies(element, 11) + '}', true},
        {R"({"parent": "m:solid", "bakestone:parts": [{"parts": [{"cubes": )" +
             listOfCopies(R"({"size": [1, 1, 1], "two_sided": true})", 6) + "}]}]}",
         true},
        {R"({"multipart": )" + listOfCopies(R"({"apply": {"model": "m:solid"}})", 11) + '}', false},
    }));
    TestPack pack;
    isModel ? pack.block("a", json) : pack.blockstate("a", json);
    const Assets tight = pack.load({.limits = {.modelQuads = 65}});
    CHECK(spritesOf(tight, "m:a") == "missingno");
    CHECK(contains(report(tight.diagnostics()), "Limits::modelQuads"));
    CHECK(spritesOf(pack.load({.limits = {.modelQuads = 72}}), "m:a").starts_with("solid"));
}

TEST_CASE("an item with too many quads is a placeholder") {
    Image chequer(8, 8);
    for (int i = 0; i < 64; ++i) {
        chequer.at(i % 8, i / 8) = (i + i / 8) % 2 == 0 ? kWhite : kTransparent;
    }
    const Assets assets =
        TestPack()
            .add("textures/item/a.png", pictureFile(chequer))
            .add("models/item/a.json", R"({"parent": "item/generated", "textures": {"layer0": "m:item/a"}})")
            .add("items/b.json", R"({"model": {"type": "composite", "models": )" +
                                     listOfCopies(R"({"type": "model", "model": "m:solid"})", 11) + "}}")
            .load({.limits = {.modelQuads = 65}});
    const std::vector<BakedQuad> quads =
        assets.item(GENERATE("m:a", "m:b")).value().quads(ItemDisplayContext::Gui);
    REQUIRE(quads.size() == 6);
    CHECK(quads[0].sprite == SpriteId::Missing);
    CHECK(contains(report(assets.diagnostics()), "Limits::modelQuads"));
}

TEST_CASE("a loose model reads nothing through a name or a link that leads away") {
    TempDir dir;
    const auto outside = dir.write("away/private.png", pictureFile(Image(4, 4, kWhite)));
    const std::string folder = GENERATE("art", "pack/assets/m/models");
    const std::string way = GENERATE("linked", "private", "../away/private", "/away/private");
    const std::string name = way.starts_with('/') ? dir.path().string() + way : way;
    const auto file = dir.write(folder + "/a.json",
                                R"({"parent": "block/cube_all", "textures": {"all": "m:)" + name + "\"}}");
    std::filesystem::create_symlink(outside, file.parent_path() / "linked.png");
    std::filesystem::create_directory_symlink(outside.parent_path(), file.parent_path() / "../textures");
    const LooseModel loose = Assets::loadModel(file).value();
    CHECK(spritesOf(loose.assets, loose.id.str()) == "missingno");
}

TEST_CASE("a pack reads the same as Notepad and PowerShell save it") {
    const bool wide = GENERATE(false, true);
    TestPack pack;
    pack.add("textures/custom/strip.png", pictureFile(Image(4, 8, kWhite)))
        .add("textures/custom/strip.png.mcmeta", "{\"animation\": {}}")
        .add("block_traits/a.json", R"({"blocks": {"m:a": {"emission": 7}}})")
        .add("items/a.json", R"({"model": {"type": "model", "model": "m:a"}})")
        .block("a", R"({"parent": "m:solid", "textures": {"all": "m:custom/strip"}})");
    pack.files["pack.mcmeta"] = R"({"pack": {"pack_format": 46}})";
    for (auto& [path, contents] : pack.files) {
        if (!path.ends_with(".png")) {
            std::string saved = wide ? "\xFF\xFE" : "\xEF\xBB\xBF";
            for (const char letter : "\r\n" + contents + "\r\n") {
                saved += wide ? std::string{letter, '\0'} : std::string{letter};
            }
            contents = saved;
        }
    }
    const Assets assets = pack.load();
    CHECK(spritesOf(assets, "m:a") == "strip");
    CHECK(assets.atlas().find("m:custom/strip")->area.height == 4);
    CHECK(bakedBlock(assets, "m:a").emission == 7);
    CHECK(assets.item("m:a").value().quads(ItemDisplayContext::Gui).size() == 6);
    CHECK(report(assets.diagnostics()).empty());
}

} // namespace bakestone::test
