#pragma once

#include "game/content.hpp"
#include "game/rules/game.hpp"

#include <bakestone/anim/clip.hpp>
#include <bakestone/entity/item_entity_renderer.hpp>
#include <bakestone/entity/rig_renderer.hpp>
#include <bakestone/entity/witch.hpp>

#include <array>

namespace game {

/// Draws everybody but the hunter, and what they throw or leave about. It remembers nothing between frames.
class CastView {
public:
    explicit CastView(const Content& content);

    void render(const Round& round, const RenderContext& context);

private:
    void renderBuzzer(const Buzzer& buzzer, const RenderContext& context);
    void renderWitch(const Witch& witch, const RenderContext& context);
    void renderPotion(const Potion& potion, const RenderContext& context) const;

    RigRenderer buzzers_;
    WitchRenderer witches_;
    ItemEntityRenderer drops_;
    Pose buzzerPose_;
    Clip fly_;
    Clip sleep_;
    Clip zap_;
    Item poison_;
    Item cure_;
    std::array<Item, kGear.size()> gear_;
};

} // namespace game
