#pragma once

#include <bakestone/anim/clip.hpp>
#include <bakestone/anim/clip_definition.hpp>
#include <bakestone/anim/pose.hpp>

#include <utility>

namespace bakestone::test {

inline constexpr BoneId kLegs{0};
inline constexpr BoneId kTorso{1};
inline constexpr BoneId kArm{2};

/// Legs, a torso with an arm, and two slots.
inline Skeleton figure() {
    return Skeleton({{"legs"}, {"torso"}, {"arm", kTorso, {.x = -5.0F, .y = 2.0F}}}, {},
                    {{.name = "hand", .bone = kArm, .attachment = "open"}, {.name = "belt", .bone = kLegs}});
}

/// A looping clip of one second that holds the legs and the torso at `x`.
inline Clip standingAt(float x, ClipDefinition definition = {.loop = LoopMode::Loop, .length = 1.0F}) {
    for (const char* bone : {"legs", "torso"}) {
        definition.channels.push_back({bone, ChannelTarget::Position, {{0.0F, {x, 0, 0}}}});
    }
    return {std::move(definition), figure()};
}

} // namespace bakestone::test
