#include <bakestone/entity/mob_kind.hpp>

#include "block/assets_data.hpp"
#include "mobs/kind_reader.hpp"
#include "mobs/look_textures.hpp"
#include "mobs/look_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace bakestone {
namespace {

/// Each of `variants` once as it is, and once with every other setting of the value.
void vary(std::vector<MobVariant>& variants, const MobValueInfo& value, bool qualified) {
    const auto addWith = [&](std::size_t index, std::string word, const auto& setting) {
        MobVariant variant = variants[index];
        std::ranges::replace_if(word, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z'); }, '_');
        variant.name += (variant.name.empty() ? "" : "_") + word;
        variant.values.set(value.name, setting);
        variants.push_back(std::move(variant));
    };
    const std::size_t before = variants.size();
    for (std::size_t index = 0; index < before; ++index) {
        if (value.type == MobValueInfo::Type::Flag) {
            const bool isSet = value.defaultNumber != 0.0;
            addWith(index, (isSet ? "not_" : "") + value.name, isSet ? 0.0 : 1.0);
        }
        for (const std::string& word : value.choices) {
            if (word != value.defaultText) {
                const bool bare = !qualified && !word.empty() && !isDigit(word[0]) && word != "none";
                addWith(index, lowerCase(bare ? word : value.name + "_" + word), word);
            }
        }
    }
}

} // namespace

MobKind::MobKind(detail::KindData kind) : SharedHandle(std::move(kind)) {}

std::vector<ResourceId> MobKind::ids(const Assets& assets) {
    return AssetsData::of(assets).packs.ids(kKindFolder, ".json");
}

Result<MobKind> MobKind::load(const Assets& assets, const ResourceId& id) {
    const PackStack& packs = AssetsData::of(assets).packs;
    const std::size_t copies = packs.findAll(id.file(kKindFolder, ".json")).size();
    for (std::size_t copy = 0; copy < copies; ++copy) {
        Result<detail::KindData> kind = readKind(assets, id, copy);
        if (kind || copy + 1 == copies) {
            return std::move(kind).map(detail::KindData::wrap);
        }
        assets.diagnostics().add(kind.error());
    }
    return fail("", fmt::format("no mob named \"{}\"{}", id.str(), didYouMeanKind(packs, id)));
}

const ResourceId& MobKind::id() const {
    return data().id;
}

const Assets& MobKind::assets() const {
    return data().assets;
}

bool MobKind::hasBaby() const {
    return data().baby.has_value();
}

bool MobKind::hasTexture(const MobState& mob) const {
    const KindLayer& body = data().layers.front();
    const LookWords words = lookWordsOf(data(), mob, mob.skin);
    const std::vector<std::string> paths = body.texture.from(words);
    const LookTextures textures(data());
    return mob.skin.texture || paths.empty() || textures.find(paths) ||
           (mob.baby && textures.find(body.babyTexture.from(words)));
}

std::span<const MobValueInfo> MobKind::values() const {
    return data().values;
}

std::vector<MobVariant> MobKind::variants() const {
    std::vector<MobVariant> all(1);
    std::set<std::string> taken = {""};
    for (const std::vector<std::string>& group : data().variants) {
        std::vector<MobVariant> varied(1);
        for (const std::string& name : group) {
            // Only the first value's words go without its name: "black", but "markings_white".
            vary(varied, *data().findValue(name), &name != data().variants.front().data());
        }
        for (MobVariant& variant : varied) {
            if (taken.insert(variant.name).second) {
                all.push_back(std::move(variant));
            }
        }
    }
    return all;
}

Result<void> checkMobValues(const MobValues& values, std::span<const MobValueInfo> known) {
    for (const MobValues::Entry& entry : values.entries()) {
        if (const Result<std::string> word = wordOf(values, entry, known); !word) {
            return fail(word.error());
        }
    }
    return {};
}

} // namespace bakestone
