#include "anim/molang_program.hpp"
#include "entity/dressing.hpp"
#include "io/bestiary/entity_data.hpp"
#include "io/bestiary/gear_layer.hpp"

#include <bakestone/core/precondition.hpp>

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

/// In place of a part's material.
constexpr std::uint32_t kPartNotDrawn = MaterialKey::kNone - 1;

Color scriptedColor(const RenderPass::ColorScript& script, Color color, MolangState& state) {
    const std::array channels = {&Color::r, &Color::g, &Color::b, &Color::a};
    for (std::size_t i = 0; i < script.size(); ++i) {
        if (script[i]) {
            const float unit = script[i]->evaluate(state, color.*channels[i] / 255.0F).number();
            color.*channels[i] =
                static_cast<std::uint8_t>(std::lround(std::clamp(unit, 0.0F, 1.0F) * 255.0F));
        }
    }
    return color;
}

} // namespace

/// Works on one mob at a time: `choose` evaluates its render controllers, and `draw` carries them out.
struct BedrockRenderer::Impl {
    /// One geometry, and what has been done with it for this mob.
    struct GeometryState {
        const BedrockShape* shape = nullptr;
        EntityModel* model = nullptr;
        std::unique_ptr<EntityModel> owned;
        bool posed = false;
        bool composed = false;
        std::size_t layers = 0;
    };

    /// A pass that shows something.
    struct Shown {
        const RenderPass* pass = nullptr;
        std::uint32_t geometry = 0;
        std::size_t firstPart = 0; ///< In `partMaterials`.
    };

    /// What all the layers of one pass share.
    struct PassShading {
        Shading shading;
        Color passColor;
        std::array<Color, 2> dyes;
        std::optional<UvMotion> uv;
    };

    Impl(const Assets& assets, const BedrockEntity& entity, EntityModel& defaultModel)
        : data(entity.data_), idle(entity), standIn(entity), geometries(data->shapes.size()) {
        geometries.front() = {&data->shape(0), &defaultModel};
        for (const CarriedBlock& carried : data->facts.blocks) {
            const Result<StateId> state = assets.state(carried.block.str());
            blocks.push_back(state ? assets.item(*state) : Item());
        }
    }

    ControllerPlayer& playerOf(const MobFrame& mob) {
        if (mob.state.controller != nullptr) {
            detail::precondition(
                mob.state.controller->graph() == data->graph,
                "the BedrockMob is of another kind than its renderer, or from before a reload");
            return *mob.state.controller;
        }
        const float partialTick = mob.age - static_cast<float>(mob.state.tickCount);
        standIn = idle;
        standIn.controller().molang().seed(static_cast<std::uint32_t>(mob.state.id));
        standIn.update(mob.state, 0.0F, partialTick);
        const float age = MolangValue(mob.age / kTicksPerSecond).number();
        standIn.update(mob.state, std::max(age, 0.0F), partialTick);
        return standIn.controller();
    }

    GeometryState& geometryAt(std::uint32_t index) {
        GeometryState& geometry = geometries[index];
        if (geometry.shape == nullptr) {
            geometry.shape = &data->shape(index);
            geometry.owned = std::make_unique<EntityModel>(geometry.shape->rig);
            geometry.model = geometry.owned.get();
        }
        return geometry;
    }

    GeometryState& posed(std::uint32_t index) {
        GeometryState& geometry = geometryAt(index);
        if (!std::exchange(geometry.posed, true)) {
            player->apply(geometry.model->pose(), geometry.shape->rig.clips());
        }
        return geometry;
    }

