#include "core/text.hpp"
#include "stage/framing.hpp"
#include "stage/quad_dump.hpp"
#include "stage/subjects.hpp"
#include "stage/world_subject.hpp"

#include <algorithm>

namespace bakestone {
namespace {

MemoryWorld worldOfOne(StateId state) {
    MemoryWorld world;
    world.setBlock({0, 0, 0}, state);
    return world;
}

/// A block alone in a world, so that it has its fluid, tint and shade as it would there.
class BlockSubject final : public WorldSubject {
public:
    BlockSubject(std::string name, const Assets& assets, StateId state, const StageOptions& options)
        : WorldSubject(std::move(name), assets, worldOfOne(state), options), state_(state) {}

    OrbitCamera frame(const Shot& shot) override {
        // From the north-east, as an inventory shows it. The whole cell is shown, so a button stays small.
        return frameClosely(*this, shot, {135.0F, 30.0F, Projection::Isometric},
                            {glm::dvec3(0.0), glm::dvec3(1.0)});
    }

    Result<std::string> dump(double /*seconds*/) override {
        QuadDump quads(assets().atlas());
        for (const BakedBlock::Part& part : assets().block(state_).parts) {
            const BakedModel& model = *part.variants.front().model;
            for (const Direction side : kDirections) {
                quads.add(model.quads(side), side);
            }
            quads.add(model.quads(std::nullopt), std::nullopt);
        }
        return quads.line(name());
    }

private:
    StateId state_;
};

/// A state may carry properties that do not change its looks, so only a near miss is worth a word.
void warnOfMisspeltProperties(const std::string& subject, const BlockState& state, const Assets& assets) {
    std::vector<std::string> names;
    for (const BlockProperty& property : assets.properties(state.block)) {
        names.push_back(property.name);
    }
    for (const BlockState::Property& given : state.properties) {
        if (std::ranges::find(names, given.name) == names.end()) {
            if (const std::string suggestion = didYouMean(given.name, names); !suggestion.empty()) {
                assets.diagnostics().warn(subject, "the property " + given.name + " is ignored" + suggestion);
            }
        }
    }
}

} // namespace

SubjectResult openBlock(std::string name, std::string_view state, const Assets& assets,
                        const StageOptions& options) {
    const Result<StateId> id = assets.state(state);
    if (!id) {
        return fail(id.error());
    }
    if (!assets.block(*id).known) {
        return fail(name, "unknown block; pass a pack that has it");
    }
    warnOfMisspeltProperties(name, assets.registry()->state(*id), assets);
    return std::make_unique<BlockSubject>(std::move(name), assets, *id, options);
}

SubjectResult openModelFile(std::string name, const std::filesystem::path& file,
                            const StageOptions& options) {
    const Result<LooseModel> model = Assets::loadModel(file, options.packs, options.assets);
    if (!model) {
        return fail(model.error());
    }
    return std::make_unique<BlockSubject>(std::move(name), model->assets, model->block, options);
}

} // namespace bakestone
