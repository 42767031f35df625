#pragma once

#include <bakestone/core/glm.hpp>
#include <bakestone/core/precondition.hpp>

#include <glm/ext/quaternion_float.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <cstddef>
#include <vector>

namespace bakestone {

/// The matrix that takes normals through `pose`: the inverse transpose, scaled to keep volume, so that a
/// uniform scale leaves it alone. Normals need normalising after a non-uniform scale.
[[nodiscard]] glm::mat3 normalMatrix(const glm::mat4& pose);

/// A stack of transforms, from the space of the thing being drawn to that of its `DrawList`.
///
/// Every call multiplies on the right, so the last call is the first to act on a vertex. Lengths are in
/// blocks, angles in radians, and rotations right-handed. One thread at a time.
class PoseStack {
public:
    /// Pushes when made and pops when it ends.
    class [[nodiscard]] Scope {
    public:
        explicit Scope(PoseStack& poses) : poses_(poses) { poses_.pushPose(); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        // NOLINTNEXTLINE(bugprone-exception-escape): a pop too many inside it ends the program
        ~Scope() { poses_.popPose(); }

    private:
        PoseStack& poses_;
    };

    /// Saves the current transform, for `popPose` to bring back.
    void pushPose() { saved_.push_back(pose_); }

    void popPose() {
        detail::precondition(!saved_.empty(), "popPose without pushPose");
        pose_ = saved_.back();
        saved_.pop_back();
    }

    /// `const auto scope = poses.scoped();` undoes everything after it at the end of the block.
    Scope scoped() { return Scope(*this); }

    /// How many pushes have not been popped.
    [[nodiscard]] std::size_t depth() const { return saved_.size(); }

    void translate(float x, float y, float z) { pose_[3] += pose_[0] * x + pose_[1] * y + pose_[2] * z; }
    void translate(const glm::vec3& offset) { translate(offset.x, offset.y, offset.z); }

    /// Factors may differ and may be negative.
    void scale(float x, float y, float z) {
        pose_[0] *= x;
        pose_[1] *= y;
        pose_[2] *= z;
    }
    void scale(const glm::vec3& factors) { scale(factors.x, factors.y, factors.z); }
    void scale(float factor) { scale(factor, factor, factor); }

    void rotateX(float radians) { turn(pose_[1], pose_[2], radians); }
    void rotateY(float radians) { turn(pose_[2], pose_[0], radians); }
    void rotateZ(float radians) { turn(pose_[0], pose_[1], radians); }

    /// `rotation` must be of unit length.
    void mulPose(const glm::quat& rotation);
    void mulPose(const glm::mat4& transform);

    /// Replaces the current transform. Saved ones stay.
    void setPose(const glm::mat4& pose) { pose_ = pose; }

    [[nodiscard]] const glm::mat4& pose() const { return pose_; }

    /// Worked out from the pose when asked for, so the two never disagree.
    [[nodiscard]] glm::mat3 normal() const { return normalMatrix(pose_); }

    [[nodiscard]] glm::vec3 transformPoint(const glm::vec3& point) const {
        return {pose_ * glm::vec4(point, 1.0F)};
    }

    /// Of unit length, or zero when the pose flattens the surface to a line.
    [[nodiscard]] glm::vec3 transformNormal(const glm::vec3& direction) const;

private:
    /// Turns the axis `from` towards the axis `to`.
    static void turn(glm::vec4& from, glm::vec4& to, float radians) {
        const float sine = std::sin(radians);
        const float cosine = std::cos(radians);
        const glm::vec4 turned = from * cosine + to * sine;
        to = to * cosine - from * sine;
        from = turned;
    }

    glm::mat4 pose_{1.0F};
    std::vector<glm::mat4> saved_;
};

} // namespace bakestone
