#pragma once

#include "anim/skeleton_data.hpp"

#include <span>

namespace bakestone {

/// `part` under `parent`, with the axes of `root` at the size that `parent` has in place of the parent's own.
[[nodiscard]] glm::mat4 turnedInModelSpace(const glm::mat4& root, const glm::mat4& parent, PartPose part);

/// `Pose::compose`. A processor that has fused multiplies rounds a little less.
void composeBones(const detail::SkeletonData& skeleton, std::span<const PartPose> parts,
                  const glm::mat4& root, std::span<PartMatrix> out);

} // namespace bakestone
