#include "stage/demo_glow.hpp"
#include "stage/demo_hut.hpp"
#include "stage/demo_swamp.hpp"
#include "stage/framing.hpp"
#include "stage/subjects.hpp"
#include "stage/world_subject.hpp"

#include <bakestone/entity/witch.hpp>

#include <array>
#include <cmath>

namespace bakestone {
namespace {

class DemoSubject final : public WorldSubject {
public:
    DemoSubject(const Assets& assets, const StageOptions& options)
        : WorldSubject("demo", assets, buildSwamp(assets), options), renderer_(assets), glow_(assets) {
        const Item potion = assets.item("potion", {.potionColor = Color::fromRgb(0xFF4FA8)}).value_or(Item());
        witches_[0] = {.position = {3.3, kJettyHeight, 4.3}, .bodyYaw = -40.0F, .id = 3, .mainHand = potion};
        witches_[1] = {.position = {6.0, kJettyHeight, 3.6}, .bodyYaw = 15.0F, .id = 7};
    }

    void render(DrawList& list, double seconds) override {
        auto& [drinker, friendly] = witches_;
        drinker.headYaw = -60.0F;
        drinker.pitch = -8.0F - 6.0F * static_cast<float>(std::sin(1.3 * seconds));
        friendly.headYaw = 20.0F + 25.0F * static_cast<float>(std::sin(0.6 * seconds));
        for (MobState& witch : witches_) {
            witch.tickCount = static_cast<int>(seconds * kTicksPerSecond);
        }
        renderer_.render(witches_, {.poses = poses_, .list = list, .probe = terrain()});
        glow_.render(list, static_cast<float>(seconds));
    }

    [[nodiscard]] Environment environment() const override {
        Environment evening{.timeOfDay = 18.0F,
                            .brightness = 0.3F,
                            .sky = true,
                            .fog = Fog{.start = 16.0F, .end = 60.0F},
                            .reflection = Reflection{
                                .height = 8.0 / 9.0, .strength = 0.45F, .ripples = 1.0F, .resolution = 1.0F}};
        // Lit from the viewer's side, so that the faces show.
        evening.lightDirections = {glm::normalize(glm::vec3(0.5F, 0.6F, 0.8F)),
                                   glm::normalize(glm::vec3(-0.6F, 0.8F, -0.3F))};
        return evening;
    }

    OrbitCamera frame(const Shot& shot) override {
        return adaptedTo(shot,
                         {.target = {2.6, 3.7, 3.6},
                          .yaw = glm::radians(25.0F),
                          .pitch = glm::radians(2.0F),
                          .distance = 8.0F,
                          .fovY = glm::radians(50.0F)},
                         16.0F / 9.0F);
    }

private:
    WitchRenderer renderer_;
    DemoGlow glow_;
    std::array<MobState, 2> witches_;
    PoseStack poses_;
};

} // namespace

SubjectResult openDemo(const Assets& assets, const StageOptions& options) {
    return std::make_unique<DemoSubject>(assets, options);
}

} // namespace bakestone
