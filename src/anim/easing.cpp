#include <bakestone/anim/easing.hpp>

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace bakestone {
namespace {

constexpr float kHalfTurn = std::numbers::pi_v<float>;

/// The lowest of four parabolas, each `rebound` times as deep as the one before.
float bounceOut(float t, float rebound) {
    const auto parabola = [t](float steepness, float center, float depth) {
        return steepness * depth * (t - center) * (t - center) + 1.0F - depth;
    };
    return std::min({parabola(7.5625F, 0.0F, 1.0F), parabola(30.25F, 6.0F / 11.0F, rebound),
                     parabola(121.0F, 9.0F / 11.0F, rebound * rebound),
                     parabola(484.0F, 10.5F / 11.0F, rebound * rebound * rebound)});
}

float easeIn(const Easing& easing, float t) {
    using enum Easing::Curve;
    switch (easing.curve) {
    case Linear:
    case Step: return t;
    case Quad: return t * t;
    case Cubic: return t * t * t;
    case Quart: return t * t * t * t;
    case Quint: return t * t * t * t * t;
    case Sine: return 1.0F - std::cos(kHalfTurn * t / 2.0F);
    case Circ: return 1.0F - std::sqrt(std::max(0.0F, 1.0F - t * t));
    case Expo: return t <= 0.0F ? 0.0F : std::exp2(10.0F * (t - 1.0F));
    case Back: {
        const float overshoot = 1.70158F * easing.argument.value_or(1.0F);
        return t * t * ((overshoot + 1.0F) * t - overshoot);
    }
    case Elastic: {
        const float damping = std::cos(kHalfTurn * t / 2.0F);
        return 1.0F - damping * damping * damping * std::cos(easing.argument.value_or(1.0F) * kHalfTurn * t);
    }
    case Bounce: return bounceOut(t, easing.argument.value_or(0.5F));
    case PennerElastic:
        return t <= 0.0F ? 0.0F
                         : std::exp2(10.0F * (t - 1.0F)) * std::cos((t - 1.0F) * 2.0F * kHalfTurn / 0.3F);
    case PennerBounce: return 1.0F - bounceOut(1.0F - t, 0.25F);
    }
    return t;
}

} // namespace

std::optional<Easing> Easing::parse(std::string_view name) {
    using enum Curve;
    static constexpr std::array<std::pair<std::string_view, Ends>, 3> kPrefixes{
        {{"easeinout", Ends::InOut}, {"easein", Ends::In}, {"easeout", Ends::Out}}};
    static constexpr std::array<std::pair<std::string_view, Curve>, 10> kCurves{{{"quad", Quad},
                                                                                 {"cubic", Cubic},
                                                                                 {"quart", Quart},
                                                                                 {"quint", Quint},
                                                                                 {"sine", Sine},
                                                                                 {"circ", Circ},
                                                                                 {"expo", Expo},
                                                                                 {"back", Back},
                                                                                 {"elastic", Elastic},
                                                                                 {"bounce", Bounce}}};

    const std::string lower = lowerCase(name);
    if (lower == "linear" || lower == "none" || lower == "step") {
        return Easing{lower == "step" ? Step : Linear};
    }
    for (const auto& [prefix, shapedEnds] : kPrefixes) {
        for (const auto& [suffix, shape] : kCurves) {
            if (lower.starts_with(prefix) && std::string_view(lower).substr(prefix.size()) == suffix) {
                return Easing{shape, shapedEnds};
            }
        }
    }
    return std::nullopt;
}

float Easing::operator()(float progress) const {
    if (curve == Curve::Step) {
        const float steps = std::max(1.0F, std::floor(argument.value_or(2.0F)));
        return std::floor(steps * progress) / steps;
    }
    switch (ends) {
    case Ends::In: return easeIn(*this, progress);
    case Ends::Out: return 1.0F - easeIn(*this, 1.0F - progress);
    case Ends::InOut: break;
    }
    return progress < 0.5F ? easeIn(*this, 2.0F * progress) / 2.0F
                           : 1.0F - easeIn(*this, 2.0F - 2.0F * progress) / 2.0F;
}

} // namespace bakestone
