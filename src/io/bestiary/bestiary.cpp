#include <bakestone/io/bestiary.hpp>

#include "block/assets_data.hpp"
#include "io/bestiary/entity_data.hpp"

#include <bakestone/entity/mobs.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace bakestone {
namespace {

/// An id that differs only in its namespace is the likeliest to be meant.
std::string nearestMob(const ResourceId& id, const std::vector<ResourceId>& ids) {
    std::vector<std::string> names;
    for (const ResourceId& other : ids) {
        names.push_back(other.nameSpace() == "minecraft" ? std::string(other.path()) : other.str());
        if (other.path() == id.path()) {
            return "; did you mean " + names.back() + '?';
        }
    }
    return didYouMean(id.nameSpace() == "minecraft" ? id.path() : std::string_view(id.str()), names);
}

} // namespace

struct Bestiary::Impl {
    explicit Impl(const Assets& source) : assets(source), index(AssetsData::of(source).packs) {}

    Assets assets;
    BedrockIndex index;
    std::mutex mutex;
    /// Weakly, so that going through every mob holds only one at a time.
    std::map<ResourceId, std::weak_ptr<const detail::BedrockEntityData>> loaded;
};

Bestiary::Bestiary(const Assets& assets) : impl_(std::make_shared<Impl>(assets)) {}

std::vector<ResourceId> Bestiary::ids() const {
    std::vector<ResourceId> all = MobKind::ids(impl_->assets);
    std::erase_if(all, [&](const ResourceId& id) { return isBedrock(id); });
    for (const auto& [id, description] : impl_->index.entities) {
        all.push_back(id);
    }
    std::ranges::sort(all);
    return all;
}

bool Bestiary::isBedrock(const ResourceId& id) const {
    return impl_->index.entities.contains(lowerCase(id.str()));
}

Result<BedrockEntity> Bestiary::load(const ResourceId& id) const {
    const auto found = impl_->index.entities.find(lowerCase(id.str()));
    if (found == impl_->index.entities.end()) {
        return fail("", fmt::format("no Bedrock pack has the mob \"{}\"{}", id.str(),
                                    impl_->index.entities.empty() ? "" : nearestMob(id, ids())));
    }
    const std::scoped_lock lock(impl_->mutex);
    auto& known = impl_->loaded[found->first];
    if (auto alive = known.lock()) {
        return BedrockEntity(std::move(alive));
    }
    return readClientEntity(found->second, impl_->index, Severity::Warning)
        .map([&](const std::shared_ptr<detail::BedrockEntityData>& data) {
            data->assets = impl_->assets;
            known = data;
            return BedrockEntity(data);
        });
}

Result<std::unique_ptr<LivingEntityRenderer>> Bestiary::makeRenderer(const ResourceId& id) const {
    if (!isBedrock(id) &&
        (impl_->index.entities.empty() || std::ranges::count(MobKind::ids(impl_->assets), id) > 0)) {
        return makeMobRenderer(impl_->assets, id);
    }
    return load(id).map([](const BedrockEntity& entity) -> std::unique_ptr<LivingEntityRenderer> {
        return std::make_unique<BedrockRenderer>(entity);
    });
}

} // namespace bakestone
