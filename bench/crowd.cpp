#include "crowd.hpp"

#include <algorithm>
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

void CrowdFrames::render() {
    list_.clear();
    for (const Group& group : groups_) {
        group.renderer->render(group.mobs,
                               {.poses = poses_, .list = list_, .partialTick = kCrowdPartialTick});
    }
}

Row CrowdFrames::describe(std::string work) {
    render();
    Hash hash;
    std::size_t quads = 0;
    for (const Batch& batch : list_.batches()) {
        hash.add<PartMatrix>(batch.matrices);
        for (std::size_t instance = 0; instance < batch.size(); ++instance) {
            const std::span<const PartMatrix> parts =
                std::span(batch.matrices).subspan(instance * batch.mesh.partCount());
            quads += std::ranges::count_if(
                batch.mesh.quads(), [&](const MeshQuad& quad) { return !parts[quad.part].isHidden(); });
        }
    }
    return {.work = std::move(work), .unit = "ns a mob", .quads = quads, .hash = hash.value()};
}

double CrowdFrames::bytesForEachMob() const {
    std::size_t bytes = 0;
    for (const Batch& batch : list_.batches()) {
        bytes += std::span(batch.matrices).size_bytes() + std::span(batch.instances).size_bytes();
    }
    return static_cast<double>(bytes) / kCrowdSize;
}

} // namespace bakestone::bench
