#pragma once

#include <bakestone/core/direction.hpp>

#include <cstdint>

namespace bakestone {

/// All that the mesher asks of most cells.
struct CellFlags {
    /// In `walls`: it hides its neighbour's face on that side, by filling the wall that they share.
    [[nodiscard]] static constexpr std::uint8_t hides(Direction face) {
        return static_cast<std::uint8_t>(1U << indexOf(face));
    }
    /// It may hide a face without filling the wall: by a partial shape, or by being of the same kind.
    static constexpr std::uint8_t kMayHide = 1U << 6U;
    static constexpr std::uint8_t kHasModel = 1U << 7U;

    /// In `kind`.
    static constexpr std::uint8_t kDarkensCorners = 1U << 0U;
    static constexpr std::uint8_t kOpaque = 1U << 1U;
    static constexpr std::uint8_t kWater = 1U << 2U;
    static constexpr std::uint8_t kLava = 1U << 3U;
    static constexpr std::uint8_t kStopsFluid = 1U << 4U; ///< So bulky that no surface sinks towards it.
    static constexpr unsigned kLevelShift = 5; ///< Its fluid's level, with 0 for a falling one too.

    std::uint8_t walls = 0;
    std::uint8_t kind = 0;
};

} // namespace bakestone
