#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace game {

enum class Sound : std::uint8_t {
    Rifle,
    Repeater,
    Thunderer,
    HitEarth,
    HitWater,
    HitPlant,
    HitWood,
    HitStone,
    HitMetal,
    HitCreature,
    Crumble,
    Zap,
    Throw,
    Glass,
    Gulp,
    Crackle,
    Boom,
    Hurt,
    Pickup,
    Win,
    Loss,
    RainLoop,
    BuzzLoop,
};

inline constexpr std::size_t kSoundCount = static_cast<std::size_t>(Sound::BuzzLoop) + 1;
inline constexpr int kSampleRate = 22050;

/// Mono samples, which is what OpenAL can place. The same every time.
[[nodiscard]] std::vector<std::int16_t> synthesise(Sound sound);

} // namespace game
