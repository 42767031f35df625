#pragma once

#include "entity/mob_feed.hpp"
#include "stage/bedrock_actor.hpp"

#include <bakestone/anim/clip.hpp>

#include <optional>

namespace bakestone {

/// A dressed mob with what moves it, which can be asked for at any time.
class MobActor {
public:
    /// It plays `clip`, if there is one, which was baked for `rig`.
    MobActor(MobState mob, const Posing& posing, const Rig& rig, Clip clip);
    /// It runs its controllers, with `clip` on top.
    MobActor(MobState mob, const Posing& posing, const BedrockEntity& entity, const Clip& clip);

    struct Moment {
        const MobState& mob; ///< Valid until the actor is next used, or moved.
        float partialTick;
    };

    [[nodiscard]] Moment at(double seconds);

    /// What its expressions read and leave to the host, in full and sorted.
    [[nodiscard]] std::span<const std::string> queryNames() const { return queryNames_; }
    /// Whether any of those has another value for that mob than for this.
    [[nodiscard]] bool readsTheDifferenceTo(const MobState& other) const;
    [[nodiscard]] bool isBedrock() const { return bedrock_.has_value(); }

private:
    void playClip(double seconds, float partialTick);

    MobState mob_;
    double walkPosition_;
    Clip clip_;
    Pose pose_;
    MolangState queries_; ///< Those of the posing, from which each moment of `clip_` starts.
    MobFeed feed_;
    std::optional<BedrockActor> bedrock_;
    std::vector<std::string> queryNames_;
};

} // namespace bakestone
