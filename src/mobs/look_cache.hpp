#pragma once

#include "mobs/look.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>

namespace bakestone {

/// Finds each mob's look by a hash of all that it depends on, and makes those that are new.
class LookCache {
public:
    /// It borrows `kind`. `skin` is for mobs that have none of their own.
    LookCache(const detail::KindData& kind, PlayerSkin skin, std::span<const std::string_view> neededParts);

    [[nodiscard]] std::span<const std::string> boneNames() const { return maker_.boneNames(); }

    /// Valid until the next call.
    [[nodiscard]] const Look& of(const MobState& mob) {
        const std::uint64_t key = keyOf(mob);
        const Recent& recent = recent_[key >> kRecentShift];
        return recent.key == key && recent.look != nullptr ? *recent.look : find(key, mob);
    }

private:
    struct Recent {
        std::uint64_t key = 0;
        const Look* look = nullptr;
    };

    static constexpr unsigned kRecentShift = 56;

    [[nodiscard]] static std::uint64_t scrambled(std::uint64_t bits) {
        bits = (bits ^ (bits >> 32U)) * 0x9E3779B97F4A7C15;
        return (bits ^ (bits >> 29U)) * 0xBF58476D1CE4E5B9;
    }

    [[nodiscard]] std::uint64_t keyOf(const MobState& mob) const {
        std::uint64_t key = (mob.baby ? 1U : 0U) | (mob.aggressive ? 2U : 0U) | (mob.crouching ? 4U : 0U) |
                            (mob.riding ? 8U : 0U);
        key = key * 0x9E3779B97F4A7C15 + (mob.skin.texture ? keyOf(mob.skin) : 0);
        for (const MobValues::Entry& entry : mob.values.entries()) {
            // Of any other value only the name and type count, so that a wrong one is noticed once.
            const bool picks = std::ranges::find(picking_, entry.name) != picking_.end();
            const std::uint64_t setting =
                picks ? entry.word + std::bit_cast<std::uint64_t>(entry.number) : entry.word;
            key += scrambled(entry.name + std::rotl(setting, 17));
        }
        return key;
    }
    [[nodiscard]] static std::uint64_t keyOf(const PlayerSkin& skin);
    [[nodiscard]] const Look& find(std::uint64_t key, const MobState& mob);

    PlayerSkin skin_;
    LookMaker maker_;
    std::vector<std::uint64_t> picking_; ///< The names of the values that pick looks, hashed.
    std::array<Recent, std::size_t{1} << (64 - kRecentShift)> recent_;
    std::unordered_map<std::uint64_t, Look> looks_;
};

} // namespace bakestone
