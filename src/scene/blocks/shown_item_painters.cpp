// Blocks that show the items they hold.

#include "scene/blocks/block_painters.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

/// An empty hand for an empty slot, and for an item that cannot be shown, which is reported.
Item shownItem(const Assets& assets, const NbtTag& saved, Canvas& canvas) {
    const ItemStack stack = ItemStack::read(assets, saved, faultsTo(canvas));
    Result<Item> item = stack.item(assets);
    if (!item) {
        canvas.fault(item.error().message);
        canvas.undrawn(stack.id);
        return {};
    }
    return std::move(*item);
}

template <std::size_t Slots>
std::array<Item, Slots> itemsBySlot(const Assets& assets, const NbtTag& list, Canvas& canvas) {
    std::array<Item, Slots> items;
    if (list && list.type() != NbtType::List) {
        canvas.fault("Items should be a list");
        return items;
    }
    std::array<NbtTag, Slots> stacks;
    for (const NbtTag& saved : list) {
        if (const auto slot = static_cast<std::size_t>(saved["Slot"].integer().value_or(0)); slot < Slots) {
            stacks[slot] = saved;
        } else {
            canvas.fault(fmt::format("an item's Slot should be from 0 to {}", Slots - 1));
        }
    }
    for (std::size_t slot = 0; slot < Slots; ++slot) {
        items[slot] = shownItem(assets, stacks[slot], canvas);
    }
    return items;
}

/// The heights that it spans when it is drawn at the origin.
glm::vec2 heightsOfItem(const Item& item, ItemDisplayContext display) {
    PoseStack poses;
    DrawList list;
    item.render(display, {poses, list});
    const WorldBox bounds = list.bounds();
    return bounds.empty() ? glm::vec2(0.0F) : glm::vec2(bounds.min.y, bounds.max.y);
}

class CampfirePainter final : public BlockPainter {
public:
    explicit CampfirePainter(const Assets& assets) : assets_(assets) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        const RenderContext& context = canvas.context();
        PoseStack& poses = context.poses;
        translateTo(context, glm::dvec3(block.position) + glm::dvec3(0.5, 115.0 / 256.0, 0.5));
        poses.rotateY(radiansFacedBy(block.block));
        for (const Item& item : itemsBySlot<4>(assets_, block.data["Items"], canvas)) {
            poses.pushPose();
            poses.rotateX(glm::radians(90.0F));
            poses.translate(-0.3125F, -0.3125F, 0.0F);
            poses.scale(0.375F);
            item.render(ItemDisplayContext::Fixed, context, {.light = block.light});
            poses.popPose();
            poses.rotateY(glm::radians(-90.0F));
        }
    }

private:
    const Assets& assets_;
};

class ShelfPainter final : public BlockPainter {
public:
    explicit ShelfPainter(const Assets& assets) : assets_(assets) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        constexpr float kSlotWidth = 0.3125F;
        const bool standing = block.data["align_items_to_bottom"].integer().value_or(0) != 0;
        const RenderContext& context = canvas.context();
        PoseStack& poses = context.poses;
        translateTo(context, glm::dvec3(block.position) + 0.5);
        poses.rotateY(radiansFacedBy(block.block));
        poses.translate(-kSlotWidth, standing ? -0.25F : 0.0F, -0.25F);
        for (const Item& item : itemsBySlot<3>(assets_, block.data["Items"], canvas)) {
            if (!item.empty()) {
                const glm::vec2 heights = heightsOfItem(item, ItemDisplayContext::OnShelf);
                const auto scope = poses.scoped();
                poses.scale(0.25F);
                poses.translate(0.0F, standing ? -heights.x : -(heights.x + heights.y) / 2.0F, 0.0F);
                item.render(ItemDisplayContext::OnShelf, context, {.light = block.light});
            }
            poses.translate(kSlotWidth, 0.0F, 0.0F);
        }
    }

private:
    const Assets& assets_;
};

class VaultPainter final : public BlockPainter {
public:
    explicit VaultPainter(const Assets& assets) : assets_(assets) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        Item item = shownItem(assets_, block.data["shared_data"]["display_item"], canvas);
        if (item.empty()) {
            return;
        }
        canvas.addMover(boxOfCell(block.position),
                        [item = std::move(item),
                         place = glm::dvec3(block.position) + glm::dvec3(0.5, 0.4, 0.5),
                         light = block.light](const MoverFrame& frame, const RenderContext& context) {
                            const auto scope = context.poses.scoped();
                            translateTo(context, place);
                            context.poses.rotateY(radiansSpun(frame.ticks, 10.0));
                            item.render(ItemDisplayContext::Ground, context, {.light = light});
                        });
    }

private:
    const Assets& assets_;
};

} // namespace

BlockPainterPtr makeCampfirePainter(const JsonValue& /*rule*/, Workshop& workshop) {
    return std::make_unique<CampfirePainter>(workshop.assets());
}

BlockPainterPtr makeShelfPainter(const JsonValue& /*rule*/, Workshop& workshop) {
    return std::make_unique<ShelfPainter>(workshop.assets());
}

BlockPainterPtr makeVaultPainter(const JsonValue& /*rule*/, Workshop& workshop) {
    return std::make_unique<VaultPainter>(workshop.assets());
}

} // namespace bakestone
