#include "block_studio.hpp"

#include <bakestone/entity/mobs.hpp>
#include <bakestone/io/glb_writer.hpp>

using namespace bakestone;
using namespace bakestone::test;

TEST_CASE_METHOD(BlockStudio, "A boat keeps water out, and shows what is in it") {
    world.fill({{-4, -1, -4}, {4, -1, 4}}, assets.state("water").value());
    const Terrain terrain = loaded();
    capture.size = {32, 32};

    // The surface is 0.11 below the origin, so a third of a block above the keel.
    PoseStack poses;
    makeMobRenderer(assets, "oak_boat").value()->render({.position = {0, -0.45, 0}}, {poses, list});
    poses.translate(0.0F, -0.2F, 0.0F);
    poses.rotateX(glm::radians(-90.0F));
    poses.scale(0.1F);
    list.addQuad(wall(kRed), {.alphaCutoff = 0.5F, .lighting = Lighting::Unlit}, poses.pose());

    for (const double z : {-1.0, 1.0}) {
        // All of this view is inside the boat.
        camera = Camera::orthographic({0.0, 8.0, z}, {0.0, -0.2, 0.0}, 0.9F, 1.0F);
        const Image afloat = picture(terrain);
        CHECK(differingPixels(afloat, picture()) == 0);
        CHECK(countOf(afloat, kTransparent) == 0);
        CHECK_COLOR(afloat.at(16, 16), kRed);

        camera = Camera::orthographic({0.0, 8.0, z}, {0.0, -0.2, 0.0}, 4.0F, 1.0F);
        CHECK(picture(terrain).at(1, 1).a > 0);
    }
}

TEST_CASE_METHOD(Studio, "A mask is in neither a picture nor an export") {
    const auto exported = [&] {
        GlbWriter writer;
        writer.add(list);
        return writer.encode().value();
    };
    list.addQuad(wall(kRed, -1.0F), kPlain, glm::mat4(1.0F));
    const std::vector<std::byte> before = exported();

    list.addQuad(wall(kGreen), {.depth = Depth::Mask}, glm::mat4(1.0F));
    CHECK_COLOR(middle(), kRed);
    CHECK(exported() == before);
}
