#include "fuzz/targets/targets.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/entity/mobs.hpp>

namespace bakestone::fuzz {
namespace {

void drawKind(LivingEntityRenderer& renderer, const MobState& mob) {
    PoseStack poses;
    DrawList list;
    renderer.render(mob, {poses, list});
    for (const Batch& batch : list.batches()) {
        for (const QuadVertices& quad : DrawList::flatten(batch)) {
            expectFinite(quad);
        }
    }
}

/// The built-in pack without the pictures of its atlas, whose decoding would be nearly all of the time.
Result<Assets> kindAssets(std::map<std::string, std::string> files) {
    const PackSource blank = PackSource::fromMemory(
        "blank", {{"pack.mcmeta",
                   R"({"filter": {"block": [{"path": "^(textures|models|items|blockstates|atlases)/"}]}})"}});
    return Assets::load({blank, PackSource::fromMemory("pack", std::move(files))}, {.limits = kLimits});
}

} // namespace

bool runKind(std::string_view input) {
    const Result<Assets> assets = kindAssets({{"assets/fuzz/mob_kinds/a.json", std::string(input)},
                                              {"assets/fuzz/textures/entity/a.png", smallPicture()}});
    const Result<MobKind> kind = assets ? MobKind::load(*assets, "fuzz:a") : fail(assets.error());
    if (!kind) {
        return false;
    }
    const auto renderer = makeMobRenderer(*kind);
    for (const MobVariant& variant : kind->variants()) {
        drawKind(*renderer, {.tickCount = 30, .walk = {2.0F, 0.5F}, .values = variant.values});
    }
    MobState saved;
    kind->read(Nbt::fromSnbt("{Age:-1,A:-300,B:b,C:[{k:1.5}],equipment:{body:{id:red_carpet}}}").value(),
               saved);
    drawKind(*renderer, saved);
    return true;
}

bool runSavedMob(std::string_view input) {
    const Result<Nbt> entity = Nbt::fromSnbt(input, kLimits);
    const Result<Assets> assets = entity ? kindAssets({}) : fail(entity.error());
    const Result<MobKind> kind =
        assets ? MobKind::load(*assets, (*entity)["id"].text()) : fail(assets.error());
    if (!kind) {
        return false;
    }
    MobState mob;
    kind->read(*entity, mob);
    expect(checkMobValues(mob.values, kind->values()).has_value(),
           "a save sets only values that its kind has");
    drawKind(*makeMobRenderer(*kind), mob);
    return true;
}

} // namespace bakestone::fuzz
