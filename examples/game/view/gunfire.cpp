#include "game/view/gunfire.hpp"

#include "game/view/palette.hpp"

namespace game {
namespace {

constexpr double kFlashSeconds = 0.08;
constexpr float kArcTicks = 7.0F;

} // namespace

Gunfire::Gunfire(const Assets& assets)
    : bullet_(BeamStyle::tracer(assets)), slug_(bullet_), arc_(ArcStyle::electric(assets)),
      flash_(FlashStyle::muzzle(assets)) {
    // From so far above, the ready-made widths would be hard to see.
    bullet_.startWidth = 0.16F;
    bullet_.endWidth = 0.38F;
    arc_.beam.startWidth = arc_.beam.endWidth = 0.4F;
    slug_.endWidth = 0.6F;
    slug_.startColor = kChargeColor.withAlpha(0);
    slug_.glow = {.color = {0.4F, 0.7F, 1.0F}, .radius = 4.0F};
}

void Gunfire::addShot(const Shot& shot, const glm::dvec3& muzzle) {
    ++shots_;
    shotTime_ = time_;
    // A shot that ends beside the barrel has no room for one.
    if (const glm::dvec3 way = shot.end() - muzzle; glm::dot(way, shot.ray.direction) > 0.3) {
        tracers_.spawn(Tracer{.ray = {muzzle, glm::normalize(way)}, .distance = glm::length(way)});
    }
}

void Gunfire::update(float seconds) {
    time_ += seconds;
    for (Tracer& tracer : tracers_) {
        tracer.age += seconds;
        if (tracer.done()) {
            tracers_.release(tracer);
        }
    }
}

void Gunfire::render(const Round& round, const glm::dvec3& hunter, const Ray& muzzle,
                     const RenderContext& context) const {
    for (const Tracer& tracer : tracers_) {
        addBeam(context.list, round.hunter.gun == Gear::Thunderer ? slug_ : bullet_, tracer.tail(),
                tracer.head());
    }
    if (const double progress = (time_ - shotTime_) / kFlashSeconds; progress < 1.0) {
        addFlash(context.list, flash_, muzzle.origin, muzzle.direction, shots_, static_cast<float>(progress));
    }
    // An arc holds on to the buzzer and the hunter as they move.
    for (const Buzzer& buzzer : round.buzzers) {
        const float progress = (static_cast<float>(buzzer.ticksSinceZap()) + context.partialTick) / kArcTicks;
        if (progress < 1.0F && buzzer.health.alive()) {
            const MobFrame frame(buzzer.mob, context.partialTick);
            const glm::dvec3 prongs =
                frame.position + headingOf(glm::degrees(frame.bodyYaw)) * 0.6 + kUp * 0.3;
            addArc(context.list, arc_, prongs, hunter + kUp, buzzer.mob.id, time_,
                   1.0F - progress * progress);
        }
    }
}

} // namespace game
