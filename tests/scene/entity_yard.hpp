#pragma once

#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/scene/scenery.hpp>
#include <bakestone/terrain/memory_world.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace bakestone::test {

/// A small world whose entities are drawn into a list. Place its blocks before the first `draw`.
class EntityYard {
public:
    using Quad = std::array<Vertex, 4>;

    explicit EntityYard(const Files& pack = {})
        : assets(pack.empty() ? Assets::load().value()
                              : Assets::load({dir_.writeFolder("pack", pack)}).value()) {
        put({15, -16, 15}, "stone");
        put({-16, 15, -16}, "stone");
    }

    void put(const BlockPos& position, std::string_view state) {
        world.fill({position, position}, assets.state(state).value());
    }

    [[nodiscard]] static EntityRecord entity(const char* id, const glm::dvec3& position,
                                             std::string_view snbt) {
        return {id, position, Nbt::fromSnbt(snbt).value()};
    }

    /// Only those entities, and gives the bounds of what is drawn.
    WorldBox draw(const std::vector<EntityRecord>& entities, double seconds = 0.0) {
        if (!terrain_) {
            terrain_.emplace(assets, world).load(world.bounds());
        }
        Scenery scenery(*terrain_, options);
        scenery.add(entities);
        PoseStack poses;
        list.clear();
        scenery.render(camera, {poses, list}, seconds);
        undrawn = scenery.undrawn();
        return list.bounds();
    }
    WorldBox draw(const char* id, const glm::dvec3& position, std::string_view snbt, double seconds = 0.0) {
        return draw({entity(id, position, snbt)}, seconds);
    }

    [[nodiscard]] static std::vector<Quad> quadsOf(const Batch& batch) {
        std::vector<Quad> quads;
        std::ranges::transform(DrawList::flatten(batch), std::back_inserter(quads), unpackQuad);
        return quads;
    }

    /// The colour of the foremost texel on the line along -z through that point, and the light there.
    [[nodiscard]] std::pair<Color, Light> seenFromSouth(float x, float y) const {
        std::pair<Color, Light> seen{kTransparent, {}};
        float nearest = -1e9F;
        for (const Batch& batch : list.batches()) {
            for (const Quad& quad : quadsOf(batch)) {
                const glm::vec3 down = quad[1].position - quad[0].position;
                const glm::vec3 across = quad[3].position - quad[0].position;
                const glm::vec3 to = glm::vec3(x, y, quad[0].position.z) - quad[0].position;
                const glm::vec2 at(glm::dot(to, across) / glm::dot(across, across),
                                   glm::dot(to, down) / glm::dot(down, down));
                if (faceNormal(quad).z > 0.99F && glm::clamp(at, 0.0F, 1.0F) == at &&
                    quad[0].position.z > nearest) {
                    const Image& image = batch.material.texture.image();
                    const glm::vec2 uv =
                        quad[0].uv + (quad[3].uv - quad[0].uv) * at.x + (quad[1].uv - quad[0].uv) * at.y;
                    const glm::ivec2 texel(uv * glm::vec2(image.size()));
                    nearest = quad[0].position.z;
                    seen = {image.at(texel.x, texel.y), Light::fromPacked(quad[0].light)};
                }
            }
        }
        return seen;
    }

    [[nodiscard]] std::string faults() const { return report(assets.diagnostics()); }

private:
    TempDir dir_;

public:
    Assets assets;
    MemoryWorld world;
    SceneryOptions options;
    Camera camera = Camera::orthographic({0, 0, 40}, {0, 0, 0}, 20.0F, 1.0F);
    DrawList list;
    std::map<ResourceId, std::uint64_t> undrawn;

private:
    std::optional<Terrain> terrain_;
};

/// The largest difference between the corners of a box and those.
inline double boxGap(const WorldBox& box, const glm::dvec3& min, const glm::dvec3& max) {
    return std::max(gap(box.min, min), gap(box.max, max));
}

} // namespace bakestone::test
