// A mob of your own: a snail built from cubes, moved by code, with a layer that stands a lantern on its
// shell.
#include "common/check.hpp"
#include "common/photo.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/core/image_file.hpp>
#include <bakestone/entity/living_entity_renderer.hpp>
#include <bakestone/entity/rig_builder.hpp>

#include <array>
#include <cmath>
#include <utility>

using namespace bakestone;

namespace {

// In pixels, with +y down, the ground at y = 24 and the face towards -z. A box is the top left of its net on
// the texture, its lowest corner and its size.
Rig snailRig(const Texture& texture) {
    RigBuilder rig(texture, {64, 32});
    rig.addPart("foot", {0, 24, 0}).addBox({0, 0}, {-2, -2, -7}, {4, 2, 14});
    rig.addPart("shell", {0, 22, 1}).addBox({0, 16}, {-3, -8, -4}, {6, 8, 8});
    auto head = rig.addPart("head", {0, 22, -6}).addBox({40, 0}, {-2, -4, -2}, {4, 5, 4}, 0.1F);
    for (const auto& [name, x] : {std::pair("right_stalk", -1.5F), std::pair("left_stalk", 1.5F)}) {
        head.addChild(name, {x, -4, -1})
            .addBox({56, 0}, {-0.5F, -3, -0.5F}, {1, 3, 1})
            .addBox({56, 4}, {-1, -5, -1}, {2, 2, 2});
    }
    return rig.build();
}

// A layer draws after the body, starting from the mob's model space.
class LanternLayer : public EntityLayer {
public:
    LanternLayer(const ModelPart& shell, Item lantern) : shell_(shell), lantern_(std::move(lantern)) {}

    void render(const PosedMob& mob, const RenderContext& context) override {
        shell_.translateAndRotate(context.poses);
        context.poses.translate(0.0F, -0.875F, 0.0F); // in blocks, to the middle of the lantern's cell
        context.poses.scale(-0.75F, -0.75F, 0.75F);   // a block has +y up
        mob.renderItem(lantern_, ItemDisplayContext::None, context);
    }

private:
    ModelPart shell_;
    Item lantern_;
};

class SnailRenderer : public LivingEntityRenderer {
public:
    SnailRenderer(const Assets& assets, const Texture& texture)
        : LivingEntityRenderer(assets, snailRig(texture)) {
        addLayer<LanternLayer>(shell_, assets.item(assets.state("lantern").value()));
    }

protected:
    // The parts are at rest each time that this begins.
    void setupAnim(const MobFrame& mob) override {
        head_.yRot = mob.netHeadYaw;
        shell_.zRot = 0.15F * mob.stride();
        rightStalk_.zRot = -0.2F + 0.15F * std::sin(0.2F * mob.age);
        leftStalk_.zRot = 0.2F + 0.15F * std::cos(0.2F * mob.age);
    }

private:
    ModelPart head_ = part("head");
    ModelPart shell_ = part("shell");
    ModelPart rightStalk_ = part("right_stalk");
    ModelPart leftStalk_ = part("left_stalk");
};

void drawSnails() {
    const Assets assets = Assets::load().value();
    SnailRenderer renderer(assets, loadTexture(EXAMPLE_ART "/snail.png").value());
    const std::array snails = {
        MobState{.bodyYaw = 50, .headYaw = 20},
        MobState{
            .position = {1.2, 0, -0.3}, .bodyYaw = 70, .headYaw = 70, .tickCount = 9, .walk = {.speed = 1}},
        MobState{.position = {-1, 0, 0.3}, .bodyYaw = -50, .headYaw = -30, .tickCount = 20, .baby = true}};

    PoseStack poses;
    DrawList list;
    renderer.render(snails, {poses, list});
    photograph("custom_mob.png", {.target = {0.2, 0.45, 0}, .pitch = 0.25F, .distance = 3}, list);
    check(list.batches().size() == 2, "all snails take one draw call, and all lanterns another");

    const auto hit = renderer.pose(snails[0]).raycast({.origin = {0, 2, 0}, .direction = {0, -1, 0}});
    check(hit && hit->part == renderer.part("shell").id(), "a ray from above meets the shell");
}

} // namespace

int main() {
    return run(drawSnails);
}
