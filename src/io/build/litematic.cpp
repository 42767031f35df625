// Litematica's files: named boxes, each with a palette and tightly packed indices.

#include "data/big_endian.hpp"
#include "io/build/formats.hpp"

#include <fmt/format.h>

#include <bit>

namespace bakestone {
namespace {

struct LitematicRegion {
    BlockBox box; ///< In the file's coordinates.
    NbtTag palette;
    std::span<const std::byte> longs;
    unsigned bits = 0;
    NbtTag tag{};
};

/// Unlike a chunk's, these indices run on from one long into the next.
void readSpanningIndices(const LitematicRegion& region, std::uint64_t first,
                         std::span<std::uint32_t> indices) {
    const auto longAt = [&region](std::uint64_t i) {
        return loadBigEndian<std::uint64_t>(&region.longs[i * 8]);
    };
    const std::uint64_t mask = (std::uint64_t{1} << region.bits) - 1;
    std::uint64_t bit = first * region.bits;
    for (std::uint32_t& index : indices) {
        const unsigned shift = bit % 64;
        std::uint64_t value = longAt(bit / 64) >> shift;
        if (shift + region.bits > 64) {
            value |= longAt(bit / 64 + 1) << (64 - shift);
        }
        index = static_cast<std::uint32_t>(value & mask);
        bit += region.bits;
    }
}

/// A negative size reaches back from the position. The cells are still stored from the low corner.
Result<BlockBox> litematicBox(const NbtTag& region) {
    const std::optional<BlockPos> position = region["Position"].triple();
    const std::optional<glm::ivec3> size = region["Size"].triple();
    const BlockBox allowed{BlockPos(-kFurthestBlock), BlockPos(kFurthestBlock)};
    if (!position || !size || !allowed.contains(*position) || !allowed.contains(*size)) {
        return fail("", fmt::format("its Position or Size is missing, or beyond {} blocks", kFurthestBlock));
    }
    const BlockPos low = *position + glm::min(*size + 1, 0);
    return BlockBox{low, low + glm::abs(*size) - 1};
}

Result<LitematicRegion> litematicRegion(const NbtTag& tag, const BlockBox& box, const Limits& limits) {
    LitematicRegion region{
        .box = box, .palette = tag["BlockStatePalette"], .longs = tag["BlockStates"].longArray(), .tag = tag};
    if (region.palette.listSize() == 0) {
        return fail("", "it has no BlockStatePalette");
    }
    region.bits = std::max<unsigned>(2, std::bit_width(region.palette.listSize() - 1));
    const glm::dvec3 size = box.size() + 1;
    const std::uint64_t stored = region.longs.size() * 8 / region.bits;
    if (const double cells = size.x * size.y * size.z; static_cast<double>(stored) < cells) {
        const std::string alsoTooLarge =
            cells > static_cast<double>(limits.buildCells)
                ? fmt::format(", past the limit of {} (Limits::buildCells)", limits.buildCells)
                : "";
        return fail("", fmt::format("it has data for {} cells, but its size holds {}{}", stored, cells,
                                    alsoTooLarge));
    }
    return region;
}

/// Block entities count from the region's low corner, and entities from its position, which may be another.
Result<void> addLitematicRecords(const LitematicRegion& region, const BlockPos& origin, BuildAssembler& out) {
    const BlockBox box{region.box.min - origin, region.box.max - origin};
    const std::string place = fmt::format("the region \"{:.80}\"", region.tag.name());
    const BlockPos position = region.tag["Position"].triple().value_or(region.box.min);
    return out.addBlockEntities(region.tag["TileEntities"], box.min, box, place).and_then([&] {
        return out.addEntities(region.tag["Entities"], position - origin, place);
    });
}

} // namespace

Result<void> readLitematic(const NbtTag& root, BuildAssembler& out) {
    std::vector<LitematicRegion> regions;
    BlockBox declared;
    for (const NbtTag& tag : root["Regions"]) {
        const Result<BlockBox> box = litematicBox(tag);
        if (box && box->empty()) {
            continue;
        }
        const auto region =
            box.and_then([&](const BlockBox& cells) { return litematicRegion(tag, cells, out.limits()); });
        if (region) {
            regions.push_back(*region);
            declared.include(region->box);
        } else {
            constexpr LossKind kBoxLost{Severity::Error, "region is left out", "regions are left out"};
            out.losses().add(kBoxLost, region.error().message, fmt::format("\"{:.80}\"", tag.name()));
        }
    }
    if (regions.empty()) {
        const std::vector<Diagnostic> lost = out.losses().lines("");
        return fail("", lost.empty() ? "it is a litematic with no regions" : lost.front().message);
    }
    out.declare(fmt::format("litematic v{}", root["Version"].integer().value_or(0)), declared.min,
                declared.size() + 1);
    out.setDataVersion(root["MinecraftDataVersion"].integer());

    for (const LitematicRegion& region : regions) {
        if (auto reserved = out.reserve({region.box.min - declared.min, region.box.max - declared.min});
            !reserved) {
            return reserved;
        }
    }
    for (const LitematicRegion& region : regions) {
        Result<Palette> palette = out.palette(region.palette);
        if (!palette) {
            return fail(palette.error());
        }
        out.addGrid({.low = region.box.min - declared.min,
                     .size = region.box.size() + 1,
                     .palette = std::move(*palette),
                     .readCells = [&region](std::uint64_t first, std::span<std::uint32_t> row) {
                         readSpanningIndices(region, first, row);
                     }});
        if (auto added = addLitematicRecords(region, declared.min, out); !added) {
            return added;
        }
    }
    return {};
}

} // namespace bakestone
