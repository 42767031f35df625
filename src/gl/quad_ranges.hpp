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

/// The parts of an index buffer that a draw is to cover, in order. Those that meet are joined.
class QuadRanges {
public:
    [[nodiscard]] bool empty() const { return counts_.empty(); }

    void add(const QuadRange& range) {
        if (counts_.empty() || range.first != end_) {
            counts_.push_back(0);
            offsets_.push_back(bufferOffset(range.first * kIndexBytesPerQuad));
        }
        counts_.back() += static_cast<GLsizei>(range.count * kIndicesPerQuad);
        end_ = range.first + range.count;
    }

    /// From the bound index buffer: in one call where the driver has multi-draw, and else in one for each.
    void draw(Device& device, bool blended) const;

    void clear() {
        counts_.clear();
        offsets_.clear();
    }

private:
    void submit(Device& device, bool blended) const;

    std::vector<GLsizei> counts_;
    std::vector<const void*> offsets_;
    std::uint32_t end_ = 0;
};

} // namespace bakestone::gl
