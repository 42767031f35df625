#pragma once

#include <bakestone/core/render_context.hpp>
#include <bakestone/core/resource_id.hpp>

#include <cstdint>
#include <memory>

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

/// What an item's definition may ask about it. A plain value; the default is a new, unused item.
struct ItemState {
    bool glint = false;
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

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

} // namespace bakestone
