#pragma once

#include "entity/mob_maths.hpp"

#include <bakestone/entity/rig_definition.hpp>

#include <string>
#include <vector>

namespace bakestone {

/// How an adult becomes the baby of packs that have no texture for one: each top part is moved, in pixels,
/// and then scaled about the model's origin.
struct Shrinking {
    [[nodiscard]] static Shrinking ofHumanoid() {
        return {.head = {"head"}, .headScale = 0.75F, .headOffset = {0, 16, 0}};
    }

    [[nodiscard]] RigDefinition operator()(RigDefinition adult) const;

    float scale = 0.5F;
    glm::vec3 offset{0.0F, kGroundLevel, 0.0F};
    std::vector<std::string> head;
    float headScale = 1.0F;
    glm::vec3 headOffset{0.0F};
};

} // namespace bakestone
