#include "mobs/shrinking.hpp"

#include <algorithm>
#include <utility>

namespace bakestone {

RigDefinition Shrinking::operator()(RigDefinition adult) const {
    const Skeleton& skeleton = adult.skeleton;
    std::vector<Bone> bones(skeleton.bones().begin(), skeleton.bones().end());
    for (Bone& bone : bones) {
        if (bone.parent == kNoBone) {
            const bool isHead = std::ranges::count(head, bone.name) > 0;
            const float factor = isHead ? headScale : scale;
            bone.rest.setPos((bone.rest.position() + (isHead ? headOffset : offset)) * factor);
            bone.rest.setScale(bone.rest.scale() * factor);
        }
    }
    adult.skeleton = Skeleton(std::move(bones), {skeleton.locators().begin(), skeleton.locators().end()},
                              {skeleton.slots().begin(), skeleton.slots().end()});
    for (std::optional<Hand>& hand : adult.hands) {
        if (hand) {
            hand->shift *= scale;
        }
    }
    return adult;
}

} // namespace bakestone
