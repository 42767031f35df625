#pragma once

#include "mobs/kind_faults.hpp"

#include <bakestone/anim/skeleton.hpp>
#include <bakestone/entity/cube.hpp>

#include <optional>
#include <string>
#include <vector>

namespace bakestone {

/// One shape in a kind's file, with whatever it takes from others. In pixels and radians.
struct KindModel {
    struct Part {
        std::string name;
        std::string parent; ///< Empty for a top part.
        PartPose rest;
        std::vector<Cube> cubes;
    };

    struct Point {
        std::string name;
        std::string part; ///< Empty for one that stays still.
        PartPose offset;
    };

    /// Of the right arm; see `Hand`.
    struct Grip {
        glm::vec3 point{-1.0F, 10.0F, -2.0F};
        float shift = 0.0F;
        float itemScale = 1.0F;
        std::string part; ///< If there is one, it holds both items in place of the arms.
    };

    [[nodiscard]] const Part* findPart(std::string_view name) const;

    /// Whether the part is `top` or lies under it.
    [[nodiscard]] bool isUnder(const Part& part, std::string_view top) const;

    glm::vec2 textureSize{64.0F};
    float scale = 1.0F;
    std::vector<Part> parts;
    std::vector<Point> locators;
    std::optional<Grip> hands;
};

/// `base` is the model that `json` is "like", or an empty one.
[[nodiscard]] KindModel readKindModel(const JsonValue& json, KindModel base, const Limits& limits,
                                      KindFaults& faults);

} // namespace bakestone
