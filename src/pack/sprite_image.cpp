#include "pack/sprite_image.hpp"

#include "core/image_decoder.hpp"
#include "pack/pack_stack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace bakestone {
namespace {

/// A step whose `frame` still counts cells of the sheet, row by row.
using SheetStep = TextureAnimation::Step;

int readTicks(const JsonValue& value, int otherwise) {
    const int ticks = value.toInt().value_or(otherwise);
    if (ticks < 1) {
        value.refuse("a frame must last at least one tick");
    }
    return std::max(ticks, 1);
}

std::optional<glm::ivec2> readFrameSize(const JsonValue& animation, const glm::ivec2& sheet) {
    const std::optional<int> width = animation["width"].toInt();
    const std::optional<int> height = animation["height"].toInt();
    const glm::ivec2 size = width || height ? glm::ivec2(width.value_or(sheet.x), height.value_or(sheet.y))
                                            : glm::ivec2(std::min(sheet.x, sheet.y));
    const bool fits = size.x > 0 && size.y > 0 && size.x <= sheet.x && size.y <= sheet.y;
    if (!fits || sheet.x % size.x != 0 || sheet.y % size.y != 0) {
        animation.refuse(
            fmt::format("the game refuses this: the picture is {}x{}, which is not a whole number of "
                        "{}x{} frames",
                        sheet.x, sheet.y, size.x, size.y));
    }
    return fits ? std::optional(size) : std::nullopt;
}

std::vector<SheetStep> readSteps(const JsonValue& animation, std::size_t cells) {
    const int ticks = readTicks(animation["frametime"], 1);
    std::vector<SheetStep> steps;
    bool warned = false;
    for (const JsonValue& frame : animation["frames"].children()) {
        const int index = (frame.isObject() ? frame["index"] : frame).toInt().value_or(-1);
        if (index >= 0 && static_cast<std::size_t>(index) < cells) {
            steps.push_back({static_cast<std::size_t>(index), readTicks(frame["time"], ticks)});
        } else if (!std::exchange(warned, true)) {
            frame.warn(fmt::format("frame {} is dropped: the picture has frames 0 to {}", index, cells - 1));
        }
    }
    if (steps.empty()) {
        for (std::size_t cell = 0; cell < cells; ++cell) {
            steps.push_back({cell, ticks});
        }
    }
    return steps;
}

/// Which parts of a sheet a sprite shows, and when.
struct FrameCut {
    std::vector<PixelRect> frames; ///< None when the whole sheet is one still picture.
    std::vector<TextureAnimation::Step> steps;
    bool interpolate = false;

    [[nodiscard]] SpriteImage of(Image sheet) const {
        if (frames.empty()) {
            return SpriteImage::still(std::move(sheet));
        }
        SpriteImage sprite{.steps = steps, .interpolate = interpolate};
        for (const PixelRect& frame : frames) {
            sprite.frames.push_back(sheet.cropped(frame));
        }
        return sprite;
    }
};

FrameCut readFrameCut(const JsonValue& animation, const glm::ivec2& sheet) {
    // Each frame is padded and mipmapped, so a sheet of tiny ones would cost far more than its own pixels.
    constexpr std::size_t kMostFrames = 4096;
    const std::optional<glm::ivec2> size = readFrameSize(animation, sheet);
    if (!size) {
        return {};
    }
    const glm::ivec2 grid = sheet / *size;
    const std::size_t cells = pixelCount(grid);
    if (cells > kMostFrames) {
        animation.warn(fmt::format("only the first {} of its {} frames are used", kMostFrames, cells));
    }
    FrameCut cut{.steps = readSteps(animation, std::min(cells, kMostFrames)),
                 .interpolate = animation["interpolate"].toBool().value_or(false)};
    std::map<std::size_t, std::size_t> frameOfCell;
    for (SheetStep& step : cut.steps) {
        const auto [known, isNew] = frameOfCell.try_emplace(step.frame, cut.frames.size());
        if (const int cell = static_cast<int>(step.frame); isNew) {
            cut.frames.push_back({cell % grid.x * size->x, cell / grid.x * size->y, size->x, size->y});
        }
        step.frame = known->second;
    }
    if (cut.frames.size() == 1) {
        cut.steps.clear();
    }
    return cut;
}

MipmapSettings readMipmapSettings(const JsonValue& texture, const PackStack& packs,
                                  const PackEntry& picture) {
    constexpr int kFormatMipmapStrategy = 75;   // 1.21.11
    constexpr int kFormatBlendingInModels = 84; // 26.1
    constexpr std::array<std::pair<std::string_view, MipmapStrategy>, 5> kNames = {
        {{"auto", MipmapStrategy::Cutout},
         {"cutout", MipmapStrategy::Cutout},
         {"strict_cutout", MipmapStrategy::StrictCutout},
         {"dark_cutout", MipmapStrategy::DarkCutout},
         {"mean", MipmapStrategy::Mean}}};
    MipmapSettings settings{.alphaCutoffBias = texture["alpha_cutoff_bias"].toFloat().value_or(0.0F)};
    const JsonValue value = texture["mipmap_strategy"];
    const std::string_view name = value.toString().value_or("auto");
    if (const auto known = std::ranges::find(kNames, name, &decltype(kNames)::value_type::first);
        known != kNames.end()) {
        settings.strategy = known->second;
    } else if (packs.format() >= kFormatMipmapStrategy) {
        value.refuse(fmt::format("the game refuses this: \"{}\" is none of auto, mean, cutout, strict_cutout "
                                 "and dark_cutout",
                                 name));
    }
    // The game's own blocks that ask for the mean are blended, but only its code said so at first. We draw
    // them as cutouts, which the mean would make vanish in the distance.
    if (settings.strategy == MipmapStrategy::Mean && packs.format() < kFormatBlendingInModels &&
        picture.path.starts_with("assets/minecraft/")) {
        settings.strategy = MipmapStrategy::Cutout;
    }
    return settings;
}

} // namespace

