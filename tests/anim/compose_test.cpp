#include "anim/compose.hpp"
#include "support/property.hpp"
#include "support/simd.hpp"

#include <bakestone/core/pose_stack.hpp>

#include <vector>

namespace bakestone::test {

TEST_CASE("Composing on every vector unit agrees with a PoseStack, for any number of moved bones") {
    checkProperty([] {
        const glm::mat4 root = PartPose{.x = 16.0F, .yRot = 1.0F}.matrix();
        detail::SkeletonData skeleton;
        std::vector<PartPose> parts;
        std::vector<glm::mat4> expected;
        for (int bone = 0, count = anyInt(1, 150); bone < count; ++bone) {
            const int parent = bone % 8 == 0 ? -1 : bone - anyInt(1, bone % 8);
            const PartPose rest{.y = static_cast<float>(bone % 3)};
            skeleton.links.push_back(
                {rest.matrix(), parent < 0 ? kNoBone : static_cast<BoneId>(parent), bone % 3 == 0});
            skeleton.restParts.push_back(rest);

            PartPose& part = parts.emplace_back(rest);
            if (anyInt(0, 1) == 0) {
                const float turns =
                    anyInt(0, 20) == 0 ? 1e5F : 4.0F; // Sometimes past the quick sine's range.
                part.setRotation({anyFloat(-turns, turns), anyFloat(-4.0F, 4.0F), anyFloat(-4.0F, 4.0F)});
                part.setScale({anyFloat(-1.0F, 1.0F), anyFloat(-1.0F, 1.0F), anyFloat(-1.0F, 1.0F)});
                part.setPos({anyFloat(-9.0F, 9.0F), anyFloat(-9.0F, 9.0F), anyFloat(-9.0F, 9.0F)});
            }
            PoseStack poses;
            poses.setPose(parent < 0 ? root : expected[parent]);
            poses.translate(part.position() / 16.0F);
            poses.rotateZ(part.zRot);
            poses.rotateY(part.yRot);
            poses.rotateX(part.xRot);
            poses.scale(part.scale());
            expected.push_back(poses.pose());
        }
        forEachVectorUnit([&] {
            std::vector<PartMatrix> matrices(parts.size());
            composeBones(skeleton, parts, root, matrices);
            for (std::size_t bone = 0; bone < parts.size(); ++bone) {
                RC_ASSERT(gap(matrices[bone].toMat4(), expected[bone]) < 2e-5);
            }
        });
    });
}

} // namespace bakestone::test
