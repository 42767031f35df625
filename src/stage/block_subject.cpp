#include "block/assets_data.hpp"
#include "block/loose_model.hpp"
#include "block/partial_assets.hpp"
#include "scene/rehearsal.hpp"
#include "stage/framing.hpp"
#include "stage/near_names.hpp"
#include "stage/quad_dump.hpp"
#include "stage/subjects.hpp"
#include "stage/world_subject.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// The first variant of each part, as one model.
BakedModelPtr firstVariantsOf(const BakedBlock& block) {
    auto joined = std::make_shared<BakedModel>();
    const auto addList = [&](std::optional<Direction> cullFace) {
        for (const BakedBlock::Part& part : block.parts) {
            for (const BakedQuad& quad : part.variants.front().model->quads(cullFace)) {
                joined->add(quad, cullFace);
            }
        }
    };
    std::ranges::for_each(kDirections, addList);
    addList(std::nullopt);
    return joined;
}

/// Coral and kelp stand in water unless they are told not to, and it would hide them, so it is kept only for
/// a state that asks for it.
bool isDrained(const Assets& assets, StateId state) {
    const BakedBlock& block = assets.block(state);
    return block.fluid != Fluid::None && !block.parts.empty() &&
           assets.registry()->state(state).get("waterlogged") != "true";
}

/// The state of its cell, which for a drained block holds no fluid.
StateId holderOf(const Assets& assets, StateId state) {
    return isDrained(assets, state) ? assets.state("stone").value() : state;
}

/// Shown as `dump` has it, whatever a place would make of it.
MemoryWorld worldOfOne(const Assets& assets, StateId state) {
    const BakedBlock& block = assets.block(state);
    MemoryWorld world;
    if (const StateId holder = holderOf(assets, state); holder != state || block.variesByPosition) {
        world.setBlock({0, 0, 0}, holder, firstVariantsOf(block), block.tints);
    } else {
        world.setBlock({0, 0, 0}, state);
    }
    return world;
}

Result<Assets> assetsOfOne(const Assets& assets, StateId state) {
    return withSpritesFor(assets, [&](const Assets& trial) {
        lookUpPlacedBlock(trial, holderOf(trial, state));
        lookUpScenery(trial, worldOfOne(trial, state), {});
    });
}

/// A block alone in a world, so that it has its fluid, tint and shade as it would there.
class BlockSubject final : public WorldSubject {
public:
    BlockSubject(std::string name, const Assets& assets, StateId state, const StageOptions& options)
        : WorldSubject(std::move(name), assets, {.world = worldOfOne(assets, state)}, options),
          state_(state) {}

    OrbitCamera frame(const Shot& shot) override {
        // From the north-east, as an inventory shows it. The whole cell is shown, so a button stays small.
        const WorldBox cell{glm::dvec3(0.0), glm::dvec3(1.0)};
        return frameClosely(*this, shot, {135.0F, 30.0F, Projection::Isometric}, {.boxes = {&cell, 1}});
    }

    Result<std::string> dump(double /*seconds*/) override {
        QuadDump quads(assets().atlas());
        const BakedModelPtr model = firstVariantsOf(assets().block(state_));
        for (const Direction side : kDirections) {
            quads.add(model->quads(side), side);
        }
        quads.add(model->quads(std::nullopt), std::nullopt);
        return std::move(quads).line(name());
    }

private:
    StateId state_;
};

} // namespace

SubjectResult openBlock(std::string name, std::string_view state, const Assets& assets,
                        const StageOptions& options) {
    const Result<Assets> drawn =
        assets.state(state).and_then([&](StateId id) { return assetsOfOne(assets, id); });
    const Result<StateId> id =
        drawn.and_then([&](const Assets& loaded) { return namedBlock(state, loaded); });
    if (!id) {
        return fail(id.error());
    }
    return std::make_unique<BlockSubject>(std::move(name), *drawn, *id, options);
}

SubjectResult openModelFile(std::string name, const std::filesystem::path& file,
                            const StageOptions& options) {
    const LooseFile loose = looseFileAt(file);
    const Result<Assets> assets = loadForStage(options, loose);
    if (!assets) {
        return fail(assets.error());
    }
    const StateId state = assets->registry()->intern({loose.id});
    if (assets->block(state).shape.bounds.empty()) {
        assets->diagnostics().warn(name, "neither it nor its parents have a face to draw");
    }
    if (AssetsData::of(*assets).models.load(loose.modelId()).kind == UnbakedModel::Kind::Generated) {
        return openItem(std::move(name), loose.id.str(), *assets);
    }
    return assetsOfOne(*assets, state).map([&](const Assets& drawn) -> std::unique_ptr<Subject> {
        return std::make_unique<BlockSubject>(std::move(name), drawn, state, options);
    });
}

} // namespace bakestone
