#pragma once

#include <bakestone/stage/subject.hpp>

#include <span>

namespace bakestone {

/// The view that a subject chooses when a `Shot` does not.
struct DefaultView {
    float yawDegrees = 0.0F;
    float pitchDegrees = 0.0F;
    Projection projection = Projection::Perspective;
};

/// What must be in a picture.
struct Framed {
    std::span<const WorldBox> boxes;
    bool drawn = true;  ///< Every vertex that `Subject::render` adds, throughout the shot.
    bool meshes = true; ///< Every vertex of `Subject::terrain`.
};

/// The nearest camera that shows all that.
[[nodiscard]] OrbitCamera frameClosely(Subject& subject, const Shot& shot, const DefaultView& view,
                                       const Framed& framed = {});

/// A composed camera, with what the shot asks for changed. `composedAspect` is the picture that it was made
/// for: a narrower one takes in more height, so that the sides are not lost.
[[nodiscard]] OrbitCamera adaptedTo(const Shot& shot, OrbitCamera camera, float composedAspect);

} // namespace bakestone
