#include "block/item/trims.hpp"

#include "block/assets_data.hpp"
#include "block/item/made_textures.hpp"
#include "data/nbt_words.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

/// Where palettes lie after 26.2, and up to it.
constexpr std::array<std::string_view, 2> kPaletteFolders = {"palettes/trim", "trims/color_palettes"};

/// Its grey picture, where it is today or where it was before 1.21.2.
std::optional<ResourceId> trimPicture(const Assets& assets, const ResourceId& pattern,
                                      std::string_view type) {
    std::vector<ResourceId> paths = {
        {pattern.nameSpace(), fmt::format("trims/entity/{}/{}", type, pattern.path())}};
    if (type == "humanoid" || type == "humanoid_leggings") {
        paths.emplace_back(pattern.nameSpace(), fmt::format("trims/models/armor/{}{}", pattern.path(),
                                                            type == "humanoid" ? "" : "_leggings"));
    }
    return assets.findTexture(paths);
}

const PackEntry* findTrimFile(const Assets& assets, std::span<const ResourceId> candidates) {
    const std::optional<ResourceId> id = assets.findTexture(candidates);
    return id ? AssetsData::of(assets).packs.find(id->file("textures", ".png")) : nullptr;
}

/// As the atlas of trims lists it. There is none after 26.2, when palettes go by name.
std::optional<SpriteRecipe> trimRecipe(const Assets& assets, const ResourceId& picture,
                                       const ResourceId& material) {
    const AssetsData& data = AssetsData::of(assets);
    const SpriteRecipes& listed = data.files->items.madeTextures().trimSprites();
    if (const auto found = listed.find(fmt::format("{}_{}", picture.str(), material.path()));
        found != listed.end()) {
        return found->second;
    }
    const std::array<ResourceId, 2> keys = {"palettes/trim_base", "trims/color_palettes/trim_palette"};
    std::array<ResourceId, 2> palettes;
    std::ranges::transform(kPaletteFolders, palettes.begin(), [&](std::string_view folder) {
        return ResourceId(material.nameSpace(), fmt::format("{}/{}", folder, material.path()));
    });
    const PackEntry* base = findTrimFile(assets, {&picture, 1});
    const PackEntry* key = findTrimFile(assets, keys);
    const PackEntry* palette = findTrimFile(assets, palettes);
    if (base == nullptr || key == nullptr || palette == nullptr) {
        return std::nullopt;
    }
    return recolouredPicture(std::make_shared<SharedPictures>(data.packs), *base, *key, *palette);
}

std::string describeMissingTrim(const Assets& assets, std::string_view part, const ResourceId& id,
                                std::span<const std::string_view> folders) {
    std::vector<std::string> known;
    for (const std::string_view folder : folders) {
        for (const ResourceId& other :
             AssetsData::of(assets).packs.ids(fmt::format("textures/{}", folder), ".png")) {
            known.emplace_back(shortId(other.str()));
        }
    }
    return fmt::format("no pack has the trim {} {}{}", part, shortId(id.str()),
                       known.empty() ? "; the game's own pack has the trims"
                                     : didYouMean(shortId(id.str()), known));
}

} // namespace

Texture trimTexture(const Assets& assets, const ArmorTrim& trim, const ResourceId& asset,
                    std::string_view layerType) {
    const std::optional<ResourceId> picture = trimPicture(assets, trim.pattern, layerType);
    if (!picture) {
        return {};
    }
    // On armour of its own material, it would not show.
    const bool darker = asset == trim.material;
    const std::string key = fmt::format("trim {} {} {}", picture->str(), trim.material.str(), darker);
    return AssetsData::of(assets).files->items.madeTextures().texture(key, [&]() -> Image {
        std::optional<SpriteRecipe> recipe =
            darker ? trimRecipe(assets, *picture, trim.material.str() + "_darker") : std::nullopt;
        recipe = recipe ? recipe : trimRecipe(assets, *picture, trim.material);
        if (!recipe) {
            return {};
        }
        Result<SpriteImage> made = recipe->make();
        if (!made) {
            assets.diagnostics().add(made.error());
            return {};
        }
        return std::move(made->frames.front());
    });
}

std::optional<std::string> missingPartOf(const Assets& assets, const ArmorTrim& trim) {
    constexpr std::array<std::string_view, 2> kPatternFolders = {"trims/entity/humanoid",
                                                                 "trims/models/armor"};
    for (const std::string_view type : {"humanoid", "humanoid_leggings", "wings"}) {
        if (const std::optional<ResourceId> picture = trimPicture(assets, trim.pattern, type)) {
            return trimRecipe(assets, *picture, trim.material)
                       ? std::nullopt
                       : std::optional(
                             describeMissingTrim(assets, "material", trim.material, kPaletteFolders));
        }
    }
    return describeMissingTrim(assets, "pattern", trim.pattern, kPatternFolders);
}

} // namespace bakestone
