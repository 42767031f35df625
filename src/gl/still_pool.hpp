#pragma once

#include "gl/free_runs.hpp"
#include "gl/handle_cache.hpp"
#include "gl/pipeline.hpp"

#include <vector>

namespace bakestone::gl {

/// Every `StillMesh` that has been drawn and still has a handle, in one buffer, so that one call can draw any
/// choice of them.
class StillPool {
public:
    StillPool(Device& device, Pipeline& pipeline) : device_(device), pipeline_(pipeline) {}

    /// Draws those entries of `batch` in their order, with the pipeline as it stands.
    void draw(const Batch& batch, std::span<const BatchRange> ranges);

    void sweep();
    void report(Stats& stats) const;

private:
    /// Gives its room back when it goes.
    class Resident {
    public:
        Resident(FreeRuns& free, const QuadRange& place) : free_(&free), place_(place) {}
        Resident(Resident&& other) noexcept
            : free_(std::exchange(other.free_, nullptr)), place_(other.place_) {}
        Resident& operator=(Resident&&) = delete;
        ~Resident();

        [[nodiscard]] const QuadRange& place() const { return place_; }

    private:
        FreeRuns* free_;
        QuadRange place_;
    };

    /// A mesh that was given a place, and is not in it yet.
    struct Arrival {
        const StillMesh* mesh = nullptr;
        std::uint32_t first = 0;
    };

    [[nodiscard]] Resident admit(const StillMesh& mesh);
    void uploadArrivals();
    [[nodiscard]] bool growBuffer();
    void startAfresh();

    Device& device_;
    Pipeline& pipeline_;
    Object vertices_;
    Object layout_;
    std::uint32_t capacity_ = 0;  ///< In quads.
    std::uint32_t allocated_ = 0; ///< The part of it that `vertices_` has.
    FreeRuns free_;
    HandleCache<Resident> residents_;
    std::vector<Arrival> arrivals_;
    QuadRanges shown_;
};

} // namespace bakestone::gl
