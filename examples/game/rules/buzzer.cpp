#include "game/rules/buzzer.hpp"

#include "game/kit/aim.hpp"
#include "game/kit/sight.hpp"

#include <algorithm>

namespace game {
namespace {

constexpr int kBuzzerHealth = 28;
constexpr double kFlightSpeed = 6.6;
constexpr double kWingStrength = 6.5;
constexpr float kBuzzerTurn = 9.0F; ///< Degrees a tick.
constexpr double kHoverHeight = 0.6;
constexpr double kClimbHeight = 2.4;

} // namespace

Buzzer::Buzzer(const glm::dvec3& perch)
    : Actor({.position = perch, .radius = 0.35, .height = 0.7, .mass = 0.5, .flies = true}, kBuzzerHealth),
      groundHeight_(perch.y) {}

void Buzzer::tick(Actor& prey, const Terrain& terrain) {
    if (!awake || !health.alive()) {
        body.flies = health.alive();
        move(terrain, mob.bodyYaw);
        return;
    }
    const float yaw = turnTowards(mob.bodyYaw, yawTowards(body.position, prey.body.position), kBuzzerTurn);
    body.steer(headingOf(yaw) * kFlightSpeed, kWingStrength);
    hover();
    move(terrain, yaw);

    chargeTicks_ = std::min(chargeTicks_ + 1, kRechargeTicks);
    if (canZap(prey, terrain)) {
        chargeTicks_ = 0;
        zapped.emit();
        prey.health.hurt({.points = kZapDamage, .impulse = headingOf(yaw) * 2.0});
    }
}

/// A damped spring holds its height, which it raises for a while to clear whatever it has flown into.
void Buzzer::hover() {
    climbTicks_ = body.blocked ? 10 : std::max(climbTicks_ - 1, 0);
    const double height = groundHeight_ + (climbTicks_ > 0 ? kClimbHeight : kHoverHeight);
    body.force.y += body.mass * (40.0 * (height - body.position.y) - 10.0 * body.velocity.y);
}

bool Buzzer::canZap(const Actor& prey, const Terrain& terrain) const {
    const glm::dvec3 gap = prey.body.center() - body.center();
    const double distance = glm::length(gap);
    const bool facing =
        glm::dot(gap, headingOf(mob.bodyYaw)) > distance * std::cos(glm::radians(kZapDegrees));
    return chargeTicks_ == kRechargeTicks && prey.health.alive() && distance < kZapRange && facing &&
           !blockBetween(terrain, body.center(), prey.body.center());
}

} // namespace game
