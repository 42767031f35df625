#include "game/view/glows.hpp"

#include "game/view/palette.hpp"

#include <array>

namespace game {
namespace {

Material unlit(Blend blend) {
    return {.blend = blend, .alphaCutoff = 0.0F, .depth = Depth::Test, .lighting = Lighting::Unlit};
}

void addRing(DrawList& list, const glm::dvec3& center, double radius, Color color) {
    constexpr int kSides = 24;
    std::array<glm::dvec3, kSides + 1> points{};
    for (int i = 0; i <= kSides; ++i) {
        points[i] = flat(center) + kUp * (kGroundHeight + 0.08) + headingOf(360.0F * i / kSides) * radius;
    }
    addBeam(list,
            {.material = unlit(Blend::Translucent),
             .startWidth = 0.07F,
             .endWidth = 0.07F,
             .startColor = color,
             .endColor = color},
            points);
}

} // namespace

Glows::Glows(const Assets& assets, const Level& level) : halo_(unlit(Blend::Additive)) {
    halo_.texture = assets.texture(ResourceId("bakestone:misc/glow"));
    halo_.filter = Filter::Linear;
    for (int z = 0; z < level.size().y; ++z) {
        for (int x = 0; x < level.size().x; ++x) {
            if (level.rows[z][x] == 'L' || level.rows[z][x] == 'l') {
                lamps_.emplace_back(x + 0.5, kGroundHeight + 1.3, z + 0.5);
            }
        }
    }
}

void Glows::render(const Round& round, const RenderContext& context) const {
    DrawList& list = context.list;
    const float ticks = static_cast<float>(round.ticks) + context.partialTick;
    for (const glm::dvec3& lamp : lamps_) {
        const float flicker = 0.12F * std::sin(0.3F * ticks + static_cast<float>(lamp.x + lamp.z));
        addHalo(list, lamp, 2.6F + flicker, Color::fromArgb(0xA0FFA040));
    }
    for (const Round::Nest& nest : round.nests) {
        addHalo(list, centerOf(nest.block) + kUp * 0.8, 2.6F + 0.4F * std::sin(0.25F * ticks),
                kChargeColor.withAlpha(130));
    }
    // A buzzer's halo grows as it recharges, as a warning.
    for (const Buzzer& buzzer : round.buzzers) {
        const float charge = static_cast<float>(buzzer.ticksSinceZap()) / Buzzer::kRechargeTicks;
        addHalo(list, MobFrame(buzzer.mob, context.partialTick).position + kUp * 0.3, 2.2F * charge,
                kChargeColor.withAlpha(90));
    }

    list.setLayers(kUnmirrored);
    for (const Pickup& pickup : round.pickups) {
        addRing(list, pickup.position, 0.62 + 0.06 * std::sin(0.2 * ticks), kGearColor.withAlpha(150));
    }
    for (const Potion& potion : round.potions) {
        const double flown = (potion.age + context.partialTick) / Potion::kFlightTicks;
        addRing(list, potion.target, Potion::kSplashRadius, kPoisonColor.withAlpha(210));
        addRing(list, potion.target, Potion::kSplashRadius * flown, kPoisonColor.withAlpha(110));
    }
    list.setLayers(kDefaultLayer);
}

void Glows::addHalo(DrawList& list, const glm::dvec3& center, float size, Color color) const {
    const Billboard halo{.center = list.relative(center), .size = glm::vec2(size), .color = color};
    list.addBillboards({&halo, 1}, halo_);
}

} // namespace game