    void choosePass(std::size_t index) {
        MolangState& state = player->molang();
        const RenderPass& pass = data->passes[index];
        const std::uint32_t shape = pass.condition.evaluate(state) == MolangValue()
                                        ? MaterialKey::kNone
                                        : data->shapeNames.find(pass.geometry.evaluate(state));
        if (shape == MaterialKey::kNone) {
            return;
        }
        // Each list ends in what a bone gets that no rule fits.
        ruleValues.clear();
        for (const RenderPass::BoneRule& rule : pass.visibility) {
            ruleValues.push_back(rule.value.evaluate(state) != MolangValue() ? 1 : 0);
        }
        ruleValues.push_back(1);
        const std::size_t materials = ruleValues.size();
        for (const RenderPass::BoneRule& rule : pass.materials) {
            ruleValues.push_back(data->materialNames.find(rule.value.evaluate(state)));
        }
        ruleValues.push_back(MaterialKey::kNone);

        const std::size_t firstPart = partMaterials.size();
        bool any = false;
        for (const BedrockShape::PartRules& rules : geometryAt(shape).shape->rules[index]) {
            const bool visible = ruleValues[rules.visibility] != 0;
            partMaterials.push_back(visible ? ruleValues[materials + rules.material] : kPartNotDrawn);
            any |= visible;
        }
        if (any) {
            shown.push_back({&pass, shape, firstPart});
        }
    }

    /// Gives the geometry that entity layers and rays go by: the default one if it shows, and otherwise the
    /// first.
    std::uint32_t choose(const MobFrame& mob) {
        player = &playerOf(mob);
        MolangState& state = player->molang();
        const MolangFrame frame(state);
        const bool baby = state.get(data->isBaby).value_or(0) != MolangValue();
        scale = data->scriptedScale(state) * (baby ? data->facts.babySize : data->facts.adultSize);
        for (GeometryState& geometry : geometries) {
            geometry.posed = geometry.composed = false;
            geometry.layers = 0;
        }
        shown.clear();
        partMaterials.clear();
        for (std::size_t pass = 0; pass < data->passes.size(); ++pass) {
            choosePass(pass);
        }
        return shown.empty() || std::ranges::count(shown, 0U, &Shown::geometry) > 0 ? 0
                                                                                    : shown.front().geometry;
    }

    [[nodiscard]] PassShading shadingOf(const RenderPass& pass, const PosedMob& mob) const {
        MolangState& state = player->molang();
        PassShading shared{mob.shading};
        for (std::size_t i = 0; i < shared.dyes.size(); ++i) {
            const float rgb = state.get(data->dyes[i]).value_or(0).number();
            shared.dyes[i] =
                Color::fromRgb(static_cast<std::uint32_t>(std::clamp(rgb, 0.0F, float{0xFFFFFF})));
        }
        shared.dyes[0] = scriptedColor(pass.color, shared.dyes[0], state);
        shared.passColor = scriptedColor(pass.color, kWhite, state);
        Shading& shading = shared.shading;
        shading.overlay =
            scriptedColor(shading.overlay.a > 0 ? pass.hurtOverlay : pass.overlay, shading.overlay, state);
        shading.light = pass.ignoresLighting ? kFullBright : shading.light;
        const auto level = static_cast<std::uint8_t>(
            255.0F * std::clamp(pass.brightness.evaluate(state).number(), 0.0F, 1.0F));
        shading.tint = shading.tint * Color{level, level, level};
        if (pass.uv) {
            const auto both = [&](const std::array<Molang, 2>& axes) {
                return glm::vec2(axes[0].evaluate(state).number(), axes[1].evaluate(state).number());
            };
            shared.uv = {.scale = both(pass.uv->scale), .offset = glm::fract(both(pass.uv->offset))};
        }
        return shared;
    }

