#include "pack/atlas_builder.hpp"

#include "core/text.hpp"
#include "pack/mipmaps.hpp"
#include "pack/pixel_rows.hpp"

#include <bakestone/core/executor.hpp>

#include <algorithm>
#include <atomic>
#include <optional>

namespace bakestone {
namespace {

PixelRect atLevel(const PixelRect& area, std::size_t level) {
    return {area.x >> level, area.y >> level, area.width >> level, area.height >> level};
}

/// Fills all of `cell`: with `source`, set in by `padding`, and around it with its nearest edge pixel.
void paintCell(Image& target, const PixelRect& cell, const Image& source, int padding) {
    const auto margin = static_cast<std::size_t>(padding);
    for (int y = 0; y < cell.height; ++y) {
        const std::span<const Color> in = rowOf(source, std::clamp(y - padding, 0, source.height() - 1));
        const std::span<Color> out = rowOf(target, cell.y + y).subspan(cell.x, cell.width);
        const Bits4 left = splatBits(std::bit_cast<std::uint32_t>(in.front()));
        for (std::size_t x = 0; x < margin; x += 4) {
            storeFour(left, out, x);
        }
        for (std::size_t x = margin; x < out.size(); x += 4) {
            storeFour(loadFour(in, x - margin), out, x);
        }
    }
}

/// A frame of one pixel takes up a whole cell.
std::size_t paddedPixels(const SpriteImage& image) {
    constexpr std::size_t kSmallestCell = 32 * 32;
    return image.frames.size() * std::max(image.frames.front().pixels().size(), kSmallestCell);
}

int longestSide(const SpriteImage& image) {
    return std::max(image.frames.front().width(), image.frames.front().height());
}

} // namespace

Result<Atlas> AtlasBuilder::build(const SpriteRecipes& recipes, const Limits& limits,
                                  Diagnostics& diagnostics, Executor& executor) {
    AtlasBuilder builder;
    if (auto decoded = builder.decode(recipes, limits, diagnostics, executor); !decoded) {
        return fail(std::move(decoded.error()));
    }
    if (auto placed = builder.place(limits.atlasSide, diagnostics); !placed) {
        return fail(std::move(placed.error()));
    }
    builder.paint(executor);
    return std::move(builder.atlas_);
}

Result<void> AtlasBuilder::decode(const SpriteRecipes& recipes, const Limits& limits,
                                  Diagnostics& diagnostics, Executor& executor) {
    std::vector<const SpriteRecipes::value_type*> queue;
    queue.reserve(recipes.size());
    for (const auto& recipe : recipes) {
        queue.push_back(&recipe);
    }
    // Ordinary packs are done in the first pass. Of larger ones, the rest is measured before it is decoded.
    const std::uint64_t unmeasured = std::min<std::uint64_t>(limits.spritePixels, 1U << 24U);
    std::vector<std::optional<Result<SpriteImage>>> results(queue.size());
    std::atomic<std::uint64_t> pixels = 0;
    const auto makeUpTo = [&](std::uint64_t most) {
        parallelFor(executor, queue.size(), [&](std::size_t i) {
            if (!results[i] && pixels <= most) {
                pixels += results[i].emplace(queue[i]->second.make()).map(paddedPixels).value_or(0);
            }
        });
    };
    makeUpTo(unmeasured);
    std::atomic<std::uint64_t> expected = pixels.load();
    if (pixels > unmeasured) {
        parallelFor(executor, queue.size(), [&](std::size_t i) {
            expected += results[i] || expected > limits.spritePixels ? 0 : queue[i]->second.pixels();
        });
        if (expected <= limits.spritePixels) {
            makeUpTo(limits.spritePixels);
        }
    }
    if (const std::uint64_t total = std::max(pixels.load(), expected.load()); total > limits.spritePixels) {
        return fail("", pastLimit("the number of pixels in the packs' sprites", total, limits.spritePixels,
                                  "spritePixels"));
    }

    const auto add = [&](const ResourceId& name, SpriteImage image) {
        const auto id = static_cast<SpriteId>(images_.size());
        atlas_.sprites_.push_back({.id = id, .name = name});
        atlas_.byName_.emplace(name, id);
        images_.push_back(std::move(image));
    };
    atlas_.byName_.reserve(queue.size() + 1);
    add("missingno", SpriteImage::still(Image::placeholder()));
    for (std::size_t i = 0; i < queue.size(); ++i) {
        if (Result<SpriteImage>& result = *results[i]) {
            add(queue[i]->first, std::move(*result));
        } else {
            diagnostics.add(result.error());
            atlas_.byName_.emplace(queue[i]->first, SpriteId::Missing);
        }
    }
    return {};
}

Result<void> AtlasBuilder::place(int maxSide, Diagnostics& diagnostics) {
    for (bool shrunk = false;; shrunk = true) {
        std::vector<glm::ivec2> sizes;
        int longest = 1;
        for (const SpriteImage& image : images_) {
            sizes.push_back(image.frames.front().size());
            longest = std::max(longest, longestSide(image));
        }
        const std::string tooMany = "the sprites do not fit in an atlas of " + std::to_string(maxSide) +
                                    " pixels (Limits::atlasSide)";
        if (auto layout = AtlasLayout::pack(sizes, maxSide)) {
            if (shrunk) {
                diagnostics.warn("",
                                 tooMany + ", so they are scaled down to at most " + std::to_string(longest));
            }
            layout_ = std::move(*layout);
            return {};
        }
        if (longest == 1) {
            return fail("", tooMany);
        }
        shrinkTo((longest + 1) / 2);
    }
}

void AtlasBuilder::shrinkTo(int side) {
    for (SpriteImage& image : images_) {
        if (longestSide(image) > side) {
            for (Image& frame : image.frames) {
                const RenderLayer layer = layerOfPixels(frame, {0, 0, frame.width(), frame.height()});
                frame = std::move(mipChain(std::move(frame), 2, layer).back());
            }
        }
    }
}

void AtlasBuilder::paint(Executor& executor) {
    for (std::size_t level = 0; level < layout_.levels; ++level) {
        levels_.emplace_back(layout_.size.x >> level, layout_.size.y >> level);
    }
    for (std::size_t i = 0; i < images_.size(); ++i) {
        if (SpriteImage& image = images_[i]; !image.steps.empty()) {
            atlas_.sprites_[i].animation = static_cast<std::uint32_t>(animations_.size());
            animations_.push_back({.area = layout_.cells[i],
                                   .steps = std::move(image.steps),
                                   .interpolate = image.interpolate});
        }
    }
    parallelFor(executor, images_.size(), [&](std::size_t i) { paintSprite(i); });
    atlas_.texture_ = Texture(std::move(levels_), std::move(animations_));
}

void AtlasBuilder::paintSprite(std::size_t index) {
    std::vector<Image> frames = std::move(images_[index].frames);
    const PixelRect& cell = layout_.cells[index];
    const glm::ivec2 corner = glm::ivec2(cell.x, cell.y) + layout_.padding;
    const glm::ivec2 size = frames.front().size();

    Sprite& sprite = atlas_.sprites_[index];
    sprite.area = {corner.x, corner.y, size.x, size.y};
    sprite.uvMin = glm::vec2(corner) / glm::vec2(layout_.size);
    sprite.uvMax = glm::vec2(corner + size) / glm::vec2(layout_.size);
    for (const Image& frame : frames) {
        sprite.layer = std::max(sprite.layer, layerOfPixels(frame, {0, 0, size.x, size.y}));
    }

    for (Image& frame : frames) {
        const bool first = &frame == &frames.front();
        std::vector<Image> chain = mipChain(std::move(frame), layout_.levels, sprite.layer);
        for (std::size_t level = 0; level < chain.size(); ++level) {
            const PixelRect area = atLevel(cell, level);
            if (first) {
                paintCell(levels_[level], area, chain[level], layout_.padding >> level);
            }
            if (sprite.animation) {
                Image padded(area.width, area.height);
                paintCell(padded, {0, 0, area.width, area.height}, chain[level], layout_.padding >> level);
                chain[level] = std::move(padded);
            }
        }
        if (sprite.animation) {
            animations_[*sprite.animation].frames.push_back(std::move(chain));
        }
    }
}

} // namespace bakestone
