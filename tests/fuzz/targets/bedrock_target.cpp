#include "fuzz/targets/targets.hpp"

#include <bakestone/io/bestiary.hpp>

namespace bakestone::fuzz {
namespace {

void liveAWhile(const BedrockEntity& entity) {
    BedrockRenderer renderer(entity);
    BedrockMob mob(entity);
    MobState state{.walk = {2.0F, 0.5F}, .controller = &mob.controller()};
    PoseStack poses;
    DrawList list;
    for (const float value : {0.0F, 1.0F, -2.5F}) {
        mob.update(state, value * value);
        renderer.render(state, {poses, list});
        for (const std::string& name : entity.queryNames()) {
            mob.set(name, value + 1.0F);
        }
    }
    renderer.render(MobState{.tickCount = 30, .baby = true}, {poses, list});
    for (const Batch& batch : list.batches()) {
        for (const QuadVertices& quad : DrawList::flatten(batch)) {
            expectFinite(quad);
        }
    }
}

} // namespace

bool runBedrock(std::string_view input) {
    const PackSource pack = PackSource::fromMemory("pack", filesOf(input));
    // It hides the built-in art, whose decoding would be nearly all of the time.
    const PackSource blank =
        PackSource::fromMemory("blank", {{"pack.mcmeta", R"({"filter": {"block": [{}]}})"}});
    const bool checked = checkBedrockPack(pack, {blank}, kLimits).has_value();
    const Result<Assets> assets = Assets::load({blank, pack}, {.limits = kLimits});
    if (!checked || !assets) {
        return false;
    }
    const Bestiary bestiary(*assets);
    bool drawn = false;
    for (const ResourceId& id : bestiary.ids()) {
        if (const Result<BedrockEntity> entity = bestiary.load(id)) {
            liveAWhile(*entity);
            drawn = true;
        }
    }
    return drawn;
}

} // namespace bakestone::fuzz
