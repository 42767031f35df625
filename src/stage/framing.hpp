#pragma once

#include <bakestone/stage/subject.hpp>

namespace bakestone {

/// The view that a subject chooses when a `Shot` does not.
struct DefaultView {
    float yawDegrees = 0.0F;
    float pitchDegrees = 0.0F;
    Projection projection = Projection::Perspective;
};

/// The nearest camera that shows every vertex of the subject, and `alsoShown`, throughout the shot.
[[nodiscard]] OrbitCamera frameClosely(Subject& subject, const Shot& shot, const DefaultView& view,
                                       const WorldBox& alsoShown = {});

/// A composed camera, with what the shot asks for changed. `composedAspect` is the picture that it was made
/// for: a narrower one takes in more height, so that the sides are not lost.
[[nodiscard]] OrbitCamera adaptedTo(const Shot& shot, OrbitCamera camera, float composedAspect);

} // namespace bakestone
