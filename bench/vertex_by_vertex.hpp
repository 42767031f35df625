#pragma once

#include <bakestone/entity/living_entity_renderer.hpp>

#include <map>
#include <span>
#include <vector>

namespace bakestone::bench {

/// The game's way: for the body and again for each layer, a walk down the tree of parts with a stack of pose
/// and normal matrices, and every vertex transformed and written out at 36 bytes. It is handed its poses by
/// the same code as our side, and draws the same quads, but no item.
class VertexByVertex {
public:
    VertexByVertex(const Assets& assets, float partialTick)
        : itemTexture_(assets.atlas().texture()), partialTick_(partialTick) {}

    /// Borrows both.
    void add(LivingEntityRenderer& renderer, std::span<const MobState> mobs);
    /// All that were added.
    void render();

    [[nodiscard]] std::size_t bytes() const { return std::span(vertices_).size_bytes(); }
    [[nodiscard]] std::size_t quads() const { return vertices_.size() / 4; }

private:
    struct EntityVertex {
        glm::vec3 position;
        Color color;
        glm::vec2 uv;
        Color overlay;
        std::uint32_t light;
        std::array<std::int8_t, 4> normal;
    };

    struct Polygon {
        std::array<Vertex, 4> corners;
        glm::vec3 normal;
    };

    struct Part {
        std::vector<Polygon> polygons;
        std::vector<std::size_t> children;
    };

    /// One mesh as a tree, with only the parts that lead to something drawn.
    struct Model {
        Model(const Mesh& mesh, std::span<const BoneId> bones, const Skeleton& skeleton);

        std::vector<Part> parts; ///< By bone.
        std::vector<std::size_t> roots;
        std::size_t quads = 0;
    };

    struct Mob {
        LivingEntityRenderer* renderer = nullptr;
        const MobState* state = nullptr;
        std::size_t modelCount = 0;
    };

    void renderPart(const PosedMob& mob, const Model& model, std::size_t bone, glm::mat4 pose,
                    glm::mat3 normals);

    Texture itemTexture_;
    float partialTick_;
    std::map<std::pair<const void*, std::vector<BoneId>>, Model> models_;
    std::vector<Mob> mobs_;
    std::vector<const Model*> worn_; ///< Those of each mob in turn.
    std::vector<EntityVertex> vertices_;
    EntityVertex* next_ = nullptr;
};

} // namespace bakestone::bench
