#include "pack/sprite_image.hpp"

#include "pack/pack_stack.hpp"
#include "pack/pixel_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace bakestone {
namespace {

/// A step whose `frame` still counts cells of the sheet, row by row.
using SheetStep = TextureAnimation::Step;

int readTicks(const JsonValue& value, int otherwise) {
    const int ticks = value.toInt().value_or(otherwise);
    if (ticks < 1) {
        value.warn("a frame must last at least one tick");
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
        animation.warn(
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

} // namespace

SpriteImage cutFrames(Image sheet, const JsonValue& animation) {
    // Each frame is padded and mipmapped, so a sheet of tiny ones would cost far more than its own pixels.
    constexpr std::size_t kMostFrames = 4096;
    const std::optional<glm::ivec2> size = readFrameSize(animation, sheet.size());
    if (!size) {
        return SpriteImage::still(std::move(sheet));
    }
    const glm::ivec2 grid = sheet.size() / *size;
    const std::size_t cells = static_cast<std::size_t>(grid.x) * static_cast<std::size_t>(grid.y);
    if (cells > kMostFrames) {
        animation.warn(fmt::format("only the first {} of its {} frames are used", kMostFrames, cells));
    }
    SpriteImage sprite{.steps = readSteps(animation, std::min(cells, kMostFrames)),
                       .interpolate = animation["interpolate"].toBool().value_or(false)};
    std::map<std::size_t, std::size_t> frameOfCell;
    for (SheetStep& step : sprite.steps) {
        const auto [known, isNew] = frameOfCell.try_emplace(step.frame, sprite.frames.size());
        if (const int cell = static_cast<int>(step.frame); isNew) {
            sprite.frames.push_back(
                sheet.cropped({cell % grid.x * size->x, cell / grid.x * size->y, size->x, size->y}));
        }
        step.frame = known->second;
    }
    if (sprite.frames.size() == 1) {
        sprite.steps.clear();
    }
    return sprite;
}

SpriteImage SpriteImage::still(Image image) {
    SpriteImage sprite;
    sprite.frames.push_back(std::move(image));
    return sprite;
}

Result<SpriteImage> readSpriteImage(const PackStack& packs, const PackEntry& picture) {
    auto image = packs.readImage(picture);
    if (!image) {
        return fail(image.error());
    }
    if (image->empty()) {
        return fail(packs.nameOf(picture), "the picture has no pixels");
    }
    if (const PackEntry* meta = packs.find(picture.path + ".mcmeta");
        meta != nullptr && meta->pack >= picture.pack) {
        if (const auto document = packs.readObject(*meta); document && document->root()["animation"]) {
            return cutFrames(std::move(*image), document->root()["animation"]);
        }
    }
    return SpriteImage::still(std::move(*image));
}

RenderLayer layerOfPixels(const Image& image, const PixelRect& area) {
    Bits4 clear = splatBits(0);
    Bits4 partial = splatBits(0);
    for (int y = area.y; y < area.y + area.height; ++y) {
        const std::span<const Color> row = rowOf(image, y).subspan(area.x, area.width);
        for (std::size_t x = 0; x < row.size(); x += 4) {
            const Bits4 alphas = loadFour(row, x) >> 24U;
            clear = clear | (alphas ^ splatBits(255));
            partial = partial | ((alphas + splatBits(1)) & splatBits(254)); // Zero for 0 and 255 alone.
        }
        if (anyBit(partial)) {
            return RenderLayer::Translucent;
        }
    }
    return anyBit(clear) ? RenderLayer::Cutout : RenderLayer::Solid;
}

} // namespace bakestone
