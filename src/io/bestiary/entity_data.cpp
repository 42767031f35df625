#include "io/bestiary/entity_data.hpp"

#include "io/bestiary/scripts.hpp"

#include <bakestone/entity/rig_definition.hpp>

#include <cmath>

namespace bakestone {
namespace {

/// In pixels.
constexpr float kCoatLift = 0.03F;

Mesh liftedMesh(const RigDefinition& rig, const PartMesh& own) {
    std::vector<BoneCube> cubes = rig.cubes;
    for (BoneCube& placed : cubes) {
        placed.cube.inflate += kCoatLift;
    }
    const PartMesh lifted = PartMesh::bake(cubes, rig.surfaces.front().textureSize);
    // A cube with no size draws nothing until it is inflated, and may give its bone a part.
    return lifted.bones == own.bones ? lifted.mesh : own.mesh;
}

BedrockShape bakeShape(const detail::BedrockEntityData& entity, std::size_t index) {
    RigDefinition definition = entity.shapes[index].definition;
    definition.clips = entity.graph.definition().clips;
    if (index > 0) {
        std::vector<Clip> clips;
        for (const Clip& clip : definition.clips.all()) {
            clips.emplace_back(clip.definition(), definition.skeleton, entity.names);
        }
        definition.clips = ClipSet(std::move(clips), entity.names);
    }
    // For whatever draws the rig or casts a ray at it without its render controllers.
    const MaterialCache::MaterialLayers layers =
        entity.materialCache.layersOf({0, {0, MaterialKey::kNone, MaterialKey::kNone}});
    if (!layers->empty()) {
        definition.surfaces.front().material = layers->front().material;
    }

    BedrockShape shape{Rig(std::move(definition))};
    shape.rules.resize(entity.passes.size());
    for (const PartMesh& mesh : shape.rig.meshes()) {
        shape.lifted = liftedMesh(shape.rig.definition(), mesh);
        for (std::size_t pass = 0; pass < entity.passes.size(); ++pass) {
            for (const BoneId bone : mesh.bones) {
                const std::string& name = shape.rig.skeleton()[bone].name;
                shape.rules[pass].push_back({ruleFor(entity.passes[pass].materials, name),
                                             ruleFor(entity.passes[pass].visibility, name)});
            }
        }
    }
    return shape;
}

} // namespace

const BedrockShape& detail::BedrockEntityData::shape(std::size_t index) const {
    const LazyShape& lazy = shapes[index];
    std::call_once(lazy.once, [&] { lazy.baked = bakeShape(*this, index); });
    return lazy.baked;
}

ControllerPlayer detail::BedrockEntityData::newborn() const {
    std::call_once(newbornOnce_, [&] {
        ControllerPlayer& player = newborn_.emplace(graph);
        for (const auto& [name, value] : facts.constants) {
            // A fish is not on the ground, however level it swims.
            if (value == MolangValue(0) && names.nameOf(name) == "query.is_on_ground") {
                player.molang().set(name, value);
            }
            player.molang().offer(name, value);
        }
        const MobState calm;
        for (long tick = std::lround(facts.age * kTicksPerSecond); tick > 0; --tick) {
            update(player, calm, 1.0F / kTicksPerSecond, 0.0F);
        }
    });
    return newborn_.value();
}

std::span<const FiredEvent> detail::BedrockEntityData::update(ControllerPlayer& player, const MobState& state,
                                                              float seconds, float partialTick) const {
    MolangState& molang = player.molang();
    feed.tell(state.values, molang);
    const auto held = [&](MolangName name) { return molang.get(name).value_or(0).number(); };

    const MobFrame frame(state, partialTick);
    const bool baby = molang.isPinned(isBaby) ? held(isBaby) != 0.0F : state.baby;
    MobMoment moment(frame);
    moment.partialTick = partialTick;
    moment.size = baby ? facts.babySize : facts.adultSize;
    if (molang.isPinned(moveSpeed)) { // One that is only told its speed still has to get somewhere.
        const float speed = held(moveSpeed);
        moment.stride = {speed, held(distanceMoved) + speed * seconds * static_cast<float>(kTicksPerSecond)};
    }
    feed.offer(moment, molang);
    if (!facts.formulas.empty()) {
        // They see the time that the player is about to reach.
        molang.set(MolangName::LifeTime, held(MolangName::LifeTime) + seconds);
        for (const auto& [name, formula] : facts.formulas) {
            molang.offer(name, formula.evaluate(molang));
        }
    }
    return player.update(seconds);
}

glm::vec3 detail::BedrockEntityData::scriptedScale(MolangState& state) const {
    const auto along = [&](std::size_t axis) { return axisScales[axis].evaluate(state).number(); };
    return glm::vec3(along(0), along(1), along(2)) * scale.evaluate(state).number();
}

const ResourceId& BedrockEntity::id() const {
    return data_->id;
}

const Rig& BedrockEntity::rig() const {
    return data_->shape(0).rig;
}

const AnimationGraph& BedrockEntity::graph() const {
    return data_->graph;
}

std::span<const std::string> BedrockEntity::queryNames() const {
    return data_->queryNames;
}

MolangName BedrockEntity::name(std::string_view text) const {
    return data_->names.add(spellInput(text));
}

std::span<const MobValueInfo> BedrockEntity::values() const {
    return data_->choices().values;
}

std::vector<MobVariant> BedrockEntity::variants() const {
    return data_->choices().variants;
}

} // namespace bakestone
