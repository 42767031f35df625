#include "bench.hpp"
#include "crowd.hpp"
#include "vertex_by_vertex.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/entity/rig_definition.hpp>
#include <bakestone/entity/rig_renderer.hpp>
#include <bakestone/entity/witch.hpp>

#include <glm/trigonometric.hpp>

#include <cmath>
#include <vector>

namespace bakestone::bench {
namespace {

/// A loop of eight smooth keys on each of six channels.
Clip walkingClip(const Skeleton& skeleton) {
    ClipDefinition walk{.name = "walk", .loop = LoopMode::Loop};
    for (const char* bone : {"head", "nose", "arms", "right_leg", "left_leg", "body"}) {
        const auto phase = static_cast<float>(walk.channels.size());
        Channel channel{bone,
                        bone == std::string_view("body") ? ChannelTarget::Position : ChannelTarget::Rotation};
        for (int key = 0; key <= 8; ++key) {
            const float time = static_cast<float>(key) / 8.0F;
            const float wave = std::sin(glm::radians(360.0F) * time + phase);
            channel.keys.push_back({time, {20.0F * wave, wave, 2.0F * wave}, Interpolation::CatmullRom});
        }
        walk.channels.push_back(std::move(channel));
    }
    return {std::move(walk), skeleton};
}

void benchMobs(Bench& bench) {
    const Assets assets = bench.loadAssets();
    WitchRenderer witches(assets);
    const std::vector<MobState> crowd = walkingCrowd(assets, kCrowdSize);
    VertexByVertex baseline(assets, kCrowdPartialTick);
    baseline.add(witches, crowd);

    RigRenderer puppets(assets, witches.rig());
    const Clip walk = walkingClip(witches.rig().skeleton());
    std::vector<AnimationPlayer> players(crowd.size());
    std::vector<MobState> cast = crowd;
    for (std::size_t id = 0; id < cast.size(); ++id) {
        players[id].play(walk);
        players[id].update(0.013F * static_cast<float>(id));
        cast[id].animation = &players[id];
        cast[id].mainHand = {};
    }

    CrowdFrames walking({{&witches, crowd}});
    CrowdFrames playing({{&puppets, cast}});
    Row walked = walking.describe("pose 10,000 walking witches");
    Row played = playing.describe("pose 10,000 mobs on keyframe clips");
    const auto playFrame = [&] {
        for (AnimationPlayer& player : players) {
            player.update(1.0F / 60.0F);
        }
        playing.render();
    };
    const std::vector<double> seconds =
        bestSecondsInTurns({[&] { walking.render(); }, playFrame, [&] { baseline.render(); }}, 6.0);

    const auto rival = [&](double value, double target) {
        return Rival{
            .name = "every vertex on the CPU", .value = value, .quads = baseline.quads(), .target = target};
    };
    walked.ours = seconds[0] * kNanosecondsAMob;
    walked.rivals = {rival(seconds[2] * kNanosecondsAMob, 6.0)};
    played.ours = seconds[1] * kNanosecondsAMob;
    played.rivals = {rival(seconds[2] * kNanosecondsAMob, 4.0)};
    bench.add(walked);
    bench.add({.work = "upload for those witches",
               .unit = "bytes a mob",
               .ours = walking.bytesForEachMob(),
               .rivals = {rival(static_cast<double>(baseline.bytes()) / kCrowdSize, 10.0)}});
    bench.add(played);
}

const Case kMobs("mobs", "crowds posed into a DrawList, beside transforming every vertex", benchMobs);

} // namespace
} // namespace bakestone::bench
