#include "gl/quad_ranges.hpp"

#include <algorithm>

namespace bakestone::gl {

void QuadRanges::draw(Device& device, bool blended) {
    if (!device.paced) {
        submit(device, ranges_, blended);
        return;
    }
    constexpr std::uint32_t kQuadsAtOnce = 1U << 15U;
    std::vector<QuadRange> portion;
    for (QuadRange left : ranges_) {
        while (left.count > 0) {
            const std::uint32_t count = std::min(left.count, kQuadsAtOnce - device.quadsSinceWait);
            portion.push_back({left.first, count});
            left = {left.first + count, left.count - count};
            device.quadsSinceWait = (device.quadsSinceWait + count) % kQuadsAtOnce;
            if (device.quadsSinceWait == 0) {
                submit(device, portion, blended);
                portion.clear();
                device.gl.Finish();
            }
        }
    }
    if (!portion.empty()) {
        submit(device, portion, blended);
    }
}

void QuadRanges::submit(Device& device, std::span<const QuadRange> ranges, bool blended) {
    counts_.resize(ranges.size());
    offsets_.resize(ranges.size());
    std::size_t runs = 0;
    std::size_t quads = 0;
    for (auto range = ranges.begin(); range != ranges.end(); ++runs) {
        QuadRange run = *range;
        for (++range; range != ranges.end() && range->first == run.first + run.count; ++range) {
            run.count += range->count;
        }
        counts_[runs] = static_cast<GLsizei>(run.count * kIndicesPerQuad);
        offsets_[runs] = bufferOffset(run.first * kIndexBytesPerQuad);
        quads += run.count;
    }

    const Api& gl = device.gl;
    if (gl.MultiDrawElements != nullptr) {
        gl.MultiDrawElements(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_INT, offsets_.data(),
                             static_cast<GLsizei>(runs));
        device.countDraw(quads, blended);
        return;
    }
    for (std::size_t i = 0; i < runs; ++i) {
        gl.DrawElements(GL_TRIANGLES, counts_[i], GL_UNSIGNED_INT, offsets_[i]);
        device.countDraw(static_cast<std::size_t>(counts_[i]) / kIndicesPerQuad, blended);
    }
}

} // namespace bakestone::gl
