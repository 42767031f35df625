#include "stage/demo_glow.hpp"
#include "stage/demo_hut.hpp"
#include "stage/demo_swamp.hpp"
#include "stage/framing.hpp"
#include "stage/subjects.hpp"
#include "stage/world_subject.hpp"

#include <bakestone/entity/witch.hpp>

#include <array>
#include <cmath>
#include <cstdlib> //TMP

namespace bakestone {
namespace {
float V(const char* n, float d) {
    const char* s = std::getenv(n);
    return s ? std::atof(s) : d;
} // TMP

class DemoSubject final : public WorldSubject {
public:
    DemoSubject(const Assets& assets, const StageOptions& options)
        : WorldSubject("demo", assets, buildSwamp(assets), options), renderer_(assets), glow_(assets) {
        const Item potion = assets.item("potion", {.potionColor = Color::fromRgb(0xFF4FA8)}).value_or(Item());
        witches_[0] = {.position = {V("AX", 3.3), kJettyHeight, V("AZ", 4.3)},
                       .bodyYaw = V("AB", -40),
                       .id = 3,
                       .mainHand = potion};
        witches_[1] = {
            .position = {V("BX", 6.0), kJettyHeight, V("BZ", 3.6)}, .bodyYaw = V("BB", 15), .id = 7};
    }

    void render(DrawList& list, double seconds) override {
        auto& [drinker, friendly] = witches_;
        drinker.headYaw = V("AH", -60);
        drinker.pitch = V("AP", -8) - 6.0F * static_cast<float>(std::sin(1.3 * seconds));
        friendly.headYaw = V("BH", 20) + 25.0F * static_cast<float>(std::sin(0.6 * seconds));
        for (MobState& witch : witches_) {
            witch.tickCount = static_cast<int>(seconds * kTicksPerSecond);
        }
        renderer_.render(witches_, {.poses = poses_, .list = list, .probe = terrain()});
        glow_.render(list, static_cast<float>(seconds));
    }

    [[nodiscard]] Environment environment() const override {
        Environment evening{.timeOfDay = V("T", 17.6),
                            .brightness = V("BR", 0.5),
                            .sky = true,
                            .fog = Fog{.start = V("F0", 16), .end = V("F1", 60)},
                            .reflection = Reflection{.height = 8.0 / 9.0,
                                                     .strength = V("RS", 0.45),
                                                     .ripples = V("RR", 1),
                                                     .resolution = V("RE", 1)}};
        // Lit from the viewer's side, so that the faces show.
        evening.lightDirections = {glm::normalize(glm::vec3(0.5F, 0.6F, 0.8F)),
                                   glm::normalize(glm::vec3(-0.6F, 0.8F, -0.3F))};
        return evening;
    }

    OrbitCamera frame(const Shot& shot) override {
        return adaptedTo(shot,
                         {.target = {V("X", 2.6), V("Y", 3.7), V("Z", 3.6)},
                          .yaw = glm::radians(V("YAW", 25)),
                          .pitch = glm::radians(V("PITCH", 2)),
                          .distance = V("D", 8),
                          .fovY = glm::radians(V("FOV", 50))},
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
