#include "anim/track.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace bakestone {
namespace {

constexpr int kBezierChords = 10;

bool isBezier(Interpolation interpolation) {
    return interpolation == Interpolation::Bezier || interpolation == Interpolation::BezierChords;
}

const KeyValue& arrivalOf(const Keyframe& key) {
    return key.pre ? *key.pre : key.value;
}

glm::vec4 evaluated(const KeyValue& value, MolangState* state, glm::vec4 self) {
    const auto component = [&](std::size_t i) {
        return (value[i].isConstant() ? value[i].constant() : value[i].evaluate(*state, self[i])).number();
    };
    return {component(0), component(1), component(2), component(3)};
}

/// The time of a Bezier curve from 0 to 1, as a cubic in the curve's parameter.
struct BezierClock {
    float linear;
    float square;
    float cube;

    BezierClock(float leave, float arrive)
        : linear(3.0F * leave), square(3.0F * arrive - 6.0F * leave), cube(1.0F - linear - square) {}

    [[nodiscard]] float at(float u) const { return u * (linear + u * (square + u * cube)); }

    /// Newton's method, falling back on bisection where the curve is flat.
    [[nodiscard]] float parameterAt(float time) const {
        float low = 0.0F;
        float high = 1.0F;
        float u = time;
        for (int round = 0; round < 24; ++round) {
            const float error = at(u) - time;
            if (std::abs(error) < 1e-6F) {
                break;
            }
            (error < 0.0F ? low : high) = u;
            const float slope = linear + u * (2.0F * square + 3.0F * u * cube);
            const float guess = slope > 0.0F ? u - error / slope : low;
            u = guess > low && guess < high ? guess : (low + high) / 2.0F;
        }
        return u;
    }

    /// The chord that spans `time`, plus how far along it that is.
    [[nodiscard]] float chordAt(float time) const {
        int chord = 0;
        float from = 0.0F;
        float to = at(1.0F / kBezierChords);
        while (chord + 1 < kBezierChords && to <= time) {
            from = to;
            to = at(static_cast<float>(++chord + 1) / kBezierChords);
        }
        return static_cast<float>(chord) + (to > from ? (time - from) / (to - from) : 0.0F);
    }
};

} // namespace

Track::Track(std::span<const Keyframe> keys, bool loops) : keys_(keys), loops_(loops) {
    for (const Keyframe& key : keys) {
        times_.push_back(key.time);
    }
    times_.resize(keys.size() + kFewKeys, std::numeric_limits<float>::quiet_NaN());
    pieces_.resize(keys.size() + 1);
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        Piece& piece = pieces_[index];
        piece.scripted = std::ranges::any_of(valuesOf(index), [](const KeyValue* value) {
            return !std::ranges::all_of(*value, &Molang::isConstant);
        });
        piece.plain = !piece.scripted;
        if (!piece.scripted) {
            piece.cubic = cubicOf(index, nullptr, glm::vec4(0.0F));
        }
        if (index > 0 && index < keys.size()) {
            const Keyframe& key = keys[index];
            piece.start = keys[index - 1].time;
            piece.perSecond = 1.0F / std::max(key.time - piece.start, 1e-9F);
            piece.plain &= key.easing.curve == Easing::Curve::Linear && !isBezier(key.interpolation);
        }
    }
}

bool Track::isScripted() const {
    return std::ranges::any_of(pieces_, &Piece::scripted);
}

std::array<const KeyValue*, 4> Track::valuesOf(std::size_t index) const {
    const std::size_t count = keys_.size();
    const KeyValue* from = index == 0 ? &arrivalOf(keys_.front()) : &keys_[index - 1].value;
    if (index == 0 || index == count || keys_[index].interpolation == Interpolation::Step) {
        return {from, from, from, from};
    }
    const KeyValue* to = &arrivalOf(keys_[index]);
    std::array values{from, from, to, to};
    if (keys_[index].interpolation != Interpolation::CatmullRom) {
        return values;
    }
    // A loop's first and last keys are one moment, so the neighbours are the keys next to them. None is taken
    // from across a jump.
    const bool wraps = loops_ && count >= 3;
    if (!keys_[index - 1].pre && (index >= 2 || wraps)) {
        values[0] = &keys_[index >= 2 ? index - 2 : count - 2].value;
    }
    if (!keys_[index].pre && (index + 1 < count || wraps)) {
        values[3] = &arrivalOf(keys_[index + 1 < count ? index + 1 : 1]);
    }
    return values;
}

Track::Cubic Track::cubicOf(std::size_t index, MolangState* state, glm::vec4 self) const {
    const auto values = valuesOf(index);
    const glm::vec4 zero(0.0F);
    const glm::vec4 from = evaluated(*values[1], state, self);
    if (values[1] == values[2]) {
        return {{from, zero, zero, zero}};
    }
    const glm::vec4 to = evaluated(*values[2], state, self);
    const Keyframe& key = keys_[index];
    if (key.interpolation == Interpolation::Linear) {
        return {{from, to - from, zero, zero}};
    }
    // Both curves are Hermite cubics, and differ only in their slopes at the ends.
    glm::vec4 leave = key.handles.leaveValue * 3.0F;
    glm::vec4 arrive = key.handles.arriveValue * -3.0F;
    if (key.interpolation == Interpolation::CatmullRom) {
        leave = (to - evaluated(*values[0], state, self)) * 0.5F;
        arrive = (evaluated(*values[3], state, self) - from) * 0.5F;
    }
    const glm::vec4 cube = leave + arrive - (to - from) * 2.0F;
    return {{from, leave, to - from - leave - cube, cube}};
}

glm::vec4 Track::shaped(std::size_t index, float progress, const Cubic& cubic) const {
    if (index == 0 || index == keys_.size()) {
        return cubic.terms[0];
    }
    const Keyframe& key = keys_[index];
    progress = key.easing(progress);
    if (!isBezier(key.interpolation)) {
        return cubic.at(progress);
    }
    const bool chords = key.interpolation == Interpolation::BezierChords;
    const glm::vec4 leave = key.handles.leaveTime * pieces_[index].perSecond;
    const glm::vec4 arrive = 1.0F + key.handles.arriveTime * pieces_[index].perSecond;
    glm::vec4 along(0.0F);
    for (int i = 0; i < 4; ++i) {
        if (i > 0 && leave[i] == leave[i - 1] && arrive[i] == arrive[i - 1]) {
            along[i] = along[i - 1];
        } else if (chords) {
            along[i] = BezierClock(leave[i], arrive[i]).chordAt(progress);
        } else {
            // A handle that reaches past the other key would make time run backwards.
            along[i] = BezierClock(std::clamp(leave[i], 0.0F, 1.0F), std::clamp(arrive[i], 0.0F, 1.0F))
                           .parameterAt(progress);
        }
    }
    if (!chords) {
        return cubic.at(along);
    }
    const glm::vec4 chord = glm::floor(along);
    const glm::vec4 from = cubic.at(chord * (1.0F / kBezierChords));
    const glm::vec4 to = cubic.at((chord + 1.0F) * (1.0F / kBezierChords));
    return from + (to - from) * (along - chord);
}

} // namespace bakestone
