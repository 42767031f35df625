#pragma once

#include "entity/wings.hpp"

#include <bakestone/entity/entity_layer.hpp>

#include <array>
#include <string_view>
#include <vector>

namespace bakestone {

/// One rigid piece of a suit of armour, in pixels.
struct ArmorPiece {
    std::string_view name; ///< As a kind's file has it.
    ArmorSlot slot;
    std::string_view part; ///< The wearer's, with which it turns.
    std::vector<Cube> cubes;
    glm::vec3 offset{0.0F}; ///< Of its own pivot from that part's.
};

/// Whose proportions a suit has.
enum class ArmorSize : std::uint8_t { Adult, Baby };

/// The game's usual suit. A baby's stays where the game has it, wherever the wearer's pivots are.
[[nodiscard]] std::vector<ArmorPiece> usualArmor(const Skeleton& wearer, ArmorSize size);

/// Draws `MobState::armor`, wings included, on one shape of wearer. It is baked when it is first worn.
class ArmorSuit : public EntityLayer {
public:
    /// `pieces` are those of `usualArmor`, changed as need be. `cape` is that of the renderer's own skin.
    ArmorSuit(Skeleton wearer, ArmorSize size, std::vector<ArmorPiece> pieces, Texture cape = {});

    void render(const PosedMob& mob, const RenderContext& context) override;

private:
    /// The pieces of one slot.
    struct Garment {
        struct Seat {
            BoneId bone;
            glm::vec3 offset; ///< In blocks.
        };

        Mesh mesh;
        Mesh inAdultTexture;     ///< A baby's, for packs that have no texture for one.
        std::vector<Seat> seats; ///< For each part of the meshes.
    };

    [[nodiscard]] Garment bake(ArmorSlot slot) const;
    void place(const Garment& garment, const PosedMob& mob, const glm::mat4& modelSpace);

    Skeleton wearer_;
    ArmorSize size_;
    std::vector<ArmorPiece> pieces_;
    std::array<std::optional<Garment>, 4> garments_;
    std::vector<PartMatrix> matrices_;
    Wings wings_;
};

} // namespace bakestone
