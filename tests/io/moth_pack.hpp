#pragma once

#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/io/bestiary.hpp>

#include <fmt/format.h>

namespace bakestone::test {

inline constexpr Color kMothRed{200, 0, 0, 255};
inline constexpr Color kMothBlue{0, 0, 200, 255};

inline std::string flatPicture(Color color) {
    return pictureFile(Image(4, 4, color));
}

/// A client entity with the moth's geometries and textures. `more` is further members of its description.
inline std::string mothEntity(std::string_view more, std::string_view id = "test:moth") {
    return fmt::format(R"({{"minecraft:client_entity": {{"description": {{"identifier": "{}",
        "geometry": {{"default": "geometry.moth", "grub": "geometry.grub"}},
        "textures": {{"default": "textures/red", "blue": "textures/Blue"}},
        {}}}}}}})",
                       id, more);
}

/// A pack of one mob: a body of 16 pixels a side with a wing on top, and a grub of 4 with other bones.
inline Files mothPack(std::string_view more = R"("render_controllers": ["controller.render.default"])",
                      std::string_view renderController = "{}") {
    return {{"manifest.json", R"({"modules": [{"type": "resources"}]})"},
            {"entity/moth.json", mothEntity(more)},
            {"textures/red.png", flatPicture(kMothRed)},
            {"textures/blue.tga", flatPicture(kMothBlue)},
            {"render_controllers/moth.json",
             fmt::format(R"({{"render_controllers": {{"controller.render.moth": {}}}}})", renderController)},
            {"animations/moth.json", R"({"animations": {"animation.moth.lift":
                {"loop": true, "bones": {"body": {"position": [0, "v.height", 0]}}}}})"},
            {"models/entity/moth.json", R"({"minecraft:geometry": [
                {"description": {"identifier": "geometry.moth"}, "bones": [
                    {"name": "body", "cubes": [{"origin": [-8, 0, -8], "size": [16, 16, 16]}]},
                    {"name": "Wing_Left", "parent": "body", "cubes": [{"origin": [0, 16, 0], "size": [1, 16, 1]}]}]},
                {"description": {"identifier": "geometry.grub"}, "bones": [
                    {"name": "root"}, {"name": "tail", "parent": "root"},
                    {"name": "body", "parent": "tail", "cubes": [{"origin": [-2, 0, -2], "size": [4, 4, 4]}]}]}]})"}};
}

/// One mob of some packs, and what drawing it gives.
struct BedrockScene {
    explicit BedrockScene(const Files& files)
        : BedrockScene(Assets::load({PackSource::fromMemory("pack", files)}).value()) {}
    explicit BedrockScene(const Assets& loaded)
        : BedrockScene(loaded, Bestiary(loaded).load("test:moth").value()) {}
    BedrockScene(Assets loaded, const BedrockEntity& kind)
        : assets(std::move(loaded)), entity(kind), renderer(kind), mob(kind) {
        state.controller = &mob.controller();
    }

    const DrawList& draw(float seconds = 0.05F) {
        mob.update(state, seconds);
        list.clear();
        renderer.render(state, {poses, list});
        return list;
    }

    /// Of the top of what is drawn, in pixels.
    double height() { return std::round(draw().bounds().max.y * 16.0); }
    Color texel(std::size_t batch = 0, int x = 0) {
        return draw().batches()[batch].material.texture.image().at(x, 0);
    }

    Assets assets;
    BedrockEntity entity;
    BedrockRenderer renderer;
    BedrockMob mob;
    MobState state;
    PoseStack poses;
    DrawList list;
};

} // namespace bakestone::test
