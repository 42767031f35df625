#include <bakestone/core/direction.hpp>

#include <glm/geometric.hpp>

namespace bakestone {

Direction nearestDirection(const glm::vec3& vector) {
    Direction nearest = Direction::Up;
    float largest = 0.0F;
    for (const Direction direction : kDirections) {
        if (const float along = glm::dot(vector, glm::vec3(offsetOf(direction))); along > largest) {
            largest = along;
            nearest = direction;
        }
    }
    return nearest;
}

std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, 6> kNames = {"down", "up", "north", "south", "west", "east"};
    return kNames[indexOf(direction)];
}

std::optional<Direction> parseDirection(std::string_view name) {
    for (const Direction direction : kDirections) {
        if (nameOf(direction) == name) {
            return direction;
        }
    }
    return std::nullopt;
}

} // namespace bakestone
