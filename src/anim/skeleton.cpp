#include <bakestone/anim/skeleton.hpp>

#include "anim/letter_case.hpp"
#include "anim/sincos.hpp"
#include "anim/skeleton_data.hpp"

#include <bakestone/core/precondition.hpp>

#include <algorithm>
#include <utility>

namespace bakestone {
namespace {

template <class Id, class Named>
std::optional<Id> findNamed(std::span<const Named> list, std::string_view name) {
    auto found = std::ranges::find(list, name, &Named::name);
    if (found == list.end()) {
        found = std::ranges::find_if(list,
                                     [&](const Named& each) { return equalsIgnoringCase(each.name, name); });
    }
    return found == list.end() ? std::nullopt : std::optional(static_cast<Id>(found - list.begin()));
}

bool idsAreInRange(const detail::SkeletonData& data) {
    const auto known = [&](BoneId bone) { return bone == kNoBone || indexOf(bone) < data.bones.size(); };
    return std::max({data.bones.size(), data.locators.size(), data.slots.size()}) <= Skeleton::kMaxCount &&
           std::ranges::all_of(data.locators, known, &Locator::bone) &&
           std::ranges::all_of(data.slots, [&](const Slot& slot) {
               return slot.locator ? indexOf(*slot.locator) < data.locators.size() : known(slot.bone);
           });
}

detail::SkeletonData withRestPose(detail::SkeletonData data) {
    detail::precondition(idsAreInRange(data),
                         "a skeleton is too large, or names a bone or locator that it lacks");
    for (const Bone& bone : data.bones) {
        detail::precondition(bone.parent == kNoBone || indexOf(bone.parent) < data.links.size(),
                             "a bone must come after its parent");
        const glm::mat4 local = bone.rest.matrix();
        data.links.push_back({local, bone.parent, local == glm::mat4(1.0F)});
        data.restParts.push_back(bone.rest);
    }
    for (Slot& slot : data.slots) {
        if (slot.locator) {
            slot.bone = data.locators[indexOf(*slot.locator)].bone;
        }
        data.restSlots.push_back({AttachmentKey(slot.attachment), slot.color});
    }
    return data;
}

} // namespace

glm::mat4 PartPose::matrix() const {
    // Most parts turn about one axis or none.
    const auto turnOf = [](float radians) { return radians == 0.0F ? SinCos{0.0F, 1.0F} : sinCos(radians); };
    const SinCos aboutX = turnOf(xRot);
    const SinCos aboutY = turnOf(yRot);
    const SinCos aboutZ = turnOf(zRot);
    // Each axis is scaled and turned about x and y, and then by this about z.
    const auto turned = [&](float across, float up, float depth) {
        return glm::vec4(across * aboutZ.cos - up * aboutZ.sin, across * aboutZ.sin + up * aboutZ.cos, depth,
                         0.0F);
    };
    const float yAxisZ = yScale * aboutX.sin;
    const float zAxisZ = zScale * aboutX.cos;
    return {turned(xScale * aboutY.cos, 0.0F, 0.0F - xScale * aboutY.sin),
            turned(yAxisZ * aboutY.sin, yScale * aboutX.cos, yAxisZ * aboutY.cos),
            turned(zAxisZ * aboutY.sin, 0.0F - zScale * aboutX.sin, zAxisZ * aboutY.cos),
            glm::vec4(position() / kPixelsPerBlock, 1.0F)};
}

Skeleton::Skeleton(std::vector<Bone> bones, std::vector<Locator> locators, std::vector<Slot> slots)
    : SharedHandle(withRestPose({std::move(bones), std::move(locators), std::move(slots)})) {}

std::span<const Bone> Skeleton::bones() const {
    return data().bones;
}

std::span<const Locator> Skeleton::locators() const {
    return data().locators;
}

std::span<const Slot> Skeleton::slots() const {
    return data().slots;
}

std::optional<BoneId> Skeleton::findBone(std::string_view name) const {
    return findNamed<BoneId>(bones(), name);
}

std::optional<LocatorId> Skeleton::findLocator(std::string_view name) const {
    return findNamed<LocatorId>(locators(), name);
}

std::optional<SlotId> Skeleton::findSlot(std::string_view name) const {
    return findNamed<SlotId>(slots(), name);
}

} // namespace bakestone
