#include "crowd.hpp"

#include <cmath>

namespace bakestone::bench {

std::vector<MobState> walkingCrowd(const Assets& assets, int count) {
    const Item potion = assets.item("potion").value();
    std::vector<MobState> crowd(count);
    for (int id = 0; id < count; ++id) {
        const auto seed = static_cast<float>(id);
        MobState& mob = crowd[id];
        mob = {.position = {id % 100, 64, id / 100},
               .id = id,
               .tickCount = id * 7 % 2400,
               .walk = {std::fmod(seed * 1.7F, 400.0F), 0.6F},
               .mainHand = id % 4 == 0 ? potion : Item()};
        const float yaw = std::fmod(seed * 37.0F, 360.0F);
        mob.bodyYaw = mob.headYaw = yaw;
        mob.tick({mob.position + glm::dvec3(0.1, 0.0, 0.1), yaw + 2.0F, yaw + 40.0F * std::sin(seed),
                  20.0F * std::cos(seed)});
    }
    return crowd;
}

} // namespace bakestone::bench
