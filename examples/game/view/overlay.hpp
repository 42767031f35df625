#pragma once

#include "game/rules/game.hpp"

#include <bakestone/core/hud.hpp>

#include <array>
#include <string_view>

namespace game {

/// The HUD: health, gear, the witches that are left, captions, the crosshair, and the end of a round.
class Overlay {
public:
    /// It listens to `game` from now on.
    Overlay(const Assets& assets, Game& game);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    void update(float seconds);
    /// `size` is the screen's, in pixels. The result lasts until the next call.
    [[nodiscard]] const Hud& layOut(const Camera& camera, const glm::ivec2& size, const glm::vec2& cursor,
                                    float partialTick);

private:
    void addStatus();
    void addWitchMarks(const Camera& camera, float partialTick);
    void addMessages();
    void addCrosshair(const glm::ivec2& center);
    void addBar(const PixelRect& area, float fraction, Color color);
    void addCentred(std::string_view text, int y, int scale, Color color = kWhite);

    const Game& game_;
    Font font_;
    std::array<Item, kGear.size()> gear_;
    Item potion_;
    Hud hud_;
    glm::ivec2 size_{1};
    int unit_ = 1; ///< Pixels of the screen in one of the HUD's.
    std::string_view caption_;
    float captionLeft_ = 0.0F; ///< In seconds.
    float hurtLeft_ = 0.0F;
};

} // namespace game
