#pragma once

#include "anim/track.hpp"

#include <bakestone/anim/clip_definition.hpp>
#include <bakestone/anim/pose.hpp>

#include <span>
#include <vector>

namespace bakestone {

/// How much of a clip goes into a pose.
struct ClipMix {
    float weight = 1.0F;
    std::span<const float> mask; ///< A further weight for each bone; empty for all of them.
    bool switches = true;        ///< Whether it sets what cannot be blended: attachments and the draw order.
    /// Whether scales multiply those already there. If not, they add as the other values do, so that clips
    /// whose weights come to 1 blend evenly.
    bool compounds = true;
};

/// `seconds` less whole laps of `length`.
[[nodiscard]] float wrappedInto(float seconds, float length);

/// Moves a bone's position, rotation and scale `amount` of the way to rest.
void blendTowardsRest(PartPose& part, const PartPose& rest, float amount);

/// Its tracks point into its definition, so it never moves.
struct BakedClip {
    struct BoneTrack {
        glm::vec4 units; ///< Of the pose, for one of the keys'.
        Track track;
        BoneId bone;
    };

    struct ColorTrack {
        Track track;
        SlotId slot;
    };

    struct AttachmentTrack {
        struct Key {
            float time;
            AttachmentKey attachment;
        };

        std::vector<Key> keys;
        SlotId slot;
    };

    /// A query that turns the head, or a bone that carries it, with the gaze.
    struct GazeInput {
        MolangName name;
        int axis; ///< Of `Pose::gazeTaken`.
        BoneId head;
    };

    BakedClip(ClipDefinition source, Skeleton bones, MolangNames molangNames);
    BakedClip(const BakedClip&) = delete;
    BakedClip& operator=(const BakedClip&) = delete;
    ~BakedClip() = default;

    /// `seconds` wrapped or clamped into the clip.
    [[nodiscard]] float timeAt(float seconds) const;
    /// `state` may be null when the clip is not `scripted`.
    void apply(Pose& pose, float time, MolangState* state, ClipMix mix) const;

    float length = 0.0F;
    bool loops = false;
    bool scripted = false;
    bool movesSlots = false;
    /// Its clock is worked out from the host's queries alone, so it can be read at any moment.
    bool clockFollowsQueries = false;
    bool needsItsNames = false; ///< It uses more than those that every table has.
    std::size_t boneCount = 0;
    std::size_t slotCount = 0;
    std::vector<BoneTrack> positions;
    std::vector<BoneTrack> rotations;
    std::vector<BoneTrack> scales;
    std::vector<BoneId> overridden;
    std::vector<BoneId> absolute;
    std::vector<ColorTrack> colors;
    std::vector<AttachmentTrack> attachments;
    std::vector<GazeInput> gazeInputs;
    std::vector<MolangName> inputs;
    std::vector<std::string> missingBones;
    Skeleton skeleton;
    MolangNames names;
    ClipDefinition definition;

private:
    void bake(const Channel& channel);
    void studyExpressions();
    void findGazeInputs();
    void applyScripted(Pose& pose, float time, MolangState& state, ClipMix mix) const;
    void applyWeighted(Pose& pose, float time, MolangState* state, const ClipMix& mix) const;
    void applyToBones(Pose& pose, float time, MolangState* state, const ClipMix& mix) const;
    void applyToSlots(Pose& pose, float time, MolangState* state, const ClipMix& mix) const;
};

} // namespace bakestone
