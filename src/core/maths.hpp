#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace bakestone {

/// Never NaN, whatever it is given.
[[nodiscard]] inline glm::vec3 unitOrZero(const glm::vec3& vector) {
    const float length = glm::length(vector);
    return std::isnormal(length) ? vector / length : glm::vec3(0.0F);
}

} // namespace bakestone
