#include "gl/quad_pool.hpp"

#include <algorithm>
#include <numeric>

namespace bakestone::gl {
namespace {

/// Space is handed out in granules, and shaders/terrain.vert looks up an origin for each.
constexpr std::uint32_t kQuadsPerGranule = 16;
/// Small, since the icon of one block has a terrain of its own, and drivers clear what they allocate.
constexpr std::uint32_t kLeastBufferQuads = 1U << 8U;
/// A buffer doubles up to this size, and then another is begun, so that no copy is ever large.
constexpr std::uint32_t kMostBufferQuads = 1U << 18U;
/// Ordered quads cost a draw call at each change of buffer, so theirs grows further.
constexpr std::uint32_t kMostOrderedBufferQuads = 1U << 21U;

constexpr std::size_t kIndexBytesPerQuad = kIndicesPerQuad * sizeof(std::uint32_t);
constexpr std::size_t kOriginBytesPerQuad = sizeof(glm::ivec4) / kQuadsPerGranule;

std::uint32_t inWholeGranules(std::uint32_t quads) {
    return (quads + kQuadsPerGranule - 1) / kQuadsPerGranule * kQuadsPerGranule;
}

Object sectionVertexLayout(const Device& device, GLuint vertices) {
    const Api& gl = device.gl;
    constexpr GLsizei kStride = sizeof(SectionVertex);
    Object layout(device, Object::Kind::VertexArray);
    gl.BindVertexArray(layout);
    gl.BindBuffer(GL_ARRAY_BUFFER, vertices);
    gl.VertexAttribIPointer(0, 2, GL_UNSIGNED_INT, kStride,
                            bufferOffset(offsetof(SectionVertex, packedPosition)));
    gl.VertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, kStride,
                           bufferOffset(offsetof(SectionVertex, color)));
    gl.VertexAttribPointer(2, 2, GL_UNSIGNED_SHORT, GL_TRUE, kStride,
                           bufferOffset(offsetof(SectionVertex, packedUv)));
    gl.VertexAttribPointer(3, 2, GL_UNSIGNED_BYTE, GL_FALSE, kStride,
                           bufferOffset(offsetof(SectionVertex, blockLight)));
    gl.VertexAttribIPointer(4, 1, GL_UNSIGNED_BYTE, kStride, bufferOffset(offsetof(SectionVertex, flags)));
    for (GLuint attribute = 0; attribute <= 4; ++attribute) {
        gl.EnableVertexAttribArray(attribute);
    }
    return layout;
}

} // namespace

std::optional<std::uint32_t> FreeRuns::take(std::uint32_t count) {
    const auto run =
        std::find_if(runs_.begin(), runs_.end(), [&](const QuadRange& free) { return free.count >= count; });
    if (run == runs_.end()) {
        return std::nullopt;
    }
    const std::uint32_t first = run->first;
    *run = {first + count, run->count - count};
    if (run->count == 0) {
        runs_.erase(run);
    }
    total_ -= count;
    return first;
}

void FreeRuns::give(std::uint32_t first, std::uint32_t count) {
    total_ += count;
    auto next = std::partition_point(runs_.begin(), runs_.end(),
                                     [&](const QuadRange& free) { return free.first < first; });
    if (next != runs_.end() && first + count == next->first) {
        count += next->count;
        next = runs_.erase(next);
    }
    if (next != runs_.begin() && std::prev(next)->first + std::prev(next)->count == first) {
        std::prev(next)->count += count;
    } else {
        runs_.insert(next, {first, count});
    }
}

QuadPool::Place QuadPool::add(std::span<const SectionQuad> quads, const SectionPos& section) {
    if (quads.empty()) {
        return {};
    }
    const Place place = reserve(static_cast<std::uint32_t>(quads.size()));
    const Buffer& buffer = buffers_[place.buffer];
    origins_.assign(inWholeGranules(place.quads.count) / kQuadsPerGranule, glm::ivec4(originOf(section), 0));
    device_.write(buffer.vertices, place.quads.first * sizeof(SectionQuad), std::as_bytes(quads));
    device_.write(buffer.origins, place.quads.first * kOriginBytesPerQuad,
                  std::as_bytes(std::span(origins_)));
    return place;
}

void QuadPool::remove(const Place& place) {
    if (place.quads.count == 0) {
        return;
    }
    Buffer& buffer = buffers_[place.buffer];
    buffer.free.give(place.quads.first, inWholeGranules(place.quads.count));
    if (buffer.free.total() == buffer.capacity) {
        buffer = {};
    }
}

