#include "block/open_packs.hpp"
#include "block/partial_assets.hpp"
#include "mobs/kind_packs.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/entity/mob_kind.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

std::vector<Material> materialsOfSaved(const Assets& assets, const ResourceId& id, const std::string& snbt) {
    const MobKind kind = MobKind::load(assets, id).value();
    MobState mob;
    kind.read(Nbt::fromSnbt(snbt).value(), mob);
    Canvas canvas;
    makeMobRenderer(kind)->render(mob, canvas.context);
    std::vector<Material> materials;
    materials.reserve(canvas.list.batches().size());
    for (const Batch& batch : canvas.list.batches()) {
        materials.push_back(batch.material);
    }
    return materials;
}

bool showsTexel(std::span<const Material> materials, Color texel) {
    return std::ranges::any_of(materials, [&](const Material& material) {
        return material.texture && std::ranges::count(material.texture.image().pixels(), texel) > 0;
    });
}

std::string trimmedChest(const std::string& material) {
    return "{equipment:{chest:{id:iron_chestplate,components:{trim:{pattern:eye,material:" + material +
           "}}}}}";
}

} // namespace

TEST_CASE("A worn trim takes its material's palette, the darker one on its own material") {
    constexpr Color kKey{9, 9, 9};
    constexpr Color kGold{250, 201, 3};
    constexpr Color kDarkIron{71, 72, 3};
    const auto [pattern, key, palettes] = GENERATE(table<std::string, std::string, std::string>(
        {{"trims/models/armor/eye", "trims/color_palettes/trim_palette", "trims/color_palettes/"},
         {"trims/entity/humanoid/eye", "palettes/trim_base", "palettes/trim/"}}));
    KindPack pack;
    pack.file("textures/" + pattern + ".png", pictureFile(Image(64, 32, kKey)))
        .file("textures/" + key + ".png", pictureFile(Image(1, 1, kKey)))
        .file("textures/" + palettes + "gold.png", pictureFile(Image(1, 1, kGold)))
        .file("textures/" + palettes + "iron.png", pictureFile(Image(1, 1, kGold)))
        .file("textures/" + palettes + "iron_darker.png", pictureFile(Image(1, 1, kDarkIron)));
    const Assets assets = pack.load();

    const std::vector<Material> gold = materialsOfSaved(assets, "zombie", trimmedChest("gold"));
    CHECK(showsTexel(gold, kGold));
    CHECK(gold.back() == materialsOfSaved(assets, "zombie", trimmedChest("gold")).back());
    CHECK(showsTexel(materialsOfSaved(assets, "zombie", trimmedChest("iron")), kDarkIron));
    CHECK(materialsOfSaved(assets, "zombie", trimmedChest("gld")).size() == gold.size() - 1);
    CHECK(contains(assets.diagnostics().list().back().message, "trim material gld; did you mean gold?"));
}

TEST_CASE("A mannequin wears its profile's skin, and a horse's armour shimmers") {
    static constexpr Color kSkin{1, 2, 3};
    KindPack pack;
    pack.texture("horse/armor/horse_armor_iron", Image(64, 64, kWhite));
    const Assets assets =
        Assets::load({pack.source()}, {.skins = [](const PlayerProfile&) { return Image(64, 64, kSkin); }})
            .value();
    CHECK(showsTexel(materialsOfSaved(assets, "mannequin", "{profile:Sam}"), kSkin));
    CHECK_FALSE(showsTexel(materialsOfSaved(assets, "mannequin", "{profile:{model:slim}}"), kSkin));

    const auto glints = [&](const std::string& components) {
        return std::ranges::count(
            materialsOfSaved(assets, "horse",
                             "{equipment:{body:{id:iron_horse_armor,components:" + components + "}}}"),
            Blend::Glint, &Material::blend);
    };
    CHECK(glints("{enchantments:{protection:1}}") == 1);
    CHECK(glints("{}") == 0);
}

TEST_CASE("Each version's trims are worn", "[corpus]") {
    const std::string version = GENERATE("1.20.1", "1.21.11", "26.2", "26.3-snapshot-9");
    const Assets assets =
        catalogOf(OpenPacks::open({corpus("packs/vanilla-" + version + ".zip")}, {}).value());
    const std::array<ResourceId, 2> palette = {"trims/color_palettes/lapis", "palettes/trim/lapis"};
    CHECK(showsTexel(materialsOfSaved(assets, "zombie", trimmedChest("lapis")),
                     assets.texture(palette).image().at(2, 0)));
}

} // namespace bakestone::test
