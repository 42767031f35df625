#pragma once

#include <bakestone/io/bedrock_mob.hpp>
#include <bakestone/stage/stage.hpp>

#include <optional>

namespace bakestone {

/// A Bedrock mob that can be asked for at any time, in any order. Its controllers only run forwards, so it
/// lives again from the start to get to an earlier one.
class BedrockActor {
public:
    /// Takes the queries of `posing`, and warns of those that the mob never reads. `clip`, if there is one,
    /// plays on top of its own.
    BedrockActor(const BedrockEntity& entity, const Posing& posing, const Clip& clip,
                 Diagnostics& diagnostics);

    /// Runs it up to `seconds`, and points `state` at it. The clocks of `state` must be at that time already.
    void moveTo(MobState& state, double seconds, float partialTick);

    [[nodiscard]] const BedrockEntity& entity() const { return entity_; }

private:
    BedrockEntity entity_;
    BedrockMob newborn_;
    BedrockMob mob_;
    std::optional<double> age_; ///< Of `mob_`, in seconds.
};

} // namespace bakestone