    /// Draws the parts in `matrices`. `beneath` is how many layers may lie in the same place already.
    void drawLayers(const GeometryState& geometry, std::span<const MaterialLayer> layers,
                    const PassShading& shared, std::size_t beneath, DrawList& list) {
        const bool dyed = std::ranges::any_of(
            layers, [](const MaterialLayer& layer) { return layer.dye != MaterialLayer::Dye::None; });
        for (const MaterialLayer& layer : layers) {
            const Color dye = layer.dye == MaterialLayer::Dye::None
                                  ? kWhite
                                  : shared.dyes[layer.dye == MaterialLayer::Dye::Second ? 1 : 0];
            Shading shading = shared.shading;
            shading.tint = shading.tint * (dyed ? dye.withAlpha(255) : shared.passColor);
            if (layer.dye == MaterialLayer::Dye::FirstUnlessWhite && dye.withAlpha(255) == kWhite) {
                continue;
            }
            material = layer.material;
            material.decal = beneath > 0;
            if (shared.uv) {
                material.uvMotion = *shared.uv;
                material.wrap = Wrap::Repeat;
            }
            if (material.blend == Blend::Additive) {
                shading.overlay = kTransparent;
            } else if (layer.fades && shading.tint.a < 255) {
                material.blend = Blend::Translucent;
            }
            // Opaque batches are drawn in no set order, so a third layer has to stand off from the second.
            const bool lifted = beneath++ > 1 && !material.isBlended();
            list.addInstance(lifted ? geometry.shape->lifted : geometry.shape->rig.meshes().front().mesh,
                             material, matrices, shading);
        }
    }

    /// Puts the parts that `picks` into `matrices`, and hides the rest.
    template <class Predicate>
    void gather(const GeometryState& geometry, Predicate picks) {
        const std::vector<BoneId>& bones = geometry.shape->rig.meshes().front().bones;
        matrices.resize(bones.size());
        for (std::size_t part = 0; part < bones.size(); ++part) {
            matrices[part] =
                picks(part) ? geometry.model->matrices()[indexOf(bones[part])] : PartMatrix::hidden();
        }
    }

    /// Draws the parts to which the host has given a texture of its own, and takes them out of `parts`.
    void drawRetextured(const GeometryState& geometry, std::span<std::uint32_t> parts,
                        const PassShading& shared, const MobState& mob, DrawList& list) {
        const std::vector<BoneId>& bones = geometry.shape->rig.meshes().front().bones;
        const auto drawWith = [&](const Texture& texture, std::optional<BoneId> only) {
            gather(geometry, [&](std::size_t part) {
                return only.value_or(bones[part]) == bones[part] &&
                       std::exchange(parts[part], kPartNotDrawn) != kPartNotDrawn;
            });
            const MaterialLayer layer{{.texture = texture, .cull = Cull::None}};
            drawLayers(geometry, std::span(&layer, 1), shared, 0, list);
        };
        for (const Outfit::Retexture& retexture : mob.outfit.retextures()) {
            drawWith(retexture.texture, sameBoneIn(geometry.shape->rig, mob.outfit.rig(), retexture.part));
        }
        if (mob.skin.texture) {
            drawWith(mob.skin.texture, std::nullopt);
        }
    }

    void draw(const Shown& each, const PosedMob& mob, const RenderContext& context) {
        GeometryState& geometry = posed(each.geometry);
        if (!std::exchange(geometry.composed, true)) {
            geometry.model->compose(context.poses.pose());
        }
        const PassShading shared = shadingOf(*each.pass, mob);
        const std::span parts =
            std::span(partMaterials).subspan(each.firstPart, geometry.shape->rules.front().size());
        if (geometry.model == &mob.model && geometry.layers == 0) {
            drawRetextured(geometry, parts, shared, mob.state, context.list);
        }
        MaterialKey key;
        for (std::size_t i = 0; i < std::min(key.textures.size(), each.pass->textures.size()); ++i) {
            key.textures[i] = data->textureNames.find(each.pass->textures[i].evaluate(player->molang()));
        }
        std::size_t most = 1;
        for (const std::uint32_t& next : parts) {
            if (next == kPartNotDrawn) {
                continue;
            }
            key.style = next;
            gather(geometry, [&](std::size_t part) {
                return parts[part] == key.style && std::exchange(parts[part], kPartNotDrawn) == key.style;
            });
            const MaterialCache::MaterialLayers layers = data->materialCache.layersOf(key);
            drawLayers(geometry, *layers, shared, geometry.layers, context.list);
            most = std::max(most, layers->size());
        }
        geometry.layers += most;
    }

