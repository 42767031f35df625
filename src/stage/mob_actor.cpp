#include "stage/mob_actor.hpp"

#include <bakestone/anim/clip_definition.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {

MobActor::MobActor(MobState mob, const Posing& posing, const Species& species, const Rig& rig,
                   const Clip& clip)
    : mob_(std::move(mob)), walkPosition_(posing.walkPosition), pose_(rig.skeleton()),
      queries_(rig.clips().names()), feed_(queries_.names()) {
    if (const BedrockEntity* entity = species.bedrockEntity()) {
        bedrock_.emplace(*entity, posing, clip);
        queryNames_.assign(entity->queryNames().begin(), entity->queryNames().end());
        return;
    }
    clip_ = clip;
    const MolangNames& names = queries_.names();
    queries_.seed(static_cast<std::uint32_t>(posing.entityId));
    for (const MolangName input : clip_ ? clip_.inputs() : std::span<const MolangName>()) {
        if (input > MolangName::LifeTime && !names.nameOf(input).starts_with("temp.")) {
            queryNames_.emplace_back(names.nameOf(input));
        }
    }
    std::ranges::sort(queryNames_);
}

MobActor::Moment MobActor::at(double seconds) {
    // The nudge keeps a time that was made by dividing whole ticks from landing on the tick before.
    const double ticks = seconds * kTicksPerSecond;
    const double wholeTicks = std::floor(ticks + 1e-6);
    const auto partialTick = static_cast<float>(std::max(ticks - wholeTicks, 0.0));
    mob_.tickCount = static_cast<int>(wholeTicks);
    mob_.walk.position = static_cast<float>(walkPosition_ + ticks * mob_.walk.speed);
    if (clip_) {
        playClip(seconds, partialTick);
    } else if (bedrock_) {
        bedrock_->moveTo(mob_, seconds, partialTick);
    }
    return {mob_, partialTick};
}

void MobActor::playClip(double seconds, float partialTick) {
    const MobFrame frame(mob_, partialTick);
    MobMoment moment(frame);
    if (mob_.walk.speed == 0.0F) {
        moment.stride = {kShownStride,
                         static_cast<float>(walkPosition_ + seconds * kTicksPerSecond * kShownStride)};
    }
    MolangState queries = queries_;
    feed_.offer(moment, queries);
    queries.set(MolangName::LifeTime, seconds);
    // A clip that keeps its own clock takes the whole time as one step.
    queries.set(MolangName::DeltaTime, seconds);
    const std::optional<Molang>& clock = clip_.definition().timeUpdate;
    const float time = clock ? clock->evaluate(queries).number() : static_cast<float>(seconds);
    queries.set(MolangName::DeltaTime, 1.0 / kTicksPerSecond);
    pose_.reset();
    clip_.apply(pose_, time, queries);
    mob_.pose = &pose_;
}

bool MobActor::readsTheDifferenceTo(const MobState& other) const {
    const MobFrame own(mob_, 0.0F);
    const MobFrame others(other, 0.0F);
    return std::ranges::any_of(
        feed_.namesThatDiffer(MobMoment(own), MobMoment(others)), [&](MolangName name) {
            return std::ranges::binary_search(queryNames_, queries_.names().nameOf(name), std::less<>());
        });
}

} // namespace bakestone
