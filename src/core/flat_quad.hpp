#pragma once

#include <bakestone/core/material.hpp>
#include <bakestone/core/vertex.hpp>

#include <glm/vec4.hpp>

namespace bakestone {

/// A rectangle at z = 0. `edges` and `uv` are both left, top, right, bottom.
[[nodiscard]] inline QuadVertices flatQuad(const glm::vec4& edges, const glm::vec4& uv, Color color) {
    const auto corner = [&](int x, int y) {
        return Vertex{.position = {edges[x], edges[y], 0.0F}, .color = color, .uv = {uv[x], uv[y]}};
    };
    return packQuad({corner(0, 1), corner(0, 3), corner(2, 3), corner(2, 1)});
}

/// For text and panels, which lie in one plane and cover each other in the order drawn.
[[nodiscard]] inline Material flatMaterial(Texture texture = {}) {
    return {.texture = std::move(texture),
            .blend = Blend::Translucent,
            .alphaCutoff = 0.0F,
            .cull = Cull::None,
            .depth = Depth::Test,
            .lighting = Lighting::Unlit};
}

} // namespace bakestone
