#pragma once

#include <bakestone/core/draw_list.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace bakestone {

/// Finds the batch for a kind, mesh, material and layer mask. Emptied batches keep their memory for the next
/// frame.
class BatchTable {
public:
    /// Makes the batch on first use. `mesh` is empty for any kind but instances.
    [[nodiscard]] std::uint32_t indexFor(Batch::Kind kind, const Mesh& mesh, const Material& material,
                                         LayerMask layers);

    [[nodiscard]] Batch& operator[](std::uint32_t index) { return batches_[index]; }
    [[nodiscard]] std::span<const Batch> inUse() const { return {batches_.data(), used_}; }

    void clear();

private:
    static constexpr std::uint32_t kNone = ~0U;
    static constexpr unsigned kBucketBits = 10;

    std::vector<Batch> batches_;
    std::uint32_t used_ = 0;
    // Chained by index, since a standard map would allocate its nodes again in every frame.
    std::vector<std::uint32_t> firstInBucket_ = std::vector<std::uint32_t>(1U << kBucketBits, kNone);
    std::vector<std::uint32_t> nextInBucket_;
};

} // namespace bakestone
