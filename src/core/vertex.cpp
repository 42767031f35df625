#include <bakestone/core/vertex.hpp>

#include "core/maths.hpp"

#include <glm/common.hpp>

namespace bakestone {
namespace {

constexpr float kNormalScale = 127.0F;

} // namespace

std::uint32_t packNormal(const glm::vec3& unitNormal) {
    const glm::ivec3 steps(glm::round(glm::clamp(unitNormal, -1.0F, 1.0F) * kNormalScale));
    const glm::uvec3 bytes = glm::uvec3(steps) & 0xFFU;
    return bytes.x | bytes.y << 8U | bytes.z << 16U;
}

glm::vec3 unpackNormal(std::uint32_t packed) {
    return glm::vec3(static_cast<std::int8_t>(packed), static_cast<std::int8_t>(packed >> 8U),
                     static_cast<std::int8_t>(packed >> 16U)) /
           kNormalScale;
}

glm::vec3 faceNormal(const std::array<Vertex, 4>& corners) {
    return unitOrZero(
        glm::cross(corners[2].position - corners[0].position, corners[3].position - corners[1].position));
}

} // namespace bakestone
