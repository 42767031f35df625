// A mob from Blockbench: load it, fade from one clip to another, wave on top of both, and hand it an axe.
#include "common/check.hpp"
#include "common/photo.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/block/assets.hpp>
#include <bakestone/entity/rig_renderer.hpp>
#include <bakestone/io/rig_reader.hpp>

#include <string>
#include <vector>

using namespace bakestone;

namespace {

void drawRobot() {
    const Assets assets = Assets::load().value();
    const Rig rig = loadRig(EXAMPLE_ART "/robot.bbmodel", assets.diagnostics()).value();
    RigRenderer robots(assets, rig); // one for the kind of mob

    AnimationPlayer player(rig.clips()); // one for each mob
    player.setLayer(1, {.mask = BoneMask(rig.skeleton(), {rig.findPart("left_arm").value()})});
    MobState robot{.bodyYaw = -45, .headYaw = -20, .animation = &player};
    robot.mainHand = assets.item("iron_axe").value(); // the rig's "right_arm" holds it

    PoseStack poses;
    DrawList list;
    std::vector<std::string> sounds;
    // Half a second of frames, and then the robot as it is, a step further along the picture.
    const auto playOn = [&] {
        for (int frame = 0; frame < 30; ++frame) {
            for (const FiredEvent& fired : player.update(1.0F / 60)) {
                sounds.push_back(fired.event->name);
            }
        }
        robots.render(robot, {poses, list});
        robot.position.x += 1.4;
    };

    player.play("idle");
    playOn();
    player.play("walk", {.fade = 0.3F});
    playOn();
    player.play("wave", {.layer = 1, .fade = 0.2F}); // the legs walk on
    playOn();
    photograph("blockbench_mob.png", {.target = {1.4, 0.8, 0}, .pitch = 0.15F, .distance = 4.2F}, list);

    check(assets.diagnostics().empty(), "the file has no faults");
    check(sounds == std::vector<std::string>{"clank", "clank"}, "a second of walking makes two footsteps");
    const PosedMob posed = robots.pose(robot);
    const auto heightOf = [&](const char* name) {
        return posed.worldMatrix(*rig.skeleton().findLocator(name))[3].y;
    };
    check(heightOf("left_hand") > heightOf("chin"), "the waving hand is above the chin");
}

} // namespace

int main() {
    return run(drawRobot);
}
