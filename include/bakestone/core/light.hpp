#pragma once

#include <cstdint>

namespace bakestone {

/// The light at a place, as levels from 0 to 15. The default is open sky with no lamp near.
struct Light {
    std::uint8_t block = 0;
    std::uint8_t sky = 15;

    /// As int 6 of a vertex holds it: block << 4 | sky << 20.
    [[nodiscard]] constexpr std::uint32_t packed() const {
        return std::uint32_t{block} << 4U | std::uint32_t{sky} << 20U;
    }

    [[nodiscard]] static constexpr Light fromPacked(std::uint32_t packed) {
        return {static_cast<std::uint8_t>(packed >> 4U & 15U),
                static_cast<std::uint8_t>(packed >> 20U & 15U)};
    }

    bool operator==(const Light&) const = default;
};

inline constexpr Light kFullBright{15, 15};

} // namespace bakestone
