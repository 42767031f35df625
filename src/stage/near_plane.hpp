#pragma once

#include "stage/build_survey.hpp"

#include <bakestone/core/camera.hpp>

namespace bakestone {

/// Whether some of the camera's rays may begin inside an opaque block. The ground has no faces from within,
/// so they then reach caves that no wall would let them.
[[nodiscard]] bool startsInsideGround(const Camera& camera, const World& world, const BuildSurvey& survey);

} // namespace bakestone
