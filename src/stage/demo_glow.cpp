#include "stage/demo_glow.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <array>
#include <cmath>

namespace bakestone {
namespace {

/// The nth of a series of points that fill a unit cube about the origin evenly, with no pattern to be seen.
glm::vec3 scatteredPoint(int index) {
    return glm::fract(static_cast<float>(index + 1) * glm::vec3(0.8191725F, 0.6710436F, 0.5497005F)) - 0.5F;
}

void addDot(DrawList& list, const Material& material, const glm::vec3& center, float size, Color color) {
    const Billboard dot{.center = center, .size = glm::vec2(size), .color = color};
    list.addBillboards({&dot, 1}, material);
}

void addSpark(DrawList& list, const Material& halo, const glm::vec3& center, float size, Color color) {
    addDot(list, {.lighting = Lighting::Unlit}, center, size, color);
    addDot(list, halo, center, 7.0F * size, color.withAlpha(120));
}

void addLanternHalo(DrawList& list, const Material& halo, const glm::vec3& at, float seconds) {
    const auto phase = static_cast<float>(list.origin().x + at.x);
    addDot(list, halo, at, 2.2F + 0.1F * std::sin(5.0F * seconds + phase), Color::fromArgb(0x90FFA040));
}

void addFireflies(DrawList& list, const Material& halo, const glm::vec3& at, float seconds) {
    for (int i = 0; i < 40; ++i) {
        const glm::vec3 luck = scatteredPoint(i);
        const glm::vec3 wander = glm::sin((0.55F + 0.5F * luck) * seconds + 40.0F * luck + 20.0F);
        addSpark(list, halo, at + glm::vec3(22.0F, 3.0F, 16.0F) * luck + 0.4F * wander,
                 0.045F + 0.015F * wander.x, Color::fromRgb(0xF0FF80));
    }
}

void addBrew(DrawList& list, const Material& halo, const glm::vec3& at, float seconds) {
    constexpr Color kBrew = Color::fromRgb(0x70FFC0);
    addDot(list, halo, at, 2.0F, kBrew.withAlpha(110));
    list.addLight(
        {.position = at + glm::vec3(0.0F, 0.4F, 0.0F), .radius = 2.5F, .color = {0.1F, 0.9F, 0.5F}});
    for (int i = 0; i < 9; ++i) {
        const glm::vec3 luck = scatteredPoint(i);
        const float age = glm::fract(0.35F * seconds + luck.y + 0.5F);
        addSpark(list, halo, at + glm::vec3(0.6F * luck.x, 1.3F * age, 0.6F * luck.z), 0.12F * (1.0F - age),
                 kBrew);
    }
}

void addSmoke(DrawList& list, const Material& /*halo*/, const glm::vec3& at, float seconds) {
    constexpr int kPuffs = 12;
    const Material smoke{
        .blend = Blend::Translucent, .alphaCutoff = 0.0F, .depth = Depth::Test, .lighting = Lighting::Unlit};
    for (int i = 0; i < kPuffs; ++i) {
        const float age = glm::fract(0.1F * seconds + (static_cast<float>(i) + 0.5F) / kPuffs);
        const glm::vec3 drift = (glm::vec3(2.5F * age, 2.6F, -2.0F * age) + scatteredPoint(i)) * age;
        addDot(list, smoke, at + drift, 0.25F + 0.7F * age,
               Color::fromRgb(0xC8B4C0).withAlpha(static_cast<std::uint8_t>(140.0F * (1.0F - age))));
    }
}

} // namespace

DemoGlow::DemoGlow(const Assets& assets)
    : halo_{.texture = assets.texture(ResourceId("bakestone:misc/glow")),
            .filter = Filter::Linear,
            .blend = Blend::Additive,
            .alphaCutoff = 0.0F,
            .depth = Depth::Test,
            .lighting = Lighting::Unlit} {}

void DemoGlow::place(std::string_view name, const glm::dvec3& position) {
    constexpr std::array<std::pair<std::string_view, Effect>, 4> kEffects = {
        {{"halo", addLanternHalo}, {"fireflies", addFireflies}, {"brew", addBrew}, {"smoke", addSmoke}}};
    for (const auto& [known, effect] : kEffects) {
        if (known == name) {
            placed_.emplace_back(effect, position);
        }
    }
}

void DemoGlow::render(DrawList& list, float seconds) const {
    for (const auto& [effect, position] : placed_) {
        effect(list, halo_, list.relative(position), seconds);
    }
}

} // namespace bakestone
