#pragma once

#include "mobs/gait.hpp"

#include <utility>
#include <vector>

namespace bakestone {

/// Each `ArmPose` as a kind's file and a mob's values spell it.
[[nodiscard]] std::initializer_list<std::string_view> armPoseWords();

/// A gait's setting "weapons": for each item's id, how a mob of that kind aims it.
class Weapons {
public:
    explicit Weapons(const GaitSite& site);

    /// `ArmPose::Hold` for an item that is not listed.
    [[nodiscard]] ArmPose poseFor(const Item& item) const;

private:
    std::vector<std::pair<ResourceId, ArmPose>> poses_;
};

/// How far a crossbow is loaded, 0..1: the value `given`, or else over and over as the mob ages.
[[nodiscard]] float crossbowLoaded(const GaitNumber& given, const MobFrame& mob);

} // namespace bakestone
