#pragma once

#include "game/content.hpp"
#include "game/rules/hunter.hpp"

#include <bakestone/anim/locomotion.hpp>
#include <bakestone/entity/rig_renderer.hpp>

#include <optional>
#include <utility>

namespace game {

/// Draws the hunter: legs that blend four runs, an upper body that twists to the aim, and gear in its slots.
class HunterView {
public:
    explicit HunterView(const Content& content);

    void update(const Hunter& hunter, float partialTick, float seconds);
    void recoil() { locomotion_.fire(); }
    void render(const RenderContext& context);

    /// As it is drawn in this frame.
    [[nodiscard]] const MobState& look() const { return look_; }
    [[nodiscard]] const Ray& muzzle() const { return muzzle_; }

private:
    void dress(const Hunter& hunter);

    Assets assets_;
    RigRenderer renderer_;
    Locomotion locomotion_;
    Pose pose_;
    MobState look_;
    LocatorId muzzleLocator_;
    Ray muzzle_;
    std::optional<std::pair<Gear, Gear>> worn_;
};

} // namespace game
