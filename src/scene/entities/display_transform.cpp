#include "scene/entities/display_transform.hpp"

#include <bakestone/core/pose_stack.hpp>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <cmath>

namespace bakestone {
namespace {

/// Of a scale, and of a translation in blocks.
constexpr double kLargestDisplayNumber = 4096.0;

/// Fills `out` from a list of just so many numbers that can be drawn.
bool readDisplayNumbers(const NbtTag& list, std::span<float> out) {
    if (list.listSize() != out.size()) {
        return false;
    }
    std::size_t at = 0;
    for (const NbtTag& element : list) {
        const std::optional<double> number = element.number();
        if (!number || std::abs(*number) > kLargestDisplayNumber) {
            return false;
        }
        out[at++] = static_cast<float>(*number);
    }
    return true;
}

std::optional<glm::vec3> displayVector(const NbtTag& list, float usual) {
    std::array<float, 3> numbers{usual, usual, usual};
    return !list || readDisplayNumbers(list, numbers) ? std::optional(glm::make_vec3(numbers.data()))
                                                      : std::nullopt;
}

/// A quaternion as x, y, z and w, or an angle in radians and an axis.
std::optional<glm::mat4> displayRotation(const NbtTag& rotation) {
    if (!rotation) {
        return glm::mat4(1.0F);
    }
    if (std::array<float, 4> parts{}; readDisplayNumbers(rotation, parts)) {
        const glm::quat turn(parts[3], parts[0], parts[1], parts[2]);
        return glm::mat4_cast(glm::normalize(turn));
    }
    const std::optional<double> angle = rotation["angle"].number();
    const std::optional<glm::vec3> axis = displayVector(rotation["axis"], 0.0F);
    if (!angle || !axis) {
        return std::nullopt;
    }
    if (glm::length(*axis) < 1e-6F) {
        return glm::mat4(1.0F);
    }
    const auto radians = static_cast<float>(std::remainder(*angle, glm::radians(360.0)));
    return glm::mat4_cast(glm::angleAxis(radians, glm::normalize(*axis)));
}

} // namespace

Result<glm::mat4> readDisplayTransform(const NbtTag& transformation) {
    const auto refuse = [](std::string_view part, std::string_view wanted) {
        return fail("", fmt::format("its {} is not {}, within {} of 0", part, wanted, kLargestDisplayNumber));
    };
    if (transformation && transformation.type() != NbtType::Compound) {
        std::array<float, 16> rows{};
        if (!readDisplayNumbers(transformation, rows)) {
            return refuse("transformation", "a compound or 16 numbers");
        }
        // The game divides by the last number, and ignores the rest of its row.
        glm::mat4 matrix = glm::transpose(glm::make_mat4(rows.data()));
        matrix /= std::abs(rows[15]) > 1e-3F ? rows[15] : 1.0F;
        matrix[0].w = matrix[1].w = matrix[2].w = 0.0F;
        matrix[3].w = 1.0F;
        return matrix;
    }
    const std::optional<glm::vec3> translation = displayVector(transformation["translation"], 0.0F);
    const std::optional<glm::vec3> scale = displayVector(transformation["scale"], 1.0F);
    const std::optional<glm::mat4> left = displayRotation(transformation["left_rotation"]);
    const std::optional<glm::mat4> right = displayRotation(transformation["right_rotation"]);
    if (!translation || !scale) {
        return refuse(translation ? "scale" : "translation", "3 numbers");
    }
    if (!left || !right) {
        return refuse(left ? "right_rotation" : "left_rotation", "4 numbers, or an angle and an axis");
    }
    PoseStack poses;
    poses.translate(*translation);
    poses.mulPose(*left);
    poses.scale(*scale);
    poses.mulPose(*right);
    return poses.pose();
}

} // namespace bakestone
