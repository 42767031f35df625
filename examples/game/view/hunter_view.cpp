#include "game/view/hunter_view.hpp"

namespace game {
namespace {

LocomotionStyle hunterStyle(const Rig& rig) {
    const ClipSet& clips = rig.clips();
    return {.idle = clips.find("idle"),
            .forward = clips.find("run_forward"),
            .backward = clips.find("run_backward"),
            .left = clips.find("run_left"),
            .right = clips.find("run_right"),
            .turnLeft = clips.find("turn_left"),
            .turnRight = clips.find("turn_right"),
            .fire = clips.find("fire"),
            .upperBody = {rig.findPart("torso").value()},
            .runSpeed = static_cast<float>(Hunter::kRunSpeed)};
}

} // namespace

HunterView::HunterView(const Content& content)
    : assets_(content.assets), renderer_(content.assets, content.hunter),
      locomotion_(content.hunter.skeleton(), hunterStyle(content.hunter), content.hunter.clips()),
      pose_(content.hunter.skeleton()), look_{.scale = 1.1F, .outfit = Outfit(content.hunter)},
      muzzleLocator_(content.hunter.skeleton().findLocator("muzzle").value()) {}

void HunterView::update(const Hunter& hunter, float partialTick, float seconds) {
    const MobFrame frame(hunter.mob, partialTick);
    const float aim = glm::degrees(frame.bodyYaw);
    locomotion_.update(frame.position, aim, 0.0F, seconds);
    locomotion_.apply(pose_);

    look_.position = frame.position;
    look_.bodyYaw = look_.headYaw = locomotion_.bodyYaw();
    look_.hurtTime = hunter.mob.hurtTime;
    look_.deathTime = hunter.mob.deathTime;
    look_.pose = &pose_;
    dress(hunter);
    muzzle_ = {glm::dvec3(renderer_.pose(look_).worldMatrix(muzzleLocator_)[3]), headingOf(aim)};
}

void HunterView::dress(const Hunter& hunter) {
    if (const std::pair gear(hunter.gun, hunter.hat); worn_ != gear) {
        worn_ = gear;
        orThrow(look_.outfit.attach("gun", {.content = assets_.item(specOf(hunter.gun).item).value()}));
        orThrow(look_.outfit.attach("hat", {.content = assets_.item(specOf(hunter.hat).item).value()}));
    }
}

void HunterView::render(const RenderContext& context) {
    renderer_.render(look_, context);
    // The hunter's lamp, which keeps the middle of the picture readable.
    context.list.addLight({.position = context.list.relative(look_.position + glm::dvec3(0.0, 2.8, 0.8)),
                           .radius = 8.0F,
                           .color = {0.7F, 0.6F, 0.42F}});
}

} // namespace game
