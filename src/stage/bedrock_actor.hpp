#pragma once

#include <bakestone/io/bedrock_mob.hpp>
#include <bakestone/stage/stage.hpp>

#include <optional>

namespace bakestone {

/// A clip that movement drives would stand still, so a mob that was given no stride plays it at this one.
inline constexpr float kShownStride = 0.6F;

/// A Bedrock mob that can be asked for at any time, in any order. Its controllers only run forwards, so it
/// lives again from the start to get to an earlier one.
class BedrockActor {
public:
    /// `clip`, if there is one, plays on top of its own.
    BedrockActor(const BedrockEntity& entity, const Posing& posing, const Clip& clip);

    /// Runs it up to `seconds`, and points `state` at it. The clocks of `state` must be at that time already.
    void moveTo(MobState& state, double seconds, float partialTick);

private:
    BedrockMob newborn_;
    BedrockMob mob_;
    double walkPosition_;
    std::optional<double> age_; ///< Of `mob_`, in seconds.
};

} // namespace bakestone
