#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/core/draw_list.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

struct PartJoint;

/// A block outside the terrain's mesh, shaded as it is inside: its `bakestone:parts` can move, and can wear
/// pictures that are not in the atlas. A plain value that keeps what it draws alive.
class PosableBlock {
public:
    /// `position` picks its variants.
    PosableBlock(const Assets& assets, StateId state, const BlockPos& position);

    /// Whether any part has a `motion`.
    [[nodiscard]] bool moves() const;
    /// The neighbour that must move with it, as the other half of a double chest does.
    [[nodiscard]] std::optional<Direction> partner() const { return partner_; }

    /// Gives the box parts that have that texture variable (no "#") another picture, laid out as their own
    /// is, and takes their tint away. False when there are none.
    bool wear(std::string_view variable, const Texture& picture);

    /// `pose` leads to the cell's low corner. At an amount of 0 it is the model that the terrain shows.
    void render(float amount, DrawList& list, const glm::mat4& pose, Light light) const;
    /// Only what `wear` has changed, at rest, to cover those faces in the terrain's mesh.
    void renderWorn(DrawList& list, const glm::mat4& pose, Light light) const;

private:
    struct Face {
        QuadVertices vertices{};
        Color tint;
        Color shade;         ///< At rest.
        bool shaded = false; ///< Its shade changes as it turns.
        bool worn = false;
        Material material;
        std::string variable;  ///< Empty unless it is a box part's.
        glm::vec2 uvMin{0.0F}; ///< Of its picture in `material`.
        glm::vec2 uvMax{1.0F};
        std::shared_ptr<const PartJoint> joint; ///< Null unless it moves.
        std::size_t model = 0;                  ///< Into `turns_`.
    };

    void addModel(const Assets& assets, const BakedBlock& block, const BakedModel& model);

    std::vector<Face> faces_;
    std::vector<glm::mat4> turns_; ///< From the sixteenths of each model to the block.
    glm::vec3 offset_{0.0F};
    std::uint8_t emission_ = 0;
    std::optional<Direction> partner_;
};

} // namespace bakestone
