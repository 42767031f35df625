#pragma once

#include "gl/device.hpp"

#include <bakestone/terrain/section_quads.hpp>

#include <array>
#include <vector>

namespace bakestone::gl {

inline constexpr std::size_t kIndicesPerQuad = 6;
inline constexpr std::size_t kIndexBytesPerQuad = kIndicesPerQuad * sizeof(std::uint32_t);

/// Two triangles, split from corner 0 to corner 2.
[[nodiscard]] constexpr std::array<std::uint32_t, kIndicesPerQuad> indicesOfQuad(std::uint32_t quad) {
    const std::uint32_t first = 4 * quad;
    return {first, first + 1, first + 2, first + 2, first + 3, first};
}

/// The parts of an index buffer that a draw is to cover, in order.
class QuadRanges {
public:
    [[nodiscard]] bool empty() const { return ranges_.empty(); }
    void add(const QuadRange& range) { ranges_.push_back(range); }
    void clear() { ranges_.clear(); }

    /// From the bound index buffer: in one call where the driver has multi-draw, and else in one for each run
    /// of ranges that meet.
    void draw(Device& device, bool blended);

private:
    void submit(Device& device, std::span<const QuadRange> ranges, bool blended);

    std::vector<QuadRange> ranges_;
    std::vector<GLsizei> counts_;
    std::vector<const void*> offsets_;
};

} // namespace bakestone::gl
