#include "mobs/look_cache.hpp"

#include <utility>

namespace bakestone {

LookCache::LookCache(const detail::KindData& kind, PlayerSkin skin,
                     std::span<const std::string_view> neededParts)
    : skin_(std::move(skin)), maker_(kind, neededParts, skin_.cape) {
    for (const MobValueInfo& value : kind.values) {
        if (std::ranges::count(kind.lookValues, value.name) > 0) {
            picking_.push_back(MobValueName(value.name).hash());
        }
    }
}

std::uint64_t LookCache::keyOf(const PlayerSkin& skin) {
    const glm::ivec2 size = skin.texture.image().size();
    const float proportions = static_cast<float>(size.y) / static_cast<float>(size.x);
    return scrambled(std::uint64_t{std::bit_cast<std::uint32_t>(proportions)} << 3U | 4U |
                     (skin.arms == ArmWidth::Slim ? 2U : 0U) | (skin.translucent ? 1U : 0U));
}

const Look& LookCache::find(std::uint64_t key, const MobState& mob) {
    constexpr std::size_t kMostLooks = 8192; // A dye or a block can have any number of settings.
    auto known = looks_.find(key);
    if (known == looks_.end()) {
        if (looks_.size() >= kMostLooks) {
            looks_.clear();
            recent_ = {};
        }
        known = looks_.emplace(key, maker_.make(mob, mob.skin.texture ? mob.skin : skin_)).first;
    }
    recent_[key >> kRecentShift] = {key, &known->second};
    return known->second;
}

} // namespace bakestone
