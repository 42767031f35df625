#pragma once

#include <bakestone/block/skin_source.hpp>
#include <bakestone/core/render_context.hpp>
#include <bakestone/core/resource_id.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace bakestone {

/// Where an item is shown, which picks its display transform and sometimes its model.
enum class ItemDisplayContext : std::uint8_t {
    None,
    ThirdPersonLeftHand,
    ThirdPersonRightHand,
    FirstPersonLeftHand,
    FirstPersonRightHand,
    Head,
    Gui,
    Ground,
    Fixed,
    OnShelf,
};

/// In the order of the game's numbers.
enum class DyeColor : std::uint8_t {
    White,
    Orange,
    Magenta,
    LightBlue,
    Yellow,
    Lime,
    Pink,
    Gray,
    LightGray,
    Cyan,
    Purple,
    Blue,
    Brown,
    Green,
    Red,
    Black,
};

/// One pattern on a banner or a shield.
struct BannerLayer {
    ResourceId pattern; ///< Such as "creeper": a picture in entity/banner/ and in entity/shield/.
    DyeColor color = DyeColor::White;

    bool operator==(const BannerLayer&) const = default;
};

struct ArmorTrim {
    ResourceId material; ///< Such as "gold".
    ResourceId pattern;  ///< Such as "sentry".

    bool operator==(const ArmorTrim&) const = default;
};

/// What an item's definition may ask about it. A plain value; the default is a new, unused item.
struct ItemState {
    /// Values that only a pack gives meaning to. The older `custom_model_data` number is `floats[0]`.
    struct CustomModelData {
        std::vector<float> floats;
        std::vector<bool> flags;
        std::vector<std::string> strings;
        std::vector<Color> colors;
    };

    bool glint = false; ///< Shimmers, as if enchanted. Some items, such as a nether star, do without it.

    int count = 1;
    int maxCount = 64;
    int damage = 0;
    int maxDamage = 0; ///< 0 for the item's own, if it has one.

    bool inUse = false;   ///< Being drawn, eaten or raised.
    int useTicks = 0;     ///< For how long it has been.
    int useTicksLeft = 0; ///< Until the use is over.

    /// Each replaces the default of the tint source of that name.
    std::optional<Color> dye;
    std::optional<Color> potionColor;
    std::optional<Color> fireworkColor;
    std::optional<Color> mapColor;
    std::optional<Color> teamColor;

    CustomModelData customModelData;

    /// Any other property, named as in `items/*.json`, with its value as text: {"trim_material", "gold"},
    /// {"fishing_rod/cast", "true"}, {"compass", "0.25"}, {"block_state/honey_level", "5"}.
    std::vector<std::pair<std::string, std::string>> properties;

    std::optional<bool> glintOverride; ///< Wins over `glint`, and over the item's own.
    ResourceId model;                  ///< The item whose definition draws it, if not its own: `item_model`.
    std::optional<ArmorTrim> trim;

    std::optional<DyeColor> baseColor;    ///< Of a shield. A banner's is in its id.
    std::vector<BannerLayer> patterns;    ///< Of a banner or shield, the lowest first. The first 16 show.
    std::array<ResourceId, 4> sherds;     ///< Of a pot: items for its back, left, right and front, or empty.
    std::optional<PlayerProfile> profile; ///< Of a player's head.
};

/// An item or block in one state, ready to hold; `Assets::item` makes it. A cheap, immutable handle that
/// keeps what it draws alive and may be shared by threads. The default is an empty hand.
class Item {
public:
    Item() = default;

    [[nodiscard]] bool empty() const { return data_ == nullptr; }
    /// Empty for an empty hand.
    [[nodiscard]] const ResourceId& id() const;

    /// Adds it to the list as mesh instances: at the top of the pose stack, then its display transform, then
    /// centred on the origin. An empty hand adds nothing.
    void render(ItemDisplayContext display, const RenderContext& context, const Shading& shading = {}) const;

    /// What `render` draws there, in the space of a block (0..1), before the display transform. Tints are
    /// already in the vertex colours.
    [[nodiscard]] std::vector<BakedQuad> quads(ItemDisplayContext display) const;

    /// `Environment::lightDirections` for its inventory icon: `ItemDisplayContext::Gui` at the identity pose,
    /// before an orthographic camera that looks along -z with +y up and shows -0.5..0.5. A cube's top, left
    /// and right faces come out at 1.0, 0.65 and 0.40, and a flat item at full brightness.
    [[nodiscard]] std::array<glm::vec3, 2> guiLights() const;

private:
    friend class ItemLibrary;
    struct Data;

    explicit Item(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

} // namespace bakestone
