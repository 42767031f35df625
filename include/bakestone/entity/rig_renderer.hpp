#pragma once

#include <bakestone/entity/living_entity_renderer.hpp>

#include <optional>

namespace bakestone {

/// Draws any rig, such as one from a file, with items in whatever hands it has (see `Rig::hand`) and on a
/// part named "head". Clips move it through `MobState::animation`, and then that head follows the gaze.
class RigRenderer : public LivingEntityRenderer {
public:
    RigRenderer(const Assets& assets, const Rig& rig, float shadowRadius = 0.5F);

    /// From now on every mob turns its front to this point, whatever its yaw: give the camera's position in
    /// each frame, so that a flat character is never seen edge on. With nothing, they stand fixed again.
    void faceTowards(const std::optional<glm::dvec3>& eye) { eye_ = eye; }

protected:
    void setupAnim(const MobFrame& mob) override;
    void setupRotations(const MobFrame& mob, PoseStack& poses) const override;

private:
    std::optional<BoneId> head_;
    std::optional<glm::dvec3> eye_;
};

} // namespace bakestone
