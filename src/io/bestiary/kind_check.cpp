#include "block/assets_data.hpp"
#include "block/open_packs.hpp"
#include "block/partial_assets.hpp"
#include "mobs/kind_reader.hpp"
#include "mobs/look_textures.hpp"
#include "mobs/look_words.hpp"
#include "mobs/saved_table.hpp"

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
        const std::vector<std::string> paths = (mob.baby ? layer.babyTexture : layer.texture).from(words);
        if (layer.draws != KindLayer::Draws::Model || layer.optional || paths.empty() ||
            !layer.when.holds(words) || (layer.unless && layer.unless->holds(words)) ||
            LookTextures(kind).find(paths) || !reported.insert(&layer).second) {
            continue;
        }
        const ResourceId texture(paths.front());
        Diagnostic fault = layer.source[mob.baby ? "baby_texture" : "texture"].fault(
            fmt::format("no pack has the texture {}:entity/{}", texture.nameSpace(), texture.path()));
        if (fault.file != kind.file && mob.baby) {
            continue; // Only the newest game has its babies' textures.
        }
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
    if (const KindLayer& body = detail::KindData::of(kind).layers.front(); !body.texture.given) {
        body.source.warn(R"(the body has no "texture", so it is drawn plain)");
    }
    std::set<const KindLayer*> reported;
    PoseStack poses;
    DrawList list;
    std::vector<MobVariant> looks = kind.variants();
    for (const MobValueInfo& value : kind.values()) {
        for (const std::string& choice : value.choices) {
            if (value.type == MobValueInfo::Type::Choice) {
                looks.emplace_back().values.set(value.name, choice);
            }
        }
    }
    for (const MobVariant& look : looks) {
        for (const bool baby : {false, true}) {
            const MobState mob{.baby = baby, .values = look.values};
            checkTextures(detail::KindData::of(kind), mob, reported);
            renderer->render(mob, {.poses = poses, .list = list});
        }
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
    const PackEntry* table = packs.find(kSavedTableFile);
    const bool hasTable = table != nullptr && table->pack == sources.size();
    if (ids.empty() && !hasTable) {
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
    if (hasTable) {
        // Its rules are read by each kind that has their values.
        files.push_back(packs.nameOf(*table));
        for (const ResourceId& id : MobKind::ids(assets)) {
            static_cast<void>(MobKind::load(assets, id));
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
