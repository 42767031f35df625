#include "block/assets_data.hpp"
#include "block/open_packs.hpp"
#include "block/partial_assets.hpp"
#include "io/bestiary/kind_source.hpp"
#include "mobs/kind_reader.hpp"

#include <algorithm>
#include <tuple>

namespace bakestone {
namespace {

/// A look's textures and blocks are only sought when it is first drawn.
void drawEveryLook(const Species& species) {
    const std::unique_ptr<LivingEntityRenderer> renderer = species.makeRenderer();
    PoseStack poses;
    DrawList list;
    for (MobVariant& variant : species.variants()) {
        MobState mob{.values = std::move(variant.values)};
        renderer->render(mob, {.poses = poses, .list = list});
        mob.baby = species.hasBaby();
        renderer->render(mob, {.poses = poses, .list = list});
        list.clear();
    }
}

} // namespace

Result<std::vector<Diagnostic>> checkMobKinds(const PackSource& pack, const std::vector<PackSource>& bases,
                                              const Limits& limits) {
    std::vector<PackSource> sources = bases;
    sources.push_back(pack);
    const Result<std::shared_ptr<OpenPacks>> opened = OpenPacks::open(sources, {.limits = limits});
    if (!opened) {
        return fail(opened.error());
    }
    const PackStack& packs = (*opened)->packs;
    std::vector<ResourceId> ids;
    std::vector<std::string> files;
    for (const ResourceId& id : packs.ids(kKindFolder, ".json")) {
        if (const PackEntry* file = packs.find(id.file(kKindFolder, ".json")); file->pack == sources.size()) {
            ids.push_back(id);
            files.push_back(packs.nameOf(*file));
        }
    }
    if (ids.empty()) {
        return std::vector<Diagnostic>();
    }

    const Assets assets = catalogOf(*opened);
    const KindSource kinds(assets);
    for (const ResourceId& id : ids) {
        if (const auto species = kinds.find(id, assets)) {
            drawEveryLook(**species);
        } else {
            assets.diagnostics().add(species.error());
        }
    }
    std::vector<Diagnostic> faults = assets.diagnostics().list();
    std::erase_if(faults,
                  [&](const Diagnostic& fault) { return std::ranges::count(files, fault.file) == 0; });
    std::ranges::stable_sort(faults, {},
                             [](const Diagnostic& fault) { return std::tie(fault.file, fault.line); });
    return faults;
}

} // namespace bakestone
