#include "mobs/gaits/creatures/creatures.hpp"

#include <array>

namespace bakestone {
namespace {

/// The game bends the neck and tail along the path that the dragon has flown. Here that path is a steady
/// `turn` and `climb`.
class DragonGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float phase = 2.0F * kHalfTurn * flap_.given(mob).value_or(0.04F * mob.age);
        const auto [sin, cos] = sinCos(phase);
        const float lag = sine(phase - 1.0F) + 1.0F;
        const float bounce = 0.05F * lag * (lag + 2.0F);

        whole_.y += 16.0F * (bounce - 2.0F);
        whole_.z -= 48.0F;
        whole_.xRot += glm::radians(2.0F * bounce);
        jaw_.xRot += 0.2F * (1.0F + sin);
        wings_.turn(0.125F - 0.2F * cos, 0.25F, 0.8F * (sin + 0.125F));
        wingTips_.turn(0.0F, 0.0F, -0.75F * (sine(phase + 2.0F) + 0.5F));
        for (const MirroredParts& joints : legs_) {
            joints.turn(0.1F * bounce, 0.0F, 0.0F);
        }
        frontShins_.turn(-0.1F * bounce, 0.0F, 0.0F);

        const glm::vec2 bend = glm::radians(glm::vec2(7.5F * climb_(mob), 1.5F * turn_(mob)));
        poseNeck(phase, bend);
        poseTail(phase, bend);
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (reversed_(mob)) {
            poses.rotateY(kHalfTurn);
        }
        poses.rotateX(glm::radians(50.0F * climb_(mob)));
        poses.translate(0.0F, 0.0F, 1.0F);
    }

private:
    /// `bend` is what each link adds to the angles of the one before, about x and y.
    void poseNeck(float phase, glm::vec2 bend) {
        if (neck_.empty()) {
            return;
        }
        glm::vec3 at = rest(*neck_.front()).position();
        glm::vec2 bent(0.0F);
        for (PartPose* link : neck_) {
            bent += bend;
            at = layLink(*link, at, bent.x + 0.15F * cosine(phase), bent.y);
            phase += 0.45F;
        }
        layLink(head_, at, bent.x, bent.y);
    }

    void poseTail(float phase, glm::vec2 bend) {
        if (tail_.empty()) {
            return;
        }
        glm::vec3 at = rest(*tail_.front()).position();
        glm::vec2 bent(0.0F, kHalfTurn);
        for (PartPose* link : tail_) {
            bent += glm::vec2(0.05F * sine(phase), 0.0F) - bend;
            at = layLink(*link, at, bent.x, bent.y);
            phase += 0.45F;
        }
    }

    /// Gives where the next link lies.
    glm::vec3 layLink(PartPose& link, const glm::vec3& at, float xRot, float yRot) const {
        link.setPos(link.position() - rest(link).position() + at);
        link.xRot += xRot;
        link.yRot += yRot;
        const SinCos x = sinCos(xRot);
        const SinCos y = sinCos(yRot);
        return at + 10.0F * glm::vec3(-y.sin * x.cos, x.sin, -y.cos * x.cos);
    }

    PartPose& whole_ = part("whole");
    PartPose& head_ = part("head");
    PartPose& jaw_ = part("jaw");
    std::vector<PartPose*> neck_ = numberedParts("neck");
    std::vector<PartPose*> tail_ = numberedParts("tail");
    MirroredParts wings_{part("right_wing"), part("left_wing")};
    MirroredParts wingTips_{part("right_wing_tip"), part("left_wing_tip")};
    MirroredParts frontShins_{part("right_front_leg_tip"), part("left_front_leg_tip")};
    std::array<MirroredParts, 5> legs_{{
        {part("right_front_leg"), part("left_front_leg")},
        {part("right_front_foot"), part("left_front_foot")},
        {part("right_hind_leg"), part("left_hind_leg")},
        {part("right_hind_leg_tip"), part("left_hind_leg_tip")},
        {part("right_hind_foot"), part("left_hind_foot")},
    }};
    GaitNumber flap_ = number("flap");
    GaitNumber turn_ = number("turn", 0.0F, -5.0F, 5.0F);
    GaitNumber climb_ = number("climb", 0.0F, -0.5F, 0.5F);
    GaitFlag reversed_ = flag("reversed");
};

} // namespace

void addDragonGait(GaitTable& table) {
    table.add<DragonGait>("dragon");
}

} // namespace bakestone
