#include "stage/framing.hpp"
#include "stage/subjects.hpp"
#include "stage/world_subject.hpp"

#include <bakestone/entity/witch.hpp>

#include <array>
#include <cmath>

namespace bakestone {
namespace {

MemoryWorld buildSwamp(const Assets& assets) {
    MemoryWorld world;
    world.fill({{-8, -2, -8}, {8, -2, 8}}, assets.state("mud").value());
    world.fill({{-8, -1, -8}, {8, -1, 8}}, assets.state("water").value());
    world.fill({{-3, -1, -3}, {3, -1, 3}}, assets.state("grass_block").value());
    return world;
}

class DemoSubject final : public WorldSubject {
public:
    DemoSubject(const Assets& assets, const StageOptions& options)
        : WorldSubject("demo", assets, buildSwamp(assets), options), renderer_(assets) {
        witches_[0] = {
            .position = {1.0, 0.0, 1.0}, .id = 3, .mainHand = assets.item("potion").value_or(Item())};
        witches_[1] = {.position = {-1.0, 0.0, 0.0}, .id = 7};
    }

    void render(DrawList& list, double seconds) override {
        for (MobState& witch : witches_) {
            witch.tickCount = static_cast<int>(seconds * kTicksPerSecond);
        }
        renderer_.render(witches_, {.poses = poses_, .list = list, .probe = terrain()});
    }

    [[nodiscard]] Environment environment() const override { return {.sky = true}; }

    OrbitCamera frame(const Shot& shot) override {
        return adaptedTo(shot, {.target = {0.0, 1.0, 0.0}, .yaw = 0.5F, .pitch = 0.3F, .distance = 10.0F},
                         16.0F / 9.0F);
    }

private:
    WitchRenderer renderer_;
    std::array<MobState, 2> witches_;
    PoseStack poses_;
};

} // namespace

SubjectResult openDemo(const Assets& assets, const StageOptions& options) {
    return std::make_unique<DemoSubject>(assets, options);
}

} // namespace bakestone