    void drawBlock(const CarriedBlock& carried, const Item& block, const PosedMob& mob,
                   const RenderContext& context) const {
        const auto bone =
            carried.bone.empty() ? std::nullopt : mob.model.rig().skeleton().findBone(carried.bone);
        if (carried.when.evaluate(player->molang()) == MolangValue() || (!bone && !carried.bone.empty())) {
            return;
        }
        PoseStack& poses = context.poses;
        const auto scope = poses.scoped();
        if (bone) {
            poses.mulPose(mob.model.pose().matrixOf(*bone));
        } else {
            poses.translate(0.0F, kGroundLevel / kPixelsPerBlock, 0.0F);
        }
        poses.translate(carried.offset * glm::vec3(1.0F, -1.0F, 1.0F) / kPixelsPerBlock);
        poses.rotateY(glm::radians(carried.turn));
        poses.scale(-carried.scale, -carried.scale, carried.scale);
        mob.renderItem(block, ItemDisplayContext::None, context);
    }

    std::shared_ptr<const detail::BedrockEntityData> data;
    std::vector<Item> blocks; ///< For `EntityFacts::blocks`.
    BedrockMob idle;
    BedrockMob standIn; ///< For mobs that remember nothing.
    std::vector<GeometryState> geometries;

    ControllerPlayer* player = nullptr;
    glm::vec3 scale{1.0F};
    std::uint32_t body = 0;
    std::vector<Shown> shown;
    std::vector<std::uint32_t> partMaterials;
    std::vector<std::uint32_t> ruleValues;
    std::vector<PartMatrix> matrices;
    Material material;
};

BedrockRenderer::BedrockRenderer(const BedrockEntity& entity, float shadowRadius)
    : BedrockRenderer(entity.data_->assets.value(), entity, shadowRadius) {}

BedrockRenderer::BedrockRenderer(const Assets& assets, const BedrockEntity& entity, float shadowRadius)
    : LivingEntityRenderer(assets, entity.rig(), shadowRadius),
      impl_(std::make_unique<Impl>(assets, entity, model())) {
    setBabyRig(rig()); // A baby's size is the entity's own affair.
    addLayer<BedrockGearLayer>(rig());
}

BedrockRenderer::BedrockRenderer(BedrockRenderer&&) noexcept = default;
BedrockRenderer& BedrockRenderer::operator=(BedrockRenderer&&) noexcept = default;
BedrockRenderer::~BedrockRenderer() = default;

EntityModel& BedrockRenderer::startPose(const MobFrame& mob) {
    impl_->body = impl_->choose(mob);
    if (impl_->body == 0 && (mob.state.animation != nullptr || mob.state.pose != nullptr)) {
        impl_->geometries.front().posed = true;
        return LivingEntityRenderer::startPose(mob);
    }
    return *impl_->posed(impl_->body).model;
}

void BedrockRenderer::setupRotations(const MobFrame& mob, PoseStack& poses) const {
    LivingEntityRenderer::setupRotations(mob, poses);
    poses.scale(impl_->scale);
}

void BedrockRenderer::renderBody(const PosedMob& mob, const RenderContext& context) {
    const MolangFrame frame(impl_->player->molang());
    mob.model.compose(context.poses.pose());
    impl_->geometries[impl_->body].composed = true;
    context.list.beginGroup(context.poses.transformPoint({0.0F, 1.0F, 0.0F}));
    for (const Impl::Shown& each : impl_->shown) {
        impl_->draw(each, mob, context);
    }
    context.list.endGroup();
    for (std::size_t i = 0; i < impl_->blocks.size(); ++i) {
        impl_->drawBlock(impl_->data->facts.blocks[i], impl_->blocks[i], mob, context);
    }
    const Dressing dressing{mob.model.rig(), mob.model.pose(), mob.state.outfit};
    if (!dressing.isBare()) {
        dressing.render(context, mob.shading);
    }
}

} // namespace bakestone
