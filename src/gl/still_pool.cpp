#include "gl/still_pool.hpp"

#include <algorithm>

namespace bakestone::gl {
namespace {

/// Each vertex carries its mesh's origin, so that a draw needs no table beside the buffer.
struct StillVertex {
    Vertex own;
    BlockPos origin{0};
};

constexpr std::size_t kStillQuadBytes = 4 * sizeof(StillVertex);
constexpr std::size_t kStillIndexBytes = kIndicesPerQuad * sizeof(std::uint32_t);

} // namespace

StillPool::Resident::~Resident() {
    if (free_ != nullptr) {
        free_->give(place_.first, place_.count);
    }
}

void StillPool::draw(const Batch& batch, std::span<const BatchRange> ranges) {
    counts_.clear();
    offsets_.clear();
    std::size_t quads = 0;
    std::uint32_t end = 0;
    for (const BatchRange& range : ranges) {
        for (const PlacedStill& still : std::span(batch.stills).subspan(range.first, range.count)) {
            const QuadRange place = residents_.get(still.mesh, [&] { return admit(still.mesh); }).place();
            if (counts_.empty() || place.first != end) {
                counts_.push_back(0);
                offsets_.push_back(bufferOffset(place.first * kStillIndexBytes));
            }
            counts_.back() += static_cast<GLsizei>(place.count * kIndicesPerQuad);
            end = place.first + place.count;
            quads += place.count;
        }
    }
    uploadArrivals();
    device_.gl.BindVertexArray(layout_);
    pipeline_.bindQuadIndices(capacity_);
    device_.gl.MultiDrawElements(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_INT, offsets_.data(),
                                 static_cast<GLsizei>(counts_.size()));
    device_.countDraw(quads, batch.material.isBlended());
}

void StillPool::sweep() {
    residents_.sweep();
    // A pool that is mostly empty starts afresh, and what is still in use is uploaded again.
    constexpr std::uint32_t kWorthShrinking = 1U << 14U;
    const std::uint32_t used = capacity_ - free_.total();
    if (capacity_ > 0 && (used == 0 || (capacity_ > kWorthShrinking && used < capacity_ / 8))) {
        residents_ = {};
        free_ = {};
        vertices_ = {};
        layout_ = {};
        capacity_ = 0;
        allocated_ = 0;
    }
}

void StillPool::report(Stats& stats) const {
    residents_.forEach([&](const Resident& /*mesh*/) { ++stats.meshes; });
    stats.meshBytes += allocated_ * kStillQuadBytes;
}

StillPool::Resident StillPool::admit(const StillMesh& mesh) {
    const auto count = static_cast<std::uint32_t>(mesh.quads().size());
    std::optional<std::uint32_t> first = free_.take(count);
    if (!first) {
        const std::uint32_t more = std::max(count, capacity_ / 2);
        free_.give(capacity_, more);
        capacity_ += more;
        first = free_.take(count);
    }
    arrivals_.push_back({&mesh, first.value_or(0)});
    return {free_, {arrivals_.back().first, count}};
}

void StillPool::uploadArrivals() {
    if (allocated_ < capacity_) {
        growBuffer();
    }
    std::vector<StillVertex> vertices;
    for (const Arrival& arrival : arrivals_) {
        vertices.clear();
        vertices.reserve(4 * arrival.mesh->quads().size());
        for (const QuadVertices& quad : arrival.mesh->quads()) {
            for (const Vertex& corner : unpackQuad(quad)) {
                vertices.push_back({corner, arrival.mesh->origin()});
            }
        }
        device_.write(vertices_, arrival.first * kStillQuadBytes, std::as_bytes(std::span(vertices)));
    }
    arrivals_.clear();
}

void StillPool::growBuffer() {
    const Api& gl = device_.gl;
    device_.enlarge(vertices_, std::exchange(allocated_, capacity_) * kStillQuadBytes,
                    capacity_ * kStillQuadBytes);
    layout_ = Object(device_, Object::Kind::VertexArray);
    gl.BindVertexArray(layout_);
    gl.BindBuffer(GL_ARRAY_BUFFER, vertices_);
    for (GLuint attribute = 0; attribute < 3; ++attribute) {
        const bool origin = attribute == 2;
        gl.EnableVertexAttribArray(attribute);
        gl.VertexAttribIPointer(attribute, origin ? 3 : 4, origin ? GL_INT : GL_UNSIGNED_INT,
                                sizeof(StillVertex), bufferOffset(attribute * sizeof(glm::uvec4)));
    }
}

} // namespace bakestone::gl
