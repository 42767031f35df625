#include "stage/given_skin.hpp"

#include "core/files.hpp"
#include "core/image_decoder.hpp"

#include <array>

namespace bakestone {
namespace {

Result<Image> readGivenPicture(const std::filesystem::path& file, const Assets& assets) {
    return readFile(file, assets.limits()).and_then([&](const std::vector<std::byte>& bytes) {
        return decodeImage(bytes, displayName(file), assets.limits(), assets.diagnostics());
    });
}

Result<PlayerSkin> bodyOf(const Posing& posing, const Species& species, const Assets& assets) {
    if (posing.texture) {
        return readGivenPicture(*posing.texture, assets).and_then([&](Image image) -> Result<PlayerSkin> {
            return species.wearsPlayerSkin()
                       ? PlayerSkin::fromImage(image, displayName(*posing.texture), posing.arms)
                       : PlayerSkin{.texture = Texture(std::move(image))};
        });
    }
    if (!posing.arms || !species.wearsPlayerSkin()) {
        return PlayerSkin();
    }
    const std::array<ResourceId, 3> paths{"entity/player/slim/steve", "entity/player/wide/steve",
                                          "entity/steve"};
    const auto candidates = std::span(paths).subspan(posing.arms == ArmWidth::Slim ? 0 : 1);
    return PlayerSkin::fromImage(assets.texture(candidates).image(), "", posing.arms);
}

} // namespace

Result<PlayerSkin> givenSkin(const Posing& posing, const Species& species, const Assets& assets) {
    Result<PlayerSkin> skin = bodyOf(posing, species, assets);
    if (!skin || !posing.cape) {
        return skin;
    }
    return readGivenPicture(*posing.cape, assets)
        .and_then(
            [&](const Image& image) { return PlayerSkin::capeFromImage(image, displayName(*posing.cape)); })
        .map([&](const Texture& cape) {
            skin->cape = cape;
            return *skin;
        });
}

} // namespace bakestone
