#pragma once

#include <bakestone/entity/rig_definition.hpp>

#include <vector>

namespace bakestone {

/// Converting a geometry from the old layout drops `bind_pose_rotation`, and some of the game's own files
/// have been through that: an animal's trunk stands on end, apart from its limbs. In a rig with no rotation
/// left in it, this lays down the cubes of each such bone, and gives the bones.
[[nodiscard]] std::vector<BoneId> restoreLostBindPoses(RigDefinition& rig);

} // namespace bakestone
