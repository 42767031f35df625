#include "block/assets_data.hpp"
#include "block/open_packs.hpp"
#include "block/partial_assets.hpp"
#include "mobs/kind_reader.hpp"
#include "mobs/look_textures.hpp"
#include "mobs/look_words.hpp"

#include <bakestone/entity/mobs.hpp>
#include <bakestone/io/bestiary.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace bakestone {
namespace {

/// Each layer's first texture that no pack has. `reported` are the layers that have had theirs.
void checkTextures(const detail::KindData& kind, const MobState& mob, std::set<const KindLayer*>& reported) {
    const LookWords words = lookWordsOf(kind, mob, {});
    for (const KindLayer& layer : kind.layers) {
        const std::vector<std::string> paths = layer.texture.from(words);
        if (layer.draws != KindLayer::Draws::Model || layer.optional || paths.empty() ||
            !layer.when.holds(words) || (layer.unless && layer.unless->holds(words)) ||
            LookTextures(kind).find(paths) || !reported.insert(&layer).second) {
            continue;
        }
        const ResourceId texture(paths.front());
        Diagnostic fault = layer.source["texture"].fault(
            fmt::format("no pack has the texture {}:entity/{}", texture.nameSpace(), texture.path()));
        if (fault.file != kind.file) { // It is a parent's layer, which this file's values lead astray.
            fault.file = kind.file;
            fault.line = 0;
        }
        // The game's own may be in another version, or in none of these packs.
        fault.severity = texture.nameSpace() == "minecraft" ? Severity::Warning : Severity::Error;
        kind.assets.diagnostics().add(std::move(fault));
    }
}

/// Some faults only show when a look is first drawn.
void checkEveryLook(const MobKind& kind) {
    const std::unique_ptr<KindRenderer> renderer = makeMobRenderer(kind);
    std::set<const KindLayer*> reported;
    PoseStack poses;
    DrawList list;
    for (MobVariant& variant : kind.variants()) {
        MobState mob{.values = std::move(variant.values)};
        checkTextures(detail::KindData::of(kind), mob, reported);
        renderer->render(mob, {.poses = poses, .list = list});
        mob.baby = kind.hasBaby();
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
    for (const ResourceId& id : ids) {
        if (const Result<MobKind> kind = MobKind::load(assets, id)) {
            checkEveryLook(*kind);
        } else {
            assets.diagnostics().add(kind.error());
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
