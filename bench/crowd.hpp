#pragma once

#include "bench.hpp"

#include <bakestone/entity/living_entity_renderer.hpp>

#include <vector>

namespace bakestone::bench {

inline constexpr int kCrowdSize = 10'000;
inline constexpr double kNanosecondsAMob = 1e9 / kCrowdSize;
inline constexpr float kCrowdPartialTick = 0.4F;

/// Each in another place, stride and gaze. One in four holds a potion, so that an item layer has work to do.
[[nodiscard]] std::vector<MobState> walkingCrowd(const Assets& assets, int count);

/// `kCrowdSize` mobs that are posed into one list, frame after frame.
class CrowdFrames {
public:
    /// The mobs of one kind. Both are borrowed.
    struct Group {
        LivingEntityRenderer* renderer = nullptr;
        std::span<const MobState> mobs;
    };

    explicit CrowdFrames(std::vector<Group> groups) : groups_(std::move(groups)) {}

    void render();
    [[nodiscard]] const DrawList& list() const { return list_; }

    /// A row with the quads and the hash of a frame.
    [[nodiscard]] Row describe(std::string work);
    [[nodiscard]] double bytesForEachMob() const;

private:
    std::vector<Group> groups_;
    PoseStack poses_;
    DrawList list_;
};

} // namespace bakestone::bench
