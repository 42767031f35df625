#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace game {

/// Whatever can be picked up.
enum class Gear : std::uint8_t { Rifle, Thunderer, Repeater, RainHat, Helmet, Apple };

/// Where on the hunter it goes.
enum class GearSlot : std::uint8_t { Gun, Hat, Eaten };

struct GunSpec {
    double shotsPerSecond = 0.0; ///< At most one a tick.
    double coneDegrees = 0.0;    ///< From the aim to the edge of the cone.
    double range = 0.0;
    int damage = 0;
    double knockBack = 0.0;
    int chipping = 0; ///< Counts against a block's toughness.
};

struct GearSpec {
    std::string_view item; ///< Its id in the packs.
    std::string_view caption;
    GearSlot slot = GearSlot::Gun;
    GunSpec gun;
    float armour = 0.0F;
    int healing = 0;
};

inline constexpr auto kGear = std::to_array<GearSpec>({
    {"swamp:rifle", "Rifle: steady and true", GearSlot::Gun, {7.0, 2.0, 18.0, 10, 2.0, 1}},

    {"swamp:thunderer", "Thunderer: slow, but it fells walls", GearSlot::Gun, {3.0, 1.0, 22.0, 34, 7.0, 4}},
    {"swamp:repeater", "Repeater: a hail of brass", GearSlot::Gun, {18.0, 5.0, 15.0, 8, 1.2, 1}},
    {.item = "swamp:rain_hat", .caption = "Rain hat: dry, at least", .slot = GearSlot::Hat},
    {.item = "swamp:helmet", .caption = "Helmet: a third less hurt", .slot = GearSlot::Hat, .armour = 0.34F},
    {.item = "swamp:apple",
     .caption = "A golden apple: that's better",
     .slot = GearSlot::Eaten,
     .healing = 35},
});

[[nodiscard]] constexpr const GearSpec& specOf(Gear gear) {
    return kGear[static_cast<std::size_t>(gear)];
}

} // namespace game
