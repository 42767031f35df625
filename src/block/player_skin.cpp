#include <bakestone/entity/player_skin.hpp>

#include "core/files.hpp"

#include <bakestone/core/image_file.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

// Every area is given for a skin of this width, and grows with a finer one.
constexpr int kSkinWidth = 64;

struct MirroredCopy {
    PixelRect from;
    glm::ivec2 to;
};

constexpr std::array<MirroredCopy, 12> kRightLimbsToLeft = {{
    {{4, 16, 4, 4}, {20, 48}},
    {{8, 16, 4, 4}, {24, 48}},
    {{0, 20, 4, 12}, {24, 52}},
    {{4, 20, 4, 12}, {20, 52}},
    {{8, 20, 4, 12}, {16, 52}},
    {{12, 20, 4, 12}, {28, 52}},
    {{44, 16, 4, 4}, {36, 48}},
    {{48, 16, 4, 4}, {40, 48}},
    {{40, 20, 4, 12}, {40, 52}},
    {{44, 20, 4, 12}, {36, 52}},
    {{48, 20, 4, 12}, {32, 52}},
    {{52, 20, 4, 12}, {44, 52}},
}};
constexpr PixelRect kOldRightHalf{32, 0, 32, 32};
constexpr PixelRect kHatArea{32, 0, 32, 16};
constexpr std::array<PixelRect, 3> kInnerLayer = {{{0, 0, 32, 16}, {0, 16, 64, 16}, {16, 48, 32, 16}}};
constexpr PixelRect kWideArmOnly{54, 20, 2, 12};
constexpr PixelRect kBackOfEitherArm{52, 20, 2, 12};

PixelRect scaledTo(const Image& skin, const PixelRect& area) {
    const int scale = skin.width() / kSkinWidth;
    return {area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

template <class Predicate>
bool allTexels(const Image& skin, const PixelRect& area, Predicate predicate) {
    const Image piece = skin.cropped(scaledTo(skin, area));
    return std::ranges::all_of(piece.pixels(), predicate);
}

void setAlpha(Image& skin, const PixelRect& area, std::uint8_t alpha) {
    const PixelRect rect = scaledTo(skin, area);
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        for (int x = rect.x; x < rect.x + rect.width; ++x) {
            skin.at(x, y).a = alpha;
        }
    }
}

void copyMirrored(Image& skin, const MirroredCopy& copy) {
    const PixelRect from = scaledTo(skin, copy.from);
    const PixelRect to = scaledTo(skin, {copy.to.x, copy.to.y});
    for (int y = 0; y < from.height; ++y) {
        for (int x = 0; x < from.width; ++x) {
            skin.at(to.x + x, to.y + y) = skin.at(from.x + from.width - 1 - x, from.y + y);
        }
    }
}

Image widenOldSkin(const Image& old) {
    Image skin(old.width(), old.width());
    skin.paste(old, 0, 0);
    for (const MirroredCopy& copy : kRightLimbsToLeft) {
        copyMirrored(skin, copy);
    }
    // Old editors saved no alpha, which would put a solid box over the head.
    if (allTexels(skin, kOldRightHalf, [](Color texel) { return texel.a >= 128; })) {
        setAlpha(skin, kHatArea, 0);
    }
    return skin;
}

/// Slim art leaves the last two columns of the arm clear, or as the editor's black or white background.
ArmWidth guessArmWidth(const Image& skin) {
    const auto isBackground = [&](Color color) {
        const auto matches = [&](Color texel) { return texel == color; };
        return allTexels(skin, kWideArmOnly, matches) && !allTexels(skin, kBackOfEitherArm, matches);
    };
    const bool clear = allTexels(skin, kWideArmOnly, [](Color texel) { return texel.a == 0; });
    return clear || isBackground(kWhite) || isBackground(Color::fromRgb(0)) ? ArmWidth::Slim : ArmWidth::Wide;
}

} // namespace

Result<PlayerSkin> PlayerSkin::fromImage(const Image& image, std::string_view name,
                                         std::optional<ArmWidth> arms) {
    const bool old = image.height() * 2 == image.width();
    if (image.empty() || image.width() % kSkinWidth != 0 || (!old && image.height() != image.width())) {
        return fail(std::string(name),
                    fmt::format("a skin is 64x64, 64x32 or a whole multiple of either, but this is {}x{}",
                                image.width(), image.height()));
    }
    Image skin = old ? widenOldSkin(image) : image;
    const ArmWidth width = arms.value_or(old ? ArmWidth::Wide : guessArmWidth(skin));
    for (const PixelRect& area : kInnerLayer) {
        setAlpha(skin, area, 255);
    }
    const bool translucent =
        std::ranges::any_of(skin.pixels(), [](Color texel) { return texel.a != 0 && texel.a != 255; });
    return PlayerSkin{Texture(std::move(skin)), width, translucent};
}

Result<PlayerSkin> PlayerSkin::load(const std::filesystem::path& path, std::optional<ArmWidth> arms,
                                    const Limits& limits) {
    return loadImage(path, limits).and_then([&](const Image& image) {
        return fromImage(image, displayName(path), arms);
    });
}

Result<Texture> PlayerSkin::capeFromImage(const Image& image, std::string_view name) {
    constexpr glm::ivec2 kCapeSize{64, 32};
    constexpr glm::ivec2 kClothAlone{22, 17};
    for (const glm::ivec2 unit : {kCapeSize, kClothAlone}) {
        if (const int scale = image.width() / unit.x; scale > 0 && image.size() == unit * scale) {
            Image cape(kCapeSize.x * scale, kCapeSize.y * scale);
            cape.paste(image, 0, 0);
            return Texture(std::move(cape));
        }
    }
    return fail(std::string(name),
                fmt::format("a cape is 64x32, 22x17 or a whole multiple of either, but this is {}x{}",
                            image.width(), image.height()));
}

Result<Texture> PlayerSkin::loadCape(const std::filesystem::path& path, const Limits& limits) {
    return loadImage(path, limits).and_then([&](const Image& image) {
        return capeFromImage(image, displayName(path));
    });
}

} // namespace bakestone