void QuadPool::reorder(const Place& place, std::span<const std::uint32_t> order) {
    indices_.clear();
    for (const std::uint32_t quad : order) {
        for (const std::uint32_t corner : kQuadIndices) {
            indices_.push_back(quad * 4 + corner);
        }
    }
    device_.write(buffers_[place.buffer].indices, place.quads.first * kIndexBytesPerQuad,
                  std::as_bytes(std::span(indices_)));
}

void QuadPool::queue(const Place& place, const QuadRange& range) {
    const bool ordered = order_ == Order::Given;
    if (ordered && std::exchange(lastQueued_, place.buffer) != place.buffer) {
        flush();
    }
    const std::uint32_t first = place.quads.first + range.first;
    Buffer& buffer = buffers_[place.buffer];
    buffer.counts.push_back(static_cast<GLsizei>(range.count * kIndicesPerQuad));
    buffer.offsets.push_back(bufferOffset(ordered ? first * kIndexBytesPerQuad : 0));
    buffer.baseVertices.push_back(static_cast<GLint>(4 * (ordered ? place.quads.first : first)));
}

void QuadPool::flush() {
    for (Buffer& buffer : buffers_) {
        if (!buffer.counts.empty()) {
            draw(buffer);
        }
    }
}

std::size_t QuadPool::bytes() const {
    const std::size_t perQuad =
        sizeof(SectionQuad) + kOriginBytesPerQuad + (order_ == Order::Given ? kIndexBytesPerQuad : 0);
    std::size_t sum = 0;
    for (const Buffer& buffer : buffers_) {
        sum += buffer.capacity * perQuad;
    }
    return sum;
}

QuadPool::Place QuadPool::reserve(std::uint32_t quads) {
    const std::uint32_t needed = inWholeGranules(quads);
    for (std::uint32_t index = 0; index < buffers_.size(); ++index) {
        if (const std::optional<std::uint32_t> first = buffers_[index].free.take(needed)) {
            return {index, {*first, quads}};
        }
    }
    const auto most = static_cast<std::uint32_t>(
        std::min<std::uint64_t>(order_ == Order::Given ? kMostOrderedBufferQuads : kMostBufferQuads,
                                static_cast<std::uint64_t>(device_.maxBufferTexels) * kQuadsPerGranule));
    const auto roomy = std::find_if(buffers_.begin(), buffers_.end(), [&](const Buffer& buffer) {
        return buffer.capacity == 0 || buffer.capacity + needed <= most;
    });
    Buffer& buffer = roomy != buffers_.end() ? *roomy : buffers_.emplace_back();
    // A pool that has filled one buffer will fill more, so the others begin at their full size.
    const std::uint32_t roomier =
        buffers_.size() > 1 ? most : std::max(2 * buffer.capacity, kLeastBufferQuads);
    grow(buffer, std::max(std::min(roomier, most), buffer.capacity + needed));
    return reserve(quads);
}

void QuadPool::grow(Buffer& buffer, std::uint32_t capacity) {
    const std::uint32_t before = std::exchange(buffer.capacity, capacity);
    device_.enlarge(buffer.vertices, before * sizeof(SectionQuad), capacity * sizeof(SectionQuad));
    device_.enlarge(buffer.origins, before * kOriginBytesPerQuad, capacity * kOriginBytesPerQuad);
    if (order_ == Order::Given) {
        device_.enlarge(buffer.indices, before * kIndexBytesPerQuad, capacity * kIndexBytesPerQuad);
    }
    buffer.free.give(before, capacity - before);
    buffer.layout = sectionVertexLayout(device_, buffer.vertices);
    buffer.originTexture = Object(device_, Object::Kind::Texture);
    device_.bindTexture(Unit::Entries, GL_TEXTURE_BUFFER, buffer.originTexture);
    device_.gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32I, buffer.origins);
}

void QuadPool::draw(Buffer& buffer) {
    const Api& gl = device_.gl;
    const auto quadsIn = [](std::size_t indices) { return indices / kIndicesPerQuad; };
    gl.BindVertexArray(buffer.layout);
    if (order_ == Order::Given) {
        gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.indices);
    } else {
        pipeline_.bindQuadIndices(quadsIn(*std::max_element(buffer.counts.begin(), buffer.counts.end())));
    }
    device_.bindTexture(Unit::Entries, GL_TEXTURE_BUFFER, buffer.originTexture);
    gl.MultiDrawElementsBaseVertex(GL_TRIANGLES, buffer.counts.data(), GL_UNSIGNED_INT, buffer.offsets.data(),
                                   static_cast<GLsizei>(buffer.counts.size()), buffer.baseVertices.data());
    device_.countDraw(quadsIn(std::accumulate(buffer.counts.begin(), buffer.counts.end(), std::size_t{0})),
                      order_ == Order::Given);
    buffer.counts.clear();
    buffer.offsets.clear();
    buffer.baseVertices.clear();
}

} // namespace bakestone::gl
