#include "stage/quad_dump.hpp"

#include "stage/json_text.hpp"

#include <bakestone/block/face_bakery.hpp>

#include <fmt/format.h>

namespace bakestone {

void QuadDump::add(std::span<const BakedQuad> quads, std::optional<Direction> cullFace) {
    const std::string cull = cullFace ? fmt::format("\"{}\"", nameOf(*cullFace)) : "null";
    for (const BakedQuad& quad : quads) {
        const Sprite& sprite = atlas_->sprite(quad.sprite);
        const std::array<Vertex, 4> corners = quad.corners();
        const std::array<glm::vec2, 4> localUvs = FaceBakery::localUvs(quad, sprite);
        std::array<std::string, 4> positions;
        std::array<std::string, 4> uvs;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::vec3& at = corners[i].position;
            positions[i] = jsonNumbers(std::array{at.x, at.y, at.z});
            uvs[i] = jsonNumbers(std::array{localUvs[i].x, localUvs[i].y});
        }
        quads_.push_back(fmt::format(R"({{"texture":{},"cull":{},"tint":{},"pos":[{}],"uv":[{}]}})",
                                     jsonString(sprite.name.str()), cull, quad.tintIndex, jsonList(positions),
                                     jsonList(uvs)));
    }
}

std::string QuadDump::line(std::string_view subject) const {
    return fmt::format(R"({{"subject":{},"quads":[{}]}})", jsonString(subject), jsonList(quads_));
}

} // namespace bakestone
