#include <bakestone/io/bestiary.hpp>

#include "block/near_id.hpp"
#include "io/bestiary/bedrock_source.hpp"
#include "io/bestiary/kind_source.hpp"

#include <bakestone/entity/mob_kind.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace bakestone {

const MobValueInfo* Species::findValue(std::string_view name) const {
    const std::span<const MobValueInfo> all = values();
    const auto found = std::ranges::find(all, name, &MobValueInfo::name);
    return found != all.end() ? &*found : nullptr;
}

Result<void> Species::check(const MobValues& given) const {
    return checkMobValues(given, values());
}

struct Bestiary::Impl {
    explicit Impl(const Assets& loaded) : assets(loaded), bedrock(loaded), kinds(loaded) {}

    Assets assets;
    BedrockSource bedrock;
    KindSource kinds;
    /// Within one pack, an earlier one wins.
    std::array<const MobSource*, 2> sources{&bedrock, &kinds};
};

Bestiary::Bestiary(const Assets& assets) : impl_(std::make_shared<Impl>(assets)) {}

std::vector<ResourceId> Bestiary::ids() const {
    std::vector<ResourceId> all;
    for (const MobSource* source : impl_->sources) {
        const std::vector<ResourceId> more = source->ids();
        all.insert(all.end(), more.begin(), more.end());
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

Result<std::shared_ptr<const Species>> Bestiary::find(const ResourceId& id) const {
    return find(id, impl_->assets);
}

Result<std::shared_ptr<const Species>> Bestiary::find(const ResourceId& id, const Assets& assets) const {
    std::vector<const MobSource*> sources(impl_->sources.begin(), impl_->sources.end());
    std::erase_if(sources, [&](const MobSource* source) { return !source->packOf(id); });
    std::ranges::stable_sort(sources, std::greater(),
                             [&](const MobSource* source) { return source->packOf(id); });
    for (const MobSource* source : sources) {
        auto species = source->find(id, assets);
        if (species || source == sources.back()) {
            return species;
        }
        assets.diagnostics().add(species.error());
    }
    return fail("", fmt::format("no mob named \"{}\"{}", id.str(), didYouMeanMob(id, ids())));
}

Result<std::unique_ptr<LivingEntityRenderer>> Bestiary::makeRenderer(const ResourceId& id) const {
    return find(id).map(
        [](const std::shared_ptr<const Species>& species) { return species->makeRenderer(); });
}

bool Bestiary::isBedrock(const ResourceId& id) const {
    return impl_->bedrock.packOf(id).has_value();
}

Result<BedrockEntity> Bestiary::load(const ResourceId& id) const {
    if (!isBedrock(id)) {
        return fail("", fmt::format("no Bedrock pack has the mob \"{}\"{}", id.str(),
                                    didYouMeanMob(id, impl_->bedrock.ids())));
    }
    return impl_->bedrock.load(id);
}

} // namespace bakestone
