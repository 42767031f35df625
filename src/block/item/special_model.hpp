#pragma once

#include "block/unbaked_model.hpp"

#include <bakestone/block/item.hpp>

#include <glm/mat4x4.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace bakestone {

/// An item that the game draws in code, as the stand-in models that show the same.
struct SpecialModel {
    struct Piece {
        ResourceId model;
        glm::vec3 offset{0.0F}; ///< In blocks.
    };

    /// What of an item's state is painted on it.
    enum class Decoration : std::uint8_t { None, Banner, Shield, Pot, Skin };

    std::vector<Piece> pieces;
    TextureSlots textures;
    ResourceId tintedLike; ///< The block whose tints it takes, if any.
    Decoration decoration = Decoration::None;
    DyeColor baseColor = DyeColor::White; ///< Of a banner.

    /// Stand-ins stand in a block. The game's models have a space of their own, from which a definition's
    /// `transformation` brings them or, when it has none, `implied`.
    glm::mat4 toOwnSpace{1.0F};
    glm::mat4 implied{1.0F};

    [[nodiscard]] glm::mat4 placement(const Piece& piece,
                                      const std::optional<glm::mat4>& transformation) const;
};

/// The `model` of a special node. In its strings `*` stands for `wildcard`. A fault is reported, and gives
/// nothing.
[[nodiscard]] std::optional<SpecialModel> readSpecialModel(const JsonValue& json,
                                                           std::string_view wildcard = {});

} // namespace bakestone
