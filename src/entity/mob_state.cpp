#include <bakestone/entity/mob_state.hpp>

#include "anim/sincos.hpp"

#include <bakestone/block/reload.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

/// From `from` to `to` degrees, the short way round.
float turnBetween(float from, float to) {
    const float turn = to - from;
    return std::abs(turn) < 180.0F ? turn : turn - 360.0F * std::floor((turn + 180.0F) / 360.0F);
}

Stance stanceAt(const MobState& mob, float partialTick) {
    if (!mob.previous) {
        return {mob.position, mob.bodyYaw, mob.headYaw, mob.pitch};
    }
    const Stance& old = *mob.previous;
    return {old.position + (mob.position - old.position) * static_cast<double>(partialTick),
            old.bodyYaw + turnBetween(old.bodyYaw, mob.bodyYaw) * partialTick,
            old.headYaw + turnBetween(old.headYaw, mob.headYaw) * partialTick,
            old.pitch + (mob.pitch - old.pitch) * partialTick};
}

} // namespace

void WalkAnimation::tick(float distance) {
    previousSpeed = speed;
    speed += 0.4F * (std::min(4.0F * distance, 1.0F) - speed);
    position += speed;
}

void MobState::follow(Reload& reload) {
    reload.renew(mainHand);
    reload.renew(offHand);
    reload.renew(headItem);
    reload.renew(skin.texture);
    reload.renew(skin.cape);
}

void MobState::tick(const Stance& next) {
    const glm::dvec3 step = next.position - position;
    previous = Stance{position, bodyYaw, headYaw, pitch};
    position = next.position;
    bodyYaw = next.bodyYaw;
    headYaw = next.headYaw;
    pitch = next.pitch;
    walk.tick(static_cast<float>(std::hypot(step.x, step.z)));
    ++tickCount;
    hurtTime = std::max(hurtTime - 1, 0);
    deathTime += deathTime > 0 ? 1 : 0;
}

MobFrame::MobFrame(const MobState& mob, float partialTick)
    : state(mob), age(static_cast<float>(mob.tickCount) + partialTick) {
    const Stance stance = stanceAt(mob, partialTick);
    position = stance.position;
    bodyYaw = glm::radians(stance.bodyYaw);
    netHeadYaw = glm::radians(turnBetween(stance.bodyYaw, stance.headYaw));
    pitch = glm::radians(stance.pitch);

    if (mob.deathTime > 0) {
        deathTime = static_cast<float>(mob.deathTime - 1) + partialTick;
    } else if (!mob.riding) {
        const WalkAnimation& walk = mob.walk;
        const float oldSpeed = walk.previousSpeed.value_or(walk.speed);
        const float sinceTick = walk.previousSpeed ? walk.speed * (1.0F - partialTick) : 0.0F;
        walkSpeed = std::min(oldSpeed + (walk.speed - oldSpeed) * partialTick, 1.0F);
        walkPosition = (walk.position - sinceTick) * (mob.baby ? 3.0F : 1.0F);
    }
}

float MobFrame::stride() const {
    return walkSpeed * sinCos(0.6662F * walkPosition).cos;
}

float yawTowards(const glm::dvec3& from, const glm::dvec3& to) {
    return static_cast<float>(glm::degrees(std::atan2(from.x - to.x, to.z - from.z)));
}

} // namespace bakestone
