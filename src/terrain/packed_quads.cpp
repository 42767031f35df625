#include "terrain/packed_quads.hpp"

#include "block/position_random.hpp"

#include <bit>

namespace bakestone {
namespace {

/// A vertex's shares of the four corners of its face, out of 256.
using CornerShares = std::array<unsigned, 4>;

CornerShares sharesOf(std::uint32_t lighting) {
    const unsigned u = lighting & 511U;
    const unsigned v = lighting >> 9U & 511U;
    const unsigned both = u * v / 256;
    return {256 - u - v + both, u - both, both, v - both};
}

/// 256 times the mean of four fields, which lie `stride` bits apart.
unsigned mixCorners(const CornerShares& shares, std::uint64_t fields, unsigned stride, unsigned mask) {
    unsigned sum = 0;
    for (unsigned corner = 0; corner < shares.size(); ++corner) {
        sum += shares[corner] * (static_cast<unsigned>(fields >> corner * stride) & mask);
    }
    return sum;
}

Color dimmed(Color color, unsigned darkness) {
    const auto dim = [&](std::uint8_t channel) {
        return static_cast<std::uint8_t>(channel * (256 - darkness) >> 8U);
    };
    return {dim(color.r), dim(color.g), dim(color.b), color.a};
}

} // namespace

PackedOffset PackedQuads::offsetOf(const QuadRecord& record) const {
    const BlockPos cell = cellOffset(record.place % kSectionCells);
    const glm::vec2 most = shapeOf(record).maxOffset;
    if (most == glm::vec2(0.0F)) {
        return packBlocks(cell);
    }
    return packBlocks(cell) + packOffset(glm::clamp(plantOffset(most, origin + cell), -1.0F, 1.0F));
}

SectionQuad PackedQuads::expand(const QuadRecord& record) const {
    const QuadShape& shape = shapeOf(record);
    const PackedOffset offset = offsetOf(record);
    const std::size_t entry = record.light >> QuadRecord::kEntryShift;
    const Color tint = (shape.flags & QuadShape::kTinted) != 0
                           ? std::bit_cast<Color>(static_cast<std::uint32_t>(palette[entry + 1]))
                           : kWhite;
    SectionQuad quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const std::size_t source = (i + (record.light >> QuadRecord::kTurnedShift & 1U)) % quad.size();
        const QuadShape::Vertex& vertex = shape.vertices[source];
        const std::uint32_t lighting = shape.lighting[source];
        // A partial face takes its light from between the corners, so that it matches the full ones in its
        // plane. Light and darkness both round towards the brighter.
        const CornerShares shares = sharesOf(lighting);
        const auto level = [&](unsigned kind, unsigned leastAt) {
            const unsigned mixed = (mixCorners(shares, palette[entry] >> 8 * kind, 16, 255) + 128) >> 8U;
            return static_cast<std::uint8_t>(std::max(mixed, (lighting >> leastAt & 15U) * 16));
        };
        const unsigned darkness =
            (mixCorners(shares, record.light, 3, 7) * QuadRecord::kDarknessPerCell + 127) >> 8U;
        quad[i] = {.packedPosition = std::bit_cast<std::array<std::uint32_t, 2>>(
                       std::bit_cast<PackedOffset>(vertex.packedPosition) + offset),
                   .color = dimmed(vertex.color * tint, darkness),
                   .packedUv = std::bit_cast<std::array<std::uint16_t, 2>>(vertex.packedUv),
                   .blockLight = level(0, 18),
                   .skyLight = level(1, 22),
                   .flags = static_cast<std::uint8_t>(shape.flags)};
    }
    return quad;
}

SectionQuads PackedQuads::share(std::shared_ptr<const PackedQuads> packed) {
    SectionQuads quads;
    quads.range_.count = static_cast<std::uint32_t>(packed->records.size());
    quads.packed_ = std::move(packed);
    return quads;
}

} // namespace bakestone
