#pragma once

#include "entity/mob_feed.hpp"
#include "stage/bedrock_actor.hpp"

#include <bakestone/anim/clip.hpp>
#include <bakestone/io/bestiary.hpp>

#include <optional>

namespace bakestone {

/// A dressed mob with what moves it, which can be asked for at any time.
class MobActor {
public:
    /// It plays `clip`, if there is one, which was baked for `rig`. A mob with controllers runs them too.
    MobActor(MobState mob, const Posing& posing, const Species& species, const Rig& rig, const Clip& clip);

    struct Moment {
        const MobState& mob; ///< Valid until the actor is next used, or moved.
        float partialTick;
    };

    [[nodiscard]] Moment at(double seconds);

    /// What its expressions read and leave to the host, in full and sorted.
    [[nodiscard]] std::span<const std::string> queryNames() const { return queryNames_; }
    /// Whether any of those has another value for that mob than for this.
    [[nodiscard]] bool readsTheDifferenceTo(const MobState& other) const;

private:
    void playClip(double seconds, float partialTick);

    MobState mob_;
    double walkPosition_;
    Clip clip_;
    Pose pose_;
    MolangState queries_; ///< From which each moment of `clip_` starts.
    MobFeed feed_;
    std::optional<BedrockActor> bedrock_;
    std::vector<std::string> queryNames_;
};

} // namespace bakestone
