#pragma once

#include "terrain/placed_quad.hpp"

#include <vector>

namespace bakestone {

/// Collects a section's quads in any order, and lays them out as a mesh has them.
class QuadSink {
public:
    /// Room for one more, to be filled before the next call.
    [[nodiscard]] SectionQuad& add(QuadRun run, std::size_t cell, CellDepth depth) {
        if (run == kTranslucentRun) {
            places_.push_back({static_cast<std::uint16_t>(cell), depth});
        }
        Run& into = runs_[run];
        if (into.next == into.end) [[unlikely]] {
            into.grow();
        }
        return *into.next++;
    }

    /// For any run but the translucent one. It is lit later, straight into its place in the mesh, before
    /// those of its run that were added.
    void place(QuadRun run, const PlacedQuad& quad) { placed_[run].push_back(quad); }

    /// Replaces the mesh's quads and all that describes them, and starts afresh.
    void moveInto(SectionMesh& mesh, const LightSample* samples);

private:
    struct Run {
        SectionQuad* next = nullptr;
        SectionQuad* end = nullptr;
        std::vector<SectionQuad> storage;

        [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(next - storage.data()); }
        void grow();
    };

    struct Place {
        std::uint16_t cell = 0;
        CellDepth depth = 0;
    };

    void appendTranslucent(SectionMesh& mesh);

    std::array<Run, kTranslucentRun + 1> runs_;
    std::array<std::vector<PlacedQuad>, kTranslucentRun> placed_;
    std::vector<Place> places_; ///< Of the translucent quads.
    std::vector<std::uint32_t> order_;
};

} // namespace bakestone
