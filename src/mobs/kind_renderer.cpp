#include <bakestone/entity/kind_renderer.hpp>

#include "entity/dressing.hpp"
#include "mobs/look_cache.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bakestone {
namespace {

/// What the look of the mob that is being drawn holds and wears.
class LookLayers : public EntityLayer {
public:
    explicit LookLayers(const Look* const& look) : look_(look) {}

    void render(const PosedMob& mob, const RenderContext& context) override {
        if (look_->onlyHeadItem && mob.state.headItem.empty()) {
            return;
        }
        const glm::mat4 modelSpace = context.poses.pose();
        for (const std::shared_ptr<EntityLayer>& layer : look_->layers) {
            layer->render(mob, context);
            context.poses.setPose(modelSpace);
        }
    }

    bool translateToHeldItem(const PosedMob& mob, PoseStack& poses) const override {
        return std::ranges::any_of(look_->layers, [&](const std::shared_ptr<EntityLayer>& layer) {
            return layer->translateToHeldItem(mob, poses);
        });
    }

private:
    const Look* const& look_;
};

/// From the ground to the top of a rig at rest, in blocks.
float standingHeightOf(const Rig& rig) {
    float top = kModelHeight;
    for (const PartMesh& mesh : detail::RigData::of(rig).restMeshes) {
        top = std::min(top, mesh.mesh.partBounds().front().min.y);
    }
    return (kModelHeight - top) * rig.definition().scale;
}

Shading shadingOf(const Look::Pass& pass, Color tint, const Shading& mob) {
    if (!pass.ofFlesh) {
        return {.tint = tint, .light = mob.light};
    }
    return {mob.tint == kWhite ? tint : mob.tint * tint, mob.overlay, mob.light};
}

} // namespace

struct KindRenderer::Impl {
    Impl(MobKind from, const PlayerSkin& skin, std::span<const std::string_view> neededParts)
        : kind(std::move(from)), looks(data, skin, neededParts), look(&looks.of({})) {}

    /// Lying in a bed, or upside down.
    void turnOver(const MobFrame& mob, PoseStack& poses) const {
        const float size = mob.state.scale * (mob.state.baby ? 0.5F : 1.0F);
        const float height =
            data.height ? *data.height * size : standingHeightOf(*look->rig) * mob.state.scale;
        if (look->bedTurn) {
            poses.rotateY(*look->bedTurn);
            poses.translate((data.eyeHeight ? *data.eyeHeight * size : 0.85F * height) - 0.1F, 0.0F, 0.0F);
            poses.rotateZ(kQuarterTurn);
            poses.rotateY(3.0F * kQuarterTurn);
        } else {
            poses.translate(0.0F, height + 0.1F, 0.0F);
            poses.rotateZ(kHalfTurn);
        }
    }

    MobKind kind;
    const detail::KindData& data = detail::KindData::of(kind);
    LookCache looks;
    const Look* look; ///< Of the mob that was posed last.
    GaitShape shape;
    std::unique_ptr<Gait> gait;
};

KindRenderer::KindRenderer(const MobKind& kind, const Texture& texture)
    : KindRenderer(kind, PlayerSkin{texture}, {}) {}

KindRenderer::KindRenderer(const MobKind& kind, const PlayerSkin& skin,
                           std::initializer_list<std::string_view> neededParts)
    : KindRenderer(std::make_unique<Impl>(kind, skin, neededParts)) {}

KindRenderer::KindRenderer(std::unique_ptr<Impl> impl)
    : LivingEntityRenderer(impl->data.assets, *impl->look->rig, impl->data.shadow), impl_(std::move(impl)) {
    const detail::KindData& data = impl_->data;
    std::vector<MobValueInfo> values = data.values;
    impl_->gait = data.gait({.model = &model(),
                             .partNames = impl_->looks.boneNames(),
                             .shape = &impl_->shape,
                             .settings = data.gaitSettings,
                             .values = &values});
    setBabyRig(rig()); // So that no baby is halved again: each has a rig of its look's.
    setLeastBlockLight(data.bright ? kFullBright.block : 0);
    if (std::ranges::any_of(
            data.layers, [](const KindLayer& layer) { return layer.draws > KindLayer::Draws::Equipment; })) {
        addLayer<LookLayers>(impl_->look);
    }
}

KindRenderer::KindRenderer(KindRenderer&&) noexcept = default;
KindRenderer& KindRenderer::operator=(KindRenderer&&) noexcept = default;
KindRenderer::~KindRenderer() = default;

const MobKind& KindRenderer::kind() const {
    return impl_->kind;
}

const Rig& KindRenderer::rigFor(const MobState& mob) const {
    impl_->look = &impl_->looks.of(mob);
    return *impl_->look->rig;
}

