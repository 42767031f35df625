#include "entity/hands.hpp"

#include "core/text.hpp"

#include <array>
#include <string>
#include <string_view>

namespace bakestone {
namespace {

/// The most telling first.
constexpr std::array<std::string_view, 6> kLimbWords = {"handitem", "item",     "hand",
                                                        "forearm",  "lowerarm", "arm"};

/// Whether `name` is the word with that side before or after it, in any spelling: "RightArm", "arm_r".
bool namesLimb(std::string_view name, std::string_view word, Arm arm) {
    std::string letters = lowerCase(name);
    std::erase_if(letters, [](char letter) {
        return letter == '_' || letter == '-' || letter == '.' || letter == ' ';
    });
    const std::size_t start = letters.find(word);
    if (start == std::string::npos) {
        return false;
    }
    letters.erase(start, word.size());
    const std::string_view side = arm == Arm::Right ? "right" : "left";
    return letters == side || letters == side.substr(0, 1);
}

/// The front edge of the bone's lowest end, or its pivot if it has no cubes.
glm::vec3 gripOf(const RigDefinition& rig, BoneId bone) {
    Box box;
    for (const BoneCube& placed : rig.cubes) {
        if (placed.bone == bone) {
            box.include(placed.cube.min);
            box.include(placed.cube.min + placed.cube.size);
        }
    }
    return box.empty() ? glm::vec3(0.0F) : glm::vec3(box.center().x, box.max.y, box.min.z);
}

} // namespace

std::optional<Hand> guessHand(const RigDefinition& rig, Arm arm) {
    for (const std::string_view word : kLimbWords) {
        for (const Locator& locator : rig.skeleton.locators()) {
            if (locator.bone != kNoBone && namesLimb(locator.name, word, arm)) {
                return Hand{locator.bone, locator.offset.position()};
            }
        }
        const std::span<const Bone> bones = rig.skeleton.bones();
        for (std::size_t index = 0; index < bones.size(); ++index) {
            if (namesLimb(bones[index].name, word, arm)) {
                const auto bone = static_cast<BoneId>(index);
                return Hand{bone, gripOf(rig, bone)};
            }
        }
    }
    return std::nullopt;
}

} // namespace bakestone
