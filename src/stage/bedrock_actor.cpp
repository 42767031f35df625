#include "stage/bedrock_actor.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone {

BedrockActor::BedrockActor(const BedrockEntity& entity, const Posing& posing, const Clip& clip)
    : newborn_(entity, static_cast<std::uint32_t>(posing.entityId)), mob_(newborn_),
      walkPosition_(posing.walkPosition) {
    if (clip) {
        const ClipDefinition& definition = clip.definition();
        newborn_.controller().play(clip.name(),
                                   definition.loop == LoopMode::Once ? LoopMode::Hold : definition.loop);
        if (definition.timeUpdate && posing.walk == 0.0F) {
            newborn_.set("modified_move_speed", kShownStride);
        }
    }
}

void BedrockActor::moveTo(MobState& state, double seconds, float partialTick) {
    constexpr int kSettlingUpdates = 4; // A controller takes one transition in each.
    constexpr int kMostTicks = 1200;    // Whatever came before them is one long step.
    const auto updateAt = [&](double time, double step) {
        const double ticks = time * kTicksPerSecond;
        MobState earlier = state;
        earlier.tickCount = static_cast<int>(std::floor(ticks + 1e-6));
        earlier.walk.position = static_cast<float>(walkPosition_ + ticks * state.walk.speed);
        mob_.update(earlier, static_cast<float>(step));
    };
    seconds = std::max(seconds, 0.0);
    if (!age_ || seconds < *age_) {
        mob_ = newborn_;
        age_ = 0.0;
        for (int update = 0; update < kSettlingUpdates; ++update) {
            updateAt(0.0, 0.0);
        }
    }
    if (seconds > *age_) {
        const double lastTick = std::ceil(seconds * kTicksPerSecond - 1e-6) - 1.0;
        const double ticks =
            std::min<double>(lastTick - std::floor(*age_ * kTicksPerSecond + 1e-6), kMostTicks);
        for (int left = static_cast<int>(ticks); left-- > 0;) {
            const double time = (lastTick - left) / kTicksPerSecond;
            updateAt(time, time - *age_);
            age_ = time;
        }
        mob_.update(state, static_cast<float>(seconds - *age_), partialTick);
        age_ = seconds;
    }
    state.controller = &mob_.controller();
}

} // namespace bakestone
