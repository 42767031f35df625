#include "stage/demo_glow.hpp"

#include "stage/demo_hut.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace bakestone {
namespace {

constexpr int kFireflyCount = 40;
constexpr int kBubbleCount = 9;
constexpr int kPuffCount = 12;
constexpr Color kSmokeColor = Color::fromRgb(0xC8B4C0);
constexpr Color kLanternHalo = Color::fromArgb(0x90FFA040);
constexpr Color kFireflyColor = Color::fromRgb(0xF0FF80);
constexpr Color kBrewColor = Color::fromRgb(0x70FFC0);

/// The nth of a series of points that fill the unit cube evenly, with no pattern to be seen.
glm::vec3 scatteredPoint(int index) {
    return glm::fract(static_cast<float>(index + 1) * glm::vec3(0.8191725F, 0.6710436F, 0.5497005F));
}

glm::vec3 inList(const DrawList& list, const glm::vec3& point) {
    return {glm::dvec3(point) - list.origin()};
}

} // namespace

DemoGlow::DemoGlow(const Assets& assets)
    : halo_{.texture = assets.texture(ResourceId("bakestone:misc/glow")),
            .filter = Filter::Linear,
            .blend = Blend::Additive,
            .alphaCutoff = 0.0F,
            .depth = Depth::Test,
            .lighting = Lighting::Unlit} {}

void DemoGlow::render(DrawList& list, float seconds) const {
    for (const DemoLantern& lantern : kDemoLanterns) {
        const glm::vec3 flame = glm::vec3(lantern.cell) + glm::vec3(0.5F, 0.3F, 0.5F);
        addHalo(list, flame, 2.2F + 0.1F * std::sin(5.0F * seconds + flame.x), kLanternHalo);
    }

    for (int i = 0; i < kFireflyCount; ++i) {
        const glm::vec3 luck = scatteredPoint(i);
        const glm::vec3 home = glm::mix(glm::vec3(-13.0F, 1.5F, -9.0F), glm::vec3(9.0F, 4.5F, 7.0F), luck);
        const glm::vec3 wander = glm::sin((0.3F + 0.5F * luck) * seconds + 40.0F * luck);
        addSpark(list, home + 0.4F * wander, 0.045F + 0.015F * wander.x, kFireflyColor);
    }

    const glm::vec3 brew = glm::vec3(kCauldronCell) + glm::vec3(0.5F, 0.95F, 0.5F);
    addHalo(list, brew, 2.0F, kBrewColor.withAlpha(110));
    list.addLight({.position = inList(list, brew + glm::vec3(0.0F, 0.4F, 0.0F)),
                   .radius = 2.5F,
                   .color = {0.1F, 0.9F, 0.5F}});
    for (int i = 0; i < kBubbleCount; ++i) {
        const glm::vec3 luck = scatteredPoint(i);
        const float age = glm::fract(0.35F * seconds + luck.y);
        const glm::vec3 rise(0.6F * (luck.x - 0.5F), 1.3F * age, 0.6F * (luck.z - 0.5F));
        addSpark(list, brew + rise, 0.12F * (1.0F - age), kBrewColor);
    }
    addSmoke(list, seconds);
}

void DemoGlow::addSmoke(DrawList& list, float seconds) {
    const glm::vec3 flue = glm::vec3(kChimneyCell) + glm::vec3(0.5F, 1.0F, 0.5F);
    for (int i = 0; i < kPuffCount; ++i) {
        const glm::vec3 luck = scatteredPoint(i) - 0.5F;
        const float age = glm::fract(0.1F * seconds + (static_cast<float>(i) + 0.5F) / kPuffCount);
        const glm::vec3 drift = glm::vec3(2.5F * age, 2.6F, -2.0F * age) * age + luck * age;
        const Billboard puff{.center = inList(list, flue + drift),
                             .size = glm::vec2(0.25F + 0.7F * age),
                             .color =
                                 kSmokeColor.withAlpha(static_cast<std::uint8_t>(140.0F * (1.0F - age)))};
        list.addBillboards({&puff, 1}, {.blend = Blend::Translucent,
                                        .alphaCutoff = 0.0F,
                                        .depth = Depth::Test,
                                        .lighting = Lighting::Unlit});
    }
}

void DemoGlow::addHalo(DrawList& list, const glm::vec3& center, float size, Color color) const {
    const Billboard halo{.center = inList(list, center), .size = glm::vec2(size), .color = color};
    list.addBillboards({&halo, 1}, halo_);
}

void DemoGlow::addSpark(DrawList& list, const glm::vec3& center, float size, Color color) const {
    const Billboard core{.center = inList(list, center), .size = glm::vec2(size), .color = color};
    list.addBillboards({&core, 1}, {.lighting = Lighting::Unlit});
    addHalo(list, center, 7.0F * size, color.withAlpha(120));
}

} // namespace bakestone
