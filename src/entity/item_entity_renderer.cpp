#include <bakestone/entity/item_entity_renderer.hpp>

#include "entity/mob_maths.hpp"

#include <array>
#include <cmath>
#include <cstddef>

namespace bakestone {
namespace {

/// Each copy after the first shows once the stack has more than so many.
struct StackCopy {
    int beyond;
    glm::vec3 offset;
};

constexpr std::array<StackCopy, 5> kStackCopies = {{{0, {0.0F, 0.0F, 0.0F}},
                                                    {1, {0.07F, 0.04F, 0.05F}},
                                                    {16, {-0.06F, 0.07F, -0.05F}},
                                                    {32, {0.03F, 0.09F, 0.10F}},
                                                    {48, {-0.08F, 0.02F, -0.10F}}}};

/// Radians. No small multiple of it is near a whole turn, so neighbouring ids look unrelated.
constexpr float kGoldenAngle = 2.39996F;

} // namespace

void ItemEntityRenderer::render(const DroppedItem& drop, const RenderContext& context) const {
    const float age = static_cast<float>(drop.tickCount) + context.partialTick;
    const float phase = kGoldenAngle * static_cast<float>(drop.id % 1024);
    PoseStack& poses = context.poses;
    const auto scope = poses.scoped();
    poses.translate(context.list.relative(drop.position));
    poses.translate(0.0F, 0.225F + 0.1F * std::sin(age / 10.0F + phase), 0.0F);
    poses.rotateY(age / 20.0F + phase);
    if (drop.item.empty() || !isFinite(poses.pose())) {
        return;
    }

    const Shading shading{.light = context.lightAt(drop.position + glm::dvec3(0.0, 0.25, 0.0))};
    for (const StackCopy& copy : kStackCopies) {
        if (drop.count > copy.beyond) {
            const auto copyScope = poses.scoped();
            poses.translate(copy.offset);
            drop.item.render(ItemDisplayContext::Ground, context, shading);
        }
    }
    shadow_.render(drop.position, 0.15F, context);
}

void ItemEntityRenderer::render(const MovingBlock& block, const RenderContext& context) const {
    const glm::dvec3 center = block.position + glm::dvec3(0.0, 0.5 * block.scale, 0.0);
    PoseStack& poses = context.poses;
    const auto scope = poses.scoped();
    poses.translate(context.list.relative(center));
    poses.mulPose(block.rotation);
    poses.scale(block.scale);
    if (block.block.empty() || !isFinite(poses.pose())) {
        return;
    }
    block.block.render(ItemDisplayContext::None, context,
                       {.overlay = block.overlay, .light = context.lightAt(center)});
    shadow_.render(block.position, 0.5F * block.scale, context);
}

} // namespace bakestone
