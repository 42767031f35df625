#include "core/batch_table.hpp"

#include <algorithm>

namespace bakestone {

std::uint32_t BatchTable::indexFor(Batch::Kind kind, const Mesh& mesh, const Material& material,
                                   LayerMask layers) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    const std::uint64_t addresses = reinterpret_cast<std::uintptr_t>(mesh.identity()) * 31 +
                                    reinterpret_cast<std::uintptr_t>(material.texture.identity());
    std::uint32_t& first = firstInBucket_[addresses * kGoldenRatio >> (64 - kBucketBits)];
    for (std::uint32_t index = first; index != kNone; index = nextInBucket_[index]) {
        const Batch& batch = batches_[index];
        if (batch.mesh == mesh && batch.kind == kind && batch.layers == layers &&
            batch.material == material) {
            return index;
        }
    }

    if (used_ == batches_.size()) {
        batches_.emplace_back();
        nextInBucket_.emplace_back();
    }
    Batch& batch = batches_[used_];
    batch.kind = kind;
    batch.mesh = mesh;
    batch.material = material;
    batch.layers = layers;
    nextInBucket_[used_] = first;
    first = used_;
    return used_++;
}

void BatchTable::clear() {
    for (Batch& batch : std::span(batches_.data(), used_)) {
        batch.material = {};
        batch.mesh = {};
        batch.quads.clear();
        batch.instances.clear();
        batch.matrices.clear();
        batch.billboards.clear();
        batch.segments.clear();
        batch.stills.clear();
    }
    std::ranges::fill(firstInBucket_, kNone);
    used_ = 0;
}

} // namespace bakestone
