#pragma once

#include <cstdint>

namespace bakestone {

/// Bytes R, G, B, A with straight alpha, white by default. Read as an int, that is a vertex's 0xAABBGGRR.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    [[nodiscard]] static constexpr Color fromArgb(std::uint32_t argb) {
        return {static_cast<std::uint8_t>(argb >> 16U), static_cast<std::uint8_t>(argb >> 8U),
                static_cast<std::uint8_t>(argb), static_cast<std::uint8_t>(argb >> 24U)};
    }

    /// Opaque.
    [[nodiscard]] static constexpr Color fromRgb(std::uint32_t rgb) { return fromArgb(rgb | 0xFF000000U); }

    [[nodiscard]] constexpr std::uint32_t argb() const {
        return std::uint32_t{a} << 24U | std::uint32_t{r} << 16U | std::uint32_t{g} << 8U | b;
    }

    [[nodiscard]] constexpr Color withAlpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }

    /// Channel by channel, rounded, with 255 as one.
    [[nodiscard]] friend constexpr Color operator*(Color left, Color right) {
        const auto scale = [](unsigned x, unsigned y) {
            return static_cast<std::uint8_t>((x * y + 127) / 255);
        };
        return {scale(left.r, right.r), scale(left.g, right.g), scale(left.b, right.b),
                scale(left.a, right.a)};
    }

    bool operator==(const Color&) const = default;
};

inline constexpr Color kWhite{};
inline constexpr Color kTransparent{0, 0, 0, 0};

} // namespace bakestone
