#pragma once

#include "game/kit/units.hpp"

#include <bakestone/core/follow_camera.hpp>

#include <algorithm>
#include <cmath>

namespace game {

/// The library's follow camera, set up to look north from above, with a shake on top.
class ChaseCamera {
public:
    void jumpTo(const glm::dvec3& hunter) { follower_.jumpTo(hunter + kAhead); }

    /// `blocks` is how far it swings at first.
    void shake(double blocks) { shake_ = std::max(shake_, blocks); }

    void update(const glm::dvec3& hunter, const glm::vec2& cursor, float seconds) {
        follower_.follow(hunter + kAhead, cursor, seconds);
        shake_ *= std::exp(-7.0 * seconds);
        time_ += seconds;
    }

    [[nodiscard]] const glm::dvec3& focus() const { return follower_.orbit.target; }

    /// Aim through this one, so that a shake does not spoil it.
    [[nodiscard]] Camera steady(float aspect) const { return follower_.camera(aspect); }

    [[nodiscard]] Camera shaken(float aspect) const {
        Camera camera = steady(aspect);
        camera.position += shake_ * glm::dvec3(std::sin(61.0 * time_), std::sin(47.0 * time_), 0.0);
        return camera;
    }

private:
    /// The way lies north, so a little more of that shows.
    static constexpr glm::dvec3 kAhead{0.0, 0.8, -0.6};

    FollowCamera follower_{
        .orbit = {.pitch = glm::radians(44.0F), .distance = 17.5F}, .lag = 0.18F, .lean = 3.5F};
    double shake_ = 0.0;
    double time_ = 0.0;
};

} // namespace game
