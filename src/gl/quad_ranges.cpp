#include "gl/quad_ranges.hpp"

#include <algorithm>
#include <numeric>

namespace bakestone::gl {

void QuadRanges::draw(Device& device, bool blended) const {
    if (!device.paced) {
        submit(device, blended);
        return;
    }
    constexpr std::size_t kQuadsAtOnce = std::size_t{1} << 15U;
    QuadRanges portion;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        std::size_t first = reinterpret_cast<std::uintptr_t>(offsets_[i]) / kIndexBytesPerQuad;
        for (std::size_t left = static_cast<std::size_t>(counts_[i]) / kIndicesPerQuad; left > 0;) {
            const std::size_t count = std::min(left, kQuadsAtOnce - device.quadsSinceWait);
            portion.add({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count)});
            first += count;
            left -= count;
            device.quadsSinceWait = (device.quadsSinceWait + count) % kQuadsAtOnce;
            if (device.quadsSinceWait == 0) {
                portion.submit(device, blended);
                portion.clear();
                device.gl.Finish();
            }
        }
    }
    if (!portion.empty()) {
        portion.submit(device, blended);
    }
}

void QuadRanges::submit(Device& device, bool blended) const {
    const Api& gl = device.gl;
    if (gl.MultiDrawElements != nullptr) {
        gl.MultiDrawElements(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_INT, offsets_.data(),
                             static_cast<GLsizei>(counts_.size()));
        device.countDraw(std::accumulate(counts_.begin(), counts_.end(), std::size_t{0}) / kIndicesPerQuad,
                         blended);
        return;
    }
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        gl.DrawElements(GL_TRIANGLES, counts_[i], GL_UNSIGNED_INT, offsets_[i]);
        device.countDraw(static_cast<std::size_t>(counts_[i]) / kIndicesPerQuad, blended);
    }
}

} // namespace bakestone::gl
