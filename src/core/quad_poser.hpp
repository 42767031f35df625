#pragma once

#include <bakestone/core/draw_list.hpp>

#include <glm/mat3x3.hpp>

namespace bakestone {

/// Does to quads on the CPU what the instancing shader does on the GPU.
class QuadPoser {
public:
    QuadPoser(const glm::mat4& pose, const Shading& shading);

    [[nodiscard]] QuadVertices operator()(const QuadVertices& quad) const;

private:
    glm::mat4 pose_;
    glm::mat3 normals_;
    Shading shading_;
    bool mirrors_;
};

} // namespace bakestone
