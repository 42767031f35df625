#include "mobs/gaits/people/arm_poses.hpp"

#include "mobs/gaits/people/biped.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bakestone {

std::initializer_list<std::string_view> armPoseWords() {
    static const std::initializer_list<std::string_view> kWords = {
        "hold", "block", "spear", "bow", "crossbow", "load_crossbow", "spyglass", "horn", "brush"};
    return kWords;
}

Weapons::Weapons(const GaitSite& site) {
    constexpr std::string_view kSetting = "weapons";
    if (site.asked != nullptr) {
        site.asked->emplace_back(kSetting);
    }
    const JsonValue weapons = site.settings.isObject() ? site.settings[kSetting] : JsonValue();
    if (weapons && !weapons.isObject()) {
        weapons.error("\"weapons\" must be an object, with an arm pose for each item");
        return;
    }
    const auto words = armPoseWords();
    for (const JsonValue& weapon : weapons.children()) {
        const auto* const word = std::ranges::find(words, weapon.scalarText());
        if (word == words.end()) {
            weapon.error(fmt::format("an arm pose is one of {}", fmt::join(words, ", ")));
        } else {
            poses_.emplace_back(weapon.key(), static_cast<ArmPose>(word - words.begin()));
        }
    }
}

ArmPose Weapons::poseFor(const Item& item) const {
    for (const auto& [id, armPose] : poses_) {
        if (item.id() == id) {
            return armPose;
        }
    }
    return ArmPose::Hold;
}

float crossbowLoaded(const GaitNumber& given, const MobFrame& mob) {
    return std::clamp(given.given(mob).value_or(placeInCycle(mob.age, 35.0F) / 25.0F), 0.0F, 1.0F);
}

} // namespace bakestone