const Texture& KindRenderer::textureFor(const MobState& mob) const {
    impl_->look = &impl_->looks.of(mob);
    return mob.skin.texture ? mob.skin.texture : impl_->look->body.material.texture;
}

EntityModel& KindRenderer::startPose(const MobFrame& mob) {
    const Look& look = impl_->looks.of(mob.state);
    impl_->look = &look;
    impl_->shape = look.shape;
    EntityModel& posed = startPoseAs(mob, *look.rig);
    posed.setCovers(look.covers);
    for (const BoneId bone : look.hidden) {
        posed.pose()[bone].visible = false;
    }
    return posed;
}

void KindRenderer::setupAnim(const MobFrame& mob) {
    if (impl_->look->upsideDown) [[unlikely]] {
        MobFrame flipped = mob;
        flipped.netHeadYaw = -mob.netHeadYaw;
        flipped.pitch = -mob.pitch;
        impl_->gait->pose(flipped);
    } else {
        impl_->gait->pose(mob);
    }
}

void KindRenderer::setupRotations(const MobFrame& mob, PoseStack& poses) const {
    const Look& look = *impl_->look;
    if (impl_->gait->place(mob, poses)) {
        // The flip and the lift that follow are undone, and the size is moved to the front.
        const float size = look.rig->definition().scale * mob.state.scale;
        poses.setPose(glm::mat4(glm::mat3(size)) * poses.pose());
        poses.translate(0.0F, kModelHeight, 0.0F);
        poses.scale(-1.0F / size, -1.0F / size, 1.0F / size);
        return;
    }
    if (!look.shaking && !look.upsideDown && !look.bedTurn && mob.deathTime == 0.0F) [[likely]] {
        LivingEntityRenderer::setupRotations(mob, poses);
    } else if (look.bedTurn && mob.deathTime == 0.0F) {
        impl_->turnOver(mob, poses);
    } else {
        const float shake =
            look.shaking ? glm::radians(0.4F * kHalfTurn * cosine(3.25F * std::floor(mob.age))) : 0.0F;
        poses.rotateY(kHalfTurn - mob.bodyYaw - shake);
        if (mob.deathTime > 0.0F) {
            poses.rotateZ(impl_->data.deathRoll * fallenShareOf(mob.deathTime));
        } else if (look.upsideDown) {
            impl_->turnOver(mob, poses);
        }
    }
    impl_->gait->lean(mob, poses);
}

void KindRenderer::renderBody(const PosedMob& mob, const RenderContext& context) {
    const Look& look = *impl_->look;
    EntityModel& posed = mob.model;
    const Outfit& outfit = mob.state.outfit;
    if (look.ordered) {
        context.list.beginGroup(context.poses.transformPoint({0.0F, 1.0F, 0.0F}));
    }

    // Most bodies take the mob's shading as it is, and a copy that is put together here stalls its reader.
    Shading own;
    const bool asTheMob = look.body.ofFlesh && look.body.tint == kWhite;
    const Shading& shading = asTheMob ? mob.shading : own = shadingOf(look.body, look.body.tint, mob.shading);
    if (look.body.mesh != nullptr &&
        (mob.state.skin.texture || look.blendedSkin || !outfit.retextures().empty())) {
        posed.render(context, shading, outfit,
                     mob.state.skin.texture ? mob.state.skin.texture : look.body.material.texture);
    } else {
        posed.compose(context.poses.pose());
        if (look.body.mesh != nullptr) {
            posed.draw(*look.body.mesh, look.body.material, shading, context.list);
        }
        if (const Dressing dressing{posed.rig(), posed.pose(), outfit}; !dressing.isBare()) {
            dressing.render(context, mob.shading);
        }
    }
    for (const Look::Pass& pass : look.passes) {
        const Color tint = impl_->gait->layerTint(pass.layer, mob, pass.tint);
        if (tint.a == 0) {
            continue;
        }
        if (pass.sway.x != 0.0F) [[unlikely]] {
            Material swayed = pass.material;
            swayed.uvMotion.offset.x = pass.sway.x * cosine(pass.sway.y * mob.age);
            posed.draw(*pass.mesh, swayed, shadingOf(pass, tint, mob.shading), context.list);
        } else {
            posed.draw(*pass.mesh, pass.material, shadingOf(pass, tint, mob.shading), context.list);
        }
    }

    if (look.ordered) {
        context.list.endGroup();
    }
}

float KindRenderer::whiteOverlay(const MobFrame& mob) const {
    return impl_->gait->whiteOverlay(mob);
}

float KindRenderer::shadowRadius(const MobFrame& mob) const {
    const bool unseen = impl_->look->body.mesh == nullptr && impl_->look->passes.empty();
    return unseen ? 0.0F : LivingEntityRenderer::shadowRadius(mob) * impl_->gait->shadowScale(mob);
}

} // namespace bakestone
