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

} // namespace

StillPool::Resident::~Resident() {
    if (free_ != nullptr) {
        free_->give(place_.first, place_.count);
    }
}

void StillPool::draw(const Batch& batch, std::span<const BatchRange> ranges) {
    shown_.clear();
    for (const BatchRange& range : ranges) {
        for (const PlacedStill& still : std::span(batch.stills).subspan(range.first, range.count)) {
            shown_.add(residents_.get(still.mesh, [&] { return admit(still.mesh); }).place());
        }
    }
    if (allocated_ < capacity_ && !growBuffer()) {
        startAfresh();
        return;
    }
    uploadArrivals();
    device_.gl.BindVertexArray(layout_);
    if (pipeline_.bindQuadIndices(capacity_)) {
        shown_.draw(device_, batch.material.isBlended());
    }
}

void StillPool::sweep() {
    residents_.sweep();
    // A pool that is mostly empty starts afresh, and what is still in use is uploaded again.
    constexpr std::uint32_t kWorthShrinking = 1U << 14U;
    const std::uint32_t used = capacity_ - free_.total();
    if (capacity_ > 0 && (used == 0 || (capacity_ > kWorthShrinking && used < capacity_ / 8))) {
        startAfresh();
    }
}

void StillPool::startAfresh() {
    residents_ = {};
    arrivals_.clear();
    free_ = {};
    vertices_ = {};
    layout_ = {};
    capacity_ = 0;
    allocated_ = 0;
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

bool StillPool::growBuffer() {
    const Api& gl = device_.gl;
    if (!device_.enlarge(vertices_, allocated_ * kStillQuadBytes, capacity_ * kStillQuadBytes)) {
        return false;
    }
    allocated_ = capacity_;
    layout_ = Object(device_, Object::Kind::VertexArray);
    gl.BindVertexArray(layout_);
    gl.BindBuffer(GL_ARRAY_BUFFER, vertices_);
    for (GLuint attribute = 0; attribute < 3; ++attribute) {
        const bool origin = attribute == 2;
        gl.EnableVertexAttribArray(attribute);
        gl.VertexAttribIPointer(attribute, origin ? 3 : 4, origin ? GL_INT : GL_UNSIGNED_INT,
                                sizeof(StillVertex), bufferOffset(attribute * sizeof(glm::uvec4)));
    }
    return true;
}

} // namespace bakestone::gl
