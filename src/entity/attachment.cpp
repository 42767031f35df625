#include <bakestone/entity/attachment.hpp>

#include <bakestone/core/pose_stack.hpp>

namespace bakestone {

glm::mat4 Attachment::matrix() const {
    PoseStack poses;
    poses.translate(position);
    poses.rotateZ(glm::radians(degrees));
    poses.rotateY(glm::radians(tilt.y));
    poses.rotateX(glm::radians(tilt.x));
    poses.scale(scale);
    return poses.pose();
}

RegionCorners Attachment::corners() const {
    const auto& region = std::get<Region>(content);
    const glm::mat4 toSlot = matrix();
    RegionCorners placed = region.shape;
    for (glm::vec2& corner : placed) {
        corner = toSlot * glm::vec4(corner * region.size, 0.0F, 1.0F);
    }
    return placed;
}

Skin& Skin::add(const Skin& other) {
    const std::vector<Entry> added = other.entries; // `other` may be this skin.
    entries.insert(entries.end(), added.begin(), added.end());
    return *this;
}

} // namespace bakestone
