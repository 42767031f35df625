#pragma once

#include <bakestone/block/item.hpp>
#include <bakestone/core/glm.hpp>
#include <bakestone/entity/armor.hpp>
#include <bakestone/entity/mob_values.hpp>
#include <bakestone/entity/outfit.hpp>
#include <bakestone/entity/player_skin.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace bakestone {

class AnimationPlayer;
class ControllerPlayer;
class Pose;
class Reload;

/// How far through its stride a mob is, and how wide it swings.
struct WalkAnimation {
    float position = 0.0F;              ///< A full stride takes about 9.4.
    float speed = 0.0F;                 ///< From 0, standing, to 1, running.
    std::optional<float> previousSpeed; ///< A tick ago. With it, frames between ticks are interpolated.

    /// Once a tick, with the blocks moved along the ground.
    void tick(float distance);
};

/// Where a mob is and where it looks; see `MobState`.
struct Stance {
    glm::dvec3 position{0.0};
    float bodyYaw = 0.0F;
    float headYaw = 0.0F;
    float pitch = 0.0F;
};

/// What the main arm is doing with its item.
enum class ArmPose : std::uint8_t { Hold, Block, Spear, Bow, Crossbow, LoadCrossbow, Spyglass, Horn, Brush };

/// All that a renderer is told about one mob. A plain value that the host owns; each kind of mob reads the
/// fields that mean something to it. The default is a calm adult at the origin, facing south.
struct MobState {
    glm::dvec3 position{0.0}; ///< Of its feet, in the world.
    float bodyYaw = 0.0F;     ///< In degrees, as the game has them: 0 faces +z and 90 faces -x.
    float headYaw = 0.0F;     ///< Likewise; it does not add to the body's.
    float pitch = 0.0F;       ///< In degrees; positive looks down.

    int id = 0;        ///< Any number of the host's. It keeps a crowd from moving in step.
    int tickCount = 0; ///< Its age, at 20 ticks a second.
    WalkAnimation walk;
    std::optional<Stance> previous; ///< A tick ago. With it, frames between ticks are interpolated.

    float scale = 1.0F;
    float attack = 0.0F; ///< How far through a swing it is in this frame, 0..1.
    float swell = 0.0F;  ///< How far a creeper's fuse has burnt in this frame, 0..1.
    int hurtTime = 0;    ///< Ticks left of the red flash.
    int deathTime = 0;   ///< Ticks since it died; it has fallen over by 14.
    Color tint;

    ArmPose armPose = ArmPose::Hold;
    bool baby = false;
    bool crouching = false;
    bool riding = false;
    bool aggressive = false; ///< Zombies raise their arms, skeletons aim, and villagers shake their heads.
    bool leftHanded = false;

    /// What `setupAnim` starts from, in place of the rest pose: a player's clips, those that controllers have
    /// picked, or else a pose made some other way. All are borrowed, and are for the renderer's rig. The host
    /// updates a player; drawing tells its expressions of this state, and applies it.
    AnimationPlayer* animation = nullptr;
    ControllerPlayer* controller = nullptr;
    const Pose* pose = nullptr;

    Item mainHand;
    Item offHand;
    Item headItem;
    Outfit outfit;
    std::array<Armor, 4> armor; ///< By `ArmorSlot`; see `wear`.
    PlayerSkin skin;            ///< Its texture, if it has one, replaces the rig's. Any mob may have one.

    /// Whatever only some kinds read: a variant, a colour, a saddle, sitting.
    MobValues values;

    /// Moves it on by one tick: it remembers where it was, strides as far as it went, and its times run on.
    void tick(const Stance& next);

    /// For `replaceAssets`: renews its items and its skin.
    void follow(Reload& reload);

    void wear(ArmorSlot slot, const Armor& piece) { armor[static_cast<std::size_t>(slot)] = piece; }

    [[nodiscard]] Arm mainArm() const { return leftHanded ? Arm::Left : Arm::Right; }
    [[nodiscard]] const Item& itemIn(Arm arm) const { return arm == mainArm() ? mainHand : offHand; }
};

/// A mob's state at the moment of one frame, in the units that `setupAnim` works in.
struct MobFrame {
    /// `partialTick` runs from 0, the previous tick, to 1. It borrows `mob`.
    MobFrame(const MobState& mob, float partialTick);

    const MobState& state;
    glm::dvec3 position{0.0};
    float bodyYaw = 0.0F;      ///< In radians.
    float netHeadYaw = 0.0F;   ///< In radians, from the body's.
    float pitch = 0.0F;        ///< In radians.
    float age = 0.0F;          ///< In ticks, with the fraction.
    float walkPosition = 0.0F; ///< Babies take three steps for an adult's one.
    float walkSpeed = 0.0F;    ///< 0..1, and 0 when riding or dead.
    float deathTime = 0.0F;    ///< In ticks, with the fraction; 0 while it lives.

    /// The swing of a right leg, from -1 to 1 at a run. A left leg takes the negative.
    [[nodiscard]] float stride() const;
};

/// The body yaw, in degrees, with which a mob at `from` faces `to`.
[[nodiscard]] float yawTowards(const glm::dvec3& from, const glm::dvec3& to);

} // namespace bakestone
