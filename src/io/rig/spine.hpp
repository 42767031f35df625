#pragma once

#include "io/rig/companions.hpp"

#include <bakestone/core/color.hpp>

namespace bakestone {

/// A unit of the file becomes a pixel of model space, in the plane z = 0, and its origin lies on the ground.
[[nodiscard]] Result<RigDraft> readSpine(const JsonValue& root, const Companions& files,
                                         const RigOptions& options, const RigContext& context);

/// One member of `animations`. `events` is the file's list of their defaults.
[[nodiscard]] ClipDefinition readSpineAnimation(const JsonValue& source, const Skeleton& skeleton,
                                                const JsonValue& events, const RigContext& context);

/// From "rrggbb" or "rrggbbaa"; white if it is missing.
[[nodiscard]] Color readSpineColor(const JsonValue& source);

} // namespace bakestone