SpriteImage cutFrames(Image sheet, const JsonValue& animation) {
    const FrameCut cut = readFrameCut(animation, sheet.size());
    return cut.of(std::move(sheet));
}

SpriteImage SpriteImage::still(Image image) {
    SpriteImage sprite;
    sprite.frames.push_back(std::move(image));
    return sprite;
}

std::size_t SpritePlan::countedPixels() const {
    return std::max(sheetPixels, frames * kSmallestCellPixels);
}

std::uint64_t SpritePlan::bytesToDecode() const {
    const std::uint64_t cut = std::uint64_t{frames} * pixelCount(size);
    return sizeof(Color) * (sheetPixels + (cut == sheetPixels && frames == 1 ? cut / 3 : cut));
}

Result<PictureFile> PictureFile::read(const PackStack& packs, const PackEntry& picture) {
    return packs.read(picture).and_then([&](std::vector<std::byte> bytes) -> Result<PictureFile> {
        const Result<glm::ivec2> size = measureImage(bytes, packs.limits());
        if (!size || pixelCount(*size) == 0) {
            return fail(packs.nameOf(picture), size ? "the picture has no pixels" : size.error().message);
        }
        return PictureFile{std::move(bytes), *size};
    });
}

Result<SpritePlan> planSprite(const PackStack& packs, const PackEntry& picture) {
    Result<PictureFile> file = PictureFile::read(packs, picture);
    if (!file) {
        return fail(file.error());
    }
    FrameCut cut;
    MipmapSettings mipmaps;
    if (const PackEntry* meta = packs.find(picture.path + ".mcmeta");
        meta != nullptr && meta->pack >= picture.pack) {
        const JsonDocument document = packs.readObject(*meta).value_or(JsonDocument());
        if (const JsonValue animation = document.root()["animation"]) {
            cut = readFrameCut(animation, file->size);
        }
        mipmaps = readMipmapSettings(document.root()["texture"], packs, picture);
    }
    SpritePlan plan{.size = file->size, .sheetPixels = pixelCount(file->size)};
    if (!cut.frames.empty()) {
        plan.size = {cut.frames.front().width, cut.frames.front().height};
        plan.frames = cut.frames.size();
    }
    plan.decode = [&packs, &picture, bytes = std::move(file->bytes), cut = std::move(cut), mipmaps] {
        return packs.decodeImage(picture, bytes).map([&](Image sheet) {
            SpriteImage sprite = cut.of(std::move(sheet));
            sprite.mipmaps = mipmaps;
            return sprite;
        });
    };
    return plan;
}

Result<SpriteImage> readSpriteImage(const PackStack& packs, const PackEntry& picture) {
    return planSprite(packs, picture).and_then([](const SpritePlan& plan) { return plan.decode(); });
}

} // namespace bakestone
