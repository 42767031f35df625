#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace bakestone {

/// Reshapes the progress between two values.
struct Easing {
    enum class Curve : std::uint8_t {
        Linear,
        Step,
        Quad,
        Cubic,
        Quart,
        Quint,
        Sine,
        Circ,
        Expo,
        Back,
        Elastic,       ///< GeckoLib's.
        Bounce,        ///< GeckoLib's.
        PennerElastic, ///< The usual curve of that name, which Molang has.
        PennerBounce,
    };

    /// Which end the curve shapes. `Step` has no ends.
    enum class Ends : std::uint8_t { In, Out, InOut };

    Curve curve = Curve::Linear;
    Ends ends = Ends::In;
    /// The number of steps, the overshoot of `Back`, or the bounciness of `Elastic` and `Bounce`.
    std::optional<float> argument;

    /// From GeckoLib's names in any case: "linear", "step", "easeInOutSine".
    [[nodiscard]] static std::optional<Easing> parse(std::string_view name);

    /// For `progress` in 0..1. Some curves overshoot that range.
    [[nodiscard]] float operator()(float progress) const;

    bool operator==(const Easing&) const = default;
};

} // namespace bakestone
