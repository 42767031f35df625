#include "block/chisel/bit_faces.hpp"

#include <bit>

namespace bakestone {
namespace {

using BitPlane = std::array<std::uint16_t, kBitsPerSide>;
using BitPlanes = std::array<BitPlane, kBitsPerSide>;

/// Faces that look along y or z already lie in rows; `depthStride` and `rowStride` step through them.
BitPlanes exposedAcrossRows(const BitRows& bits, const BitRows& hiders, bool positive,
                            std::size_t depthStride, std::size_t rowStride) {
    BitPlanes planes;
    for (std::size_t depth = 0; depth < kBitsPerSide; ++depth) {
        const std::size_t neighbour = positive ? depth + 1 : depth - 1;
        for (std::size_t row = 0; row < kBitsPerSide; ++row) {
            const unsigned hidden =
                neighbour < kBitsPerSide ? hiders[neighbour * depthStride + row * rowStride] : 0U;
            planes[depth][row] =
                static_cast<std::uint16_t>(bits[depth * depthStride + row * rowStride] & ~hidden);
        }
    }
    return planes;
}

/// Faces that look along x are few in each row, so they are moved to their planes one by one.
BitPlanes exposedAlongRows(const BitRows& bits, const BitRows& hiders, bool positive) {
    BitPlanes planes{};
    for (std::size_t row = 0; row < bits.size(); ++row) {
        const unsigned hidden = positive ? unsigned{hiders[row]} >> 1U : unsigned{hiders[row]} << 1U;
        for (unsigned faces = bits[row] & ~hidden; faces != 0; faces &= faces - 1) {
            const auto x = static_cast<std::size_t>(std::countr_zero(faces));
            planes[x][row / kBitsPerSide] |= static_cast<std::uint16_t>(1U << row % kBitsPerSide);
        }
    }
    return planes;
}

/// Takes the first run of each row, and grows it over as many following rows as hold all of it.
void mergePlane(BitPlane& plane, std::size_t depth, std::vector<BitRectangle>& out) {
    for (std::size_t row = 0; row < kBitsPerSide; ++row) {
        while (plane[row] != 0) {
            const int begin = std::countr_zero(plane[row]);
            const int length = std::countr_one(unsigned{plane[row]} >> static_cast<unsigned>(begin));
            const unsigned run = ((1U << static_cast<unsigned>(length)) - 1) << static_cast<unsigned>(begin);
            std::size_t end = row;
            for (; end < kBitsPerSide && (plane[end] & run) == run; ++end) {
                plane[end] = static_cast<std::uint16_t>(plane[end] & ~run);
            }
            out.push_back({static_cast<std::uint8_t>(depth), static_cast<std::uint8_t>(begin),
                           static_cast<std::uint8_t>(begin + length), static_cast<std::uint8_t>(row),
                           static_cast<std::uint8_t>(end)});
        }
    }
}

} // namespace

void mergeExposedFaces(const BitRows& bits, const BitRows& hiders, Direction side,
                       std::vector<BitRectangle>& out) {
    const bool positive = isPositive(side);
    BitPlanes planes = axisOf(side) == Axis::X   ? exposedAlongRows(bits, hiders, positive)
                       : axisOf(side) == Axis::Y ? exposedAcrossRows(bits, hiders, positive, kBitsPerSide, 1)
                                                 : exposedAcrossRows(bits, hiders, positive, 1, kBitsPerSide);
    for (std::size_t depth = 0; depth < kBitsPerSide; ++depth) {
        mergePlane(planes[depth], depth, out);
    }
}

} // namespace bakestone
