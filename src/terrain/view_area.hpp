#pragma once

#include <bakestone/terrain/section.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace bakestone {

/// The columns that must be loaded for a disc around the camera to be meshed: the disc and a ring around it.
class ViewArea {
public:
    explicit ViewArea(int radius)
        : radius_(radius), meshedDistance_(static_cast<float>(radius * kSectionSide)) {
        for (int z = -radius - 1; z <= radius + 1; ++z) {
            for (int x = -radius - 1; x <= radius + 1; ++x) {
                if (contains({x, z}, radius)) {
                    offsets_.emplace_back(x, z);
                }
            }
        }
        std::stable_sort(offsets_.begin(), offsets_.end(), [](const ColumnPos& a, const ColumnPos& b) {
            return a.x * a.x + a.y * a.y < b.x * b.x + b.y * b.y;
        });
        // A viewpoint may lie anywhere in its column, so each gap is one less than the offset.
        for (int x = 0, z = radius; x <= radius; ++x) {
            while (z > 0 && x * x + (z - 1) * (z - 1) >= radius * radius) {
                --z;
            }
            const auto gap =
                static_cast<float>(std::max(std::hypot(std::max(x - 1, 0), std::max(z - 1, 0)), 1.0));
            meshedDistance_ = std::min(meshedDistance_, gap * kSectionSide);
        }
    }

    [[nodiscard]] int radius() const { return radius_; }
    /// In blocks, from a viewpoint to the nearest column that a world may take to be out of the radius.
    [[nodiscard]] float meshedDistance() const { return meshedDistance_; }

    /// Whether a world that supplies just the radius has that column, however it rounds: as a disc or a
    /// square, with or without its rim, and measured from the viewpoint or from its column.
    [[nodiscard]] bool isWithinRadius(const ColumnPos& offset) const {
        return offset.x * offset.x + offset.y * offset.y <= (radius_ - 1) * (radius_ - 1);
    }

    /// From the camera's column, nearest first.
    [[nodiscard]] const std::vector<ColumnPos>& offsets() const { return offsets_; }

    /// A little wider than what it loads, so that pacing over a chunk border reloads nothing.
    [[nodiscard]] bool keeps(const ColumnPos& offset) const {
        return radius_ > 0 && contains(offset, radius_ + 1);
    }

    /// Whether it is far off and among the last two rings, where a moving camera's new columns come in.
    [[nodiscard]] bool isOnRim(const ColumnPos& offset) const {
        constexpr int kNearestRim = 6;
        return !contains(offset, std::max(radius_ - 2, kNearestRim));
    }

private:
    static bool contains(const ColumnPos& offset, std::int64_t radius) {
        const std::int64_t x = std::max(std::abs(offset.x) - 1, 0);
        const std::int64_t z = std::max(std::abs(offset.y) - 1, 0);
        return radius > 0 && x * x + z * z <= radius * (radius + 1);
    }

    int radius_;
    float meshedDistance_;
    std::vector<ColumnPos> offsets_;
};

} // namespace bakestone
