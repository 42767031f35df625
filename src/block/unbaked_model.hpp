#pragma once

#include "data/json.hpp"

#include <bakestone/block/face_bakery.hpp>
#include <bakestone/block/item.hpp>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bakestone {

struct PackEntry;
struct PartJoint;

/// One `display` entry, clamped as the game does.
struct ItemTransform {
    glm::vec3 rotation{0.0F};    ///< Degrees.
    glm::vec3 translation{0.0F}; ///< Blocks.
    glm::vec3 scale{1.0F};

    bool operator==(const ItemTransform&) const = default;
};

inline constexpr std::size_t kDisplayContextCount = static_cast<std::size_t>(ItemDisplayContext::OnShelf) + 1;

enum class GuiLight : std::uint8_t { Side, Front };

/// The value of a texture variable.
struct TextureSlot {
    /// One "#variable", or sprite ids: several when the picture has moved between game versions.
    std::vector<std::string> names;
    bool forceTranslucent = false;
    JsonValue source; ///< Where to report a fault.
};

using TextureSlots = std::map<std::string, TextureSlot, std::less<>>;

struct ModelFace {
    BlockElementFace face; ///< Its sprite is filled in when it is baked.
    std::string variable;  ///< Without its "#".
    std::optional<Direction> cullFace;
    JsonValue source;
};

struct ModelElement {
    BlockElement box;
    std::array<std::optional<ModelFace>, 6> faces; ///< By direction.
    std::shared_ptr<const PartJoint> joint;        ///< Null unless it is of `bakestone:parts`.

    /// Whether that side is baked: it has a face, and an area.
    [[nodiscard]] bool shows(Direction side) const;
};

/// A model file with everything that it inherits. Its `JsonValue`s last as long as its `ModelLoader`.
struct UnbakedModel {
    enum class Kind : std::uint8_t {
        Elements,
        Generated, ///< Descends from builtin/generated: its layers are to be extruded.
        Entity,    ///< Descends from builtin/entity: the game draws it in code.
        Broken,    ///< It or an ancestor is missing or unreadable, and that has been reported.
    };

    ResourceId id;
    const PackEntry* entry = nullptr; ///< Null when there is no such file.
    JsonDocument document;            ///< Its own file: `overrides`, which is not inherited, is there.
    const UnbakedModel* parent = nullptr;

    Kind kind = Kind::Elements;
    std::shared_ptr<const std::vector<ModelElement>> elements; ///< Null when no ancestor has any.
    TextureSlots textures;
    /// By `ItemDisplayContext`. A missing left hand is a copy of the right, not yet mirrored.
    std::array<ItemTransform, kDisplayContextCount> display{};
    GuiLight guiLight = GuiLight::Side;
    bool ambientOcclusion = true;
    std::optional<RenderLayer> renderType;

    /// Whether no pack has it, nor the game's code.
    [[nodiscard]] bool isMissing() const {
        return kind == Kind::Broken && entry == nullptr && id.path() != "builtin/missing";
    }
};

/// Lays what one file says over `model`, which holds what it inherits. With no `format` for the game's
/// version, it takes the keys of all.
void readModel(const JsonValue& root, std::optional<int> format, UnbakedModel& model);

[[nodiscard]] TextureSlot readTextureSlot(const JsonValue& value);

} // namespace bakestone
