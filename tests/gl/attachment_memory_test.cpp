#include "core/text.hpp"
#include "gl/studio.hpp"
#include "support/files.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/entity/mobs.hpp>

#include <algorithm>
#include <vector>

using namespace bakestone;

TEST_CASE("Ten thousand swaps among five hundred pictures leave no memory behind") {
    constexpr int kPictures = 500;
    constexpr int kSwapsInAFrame = 20;
    std::vector<std::string> files;
    files.reserve(kPictures);
    for (int index = 0; index < kPictures; ++index) {
        files.push_back(test::pictureFile(Image(4 + index % 13, 4 + index % 7, Color::fromRgb(index))));
    }

    test::Studio studio;
    studio.camera.position.y = 1.5; // To have the hats in view.
    ZombieRenderer zombies(Assets::load().value());
    std::vector<MobState> mobs(kSwapsInAFrame, MobState{.outfit = Outfit(zombies.rig())});
    const auto drawFrame = [&] {
        PoseStack poses;
        studio.list.clear();
        zombies.render(mobs, {poses, studio.list});
        (void)studio.picture();
        return studio.renderer.stats();
    };
    const gl::Stats bare = drawFrame();

    std::vector<std::weak_ptr<const void>> pictures;
    for (int frame = 0; frame < 10'000 / kSwapsInAFrame; ++frame) {
        for (MobState& mob : mobs) {
            const Region region =
                Region::decode(asBytes(files[pictures.size() * 7 % kPictures]), "hat.png").value();
            pictures.push_back(region.texture.watch());
            REQUIRE(mob.outfit.attach("hat", {region}));
        }
        const gl::Stats dressed = drawFrame();
        REQUIRE(dressed.textures == bare.textures + kSwapsInAFrame);
        REQUIRE(dressed.meshBytes == bare.meshBytes);
    }

    {
        const Attachment shared = *mobs.front().outfit.attached("hat");
        for (MobState& mob : mobs) {
            REQUIRE(mob.outfit.attach("hat", shared));
        }
        CHECK(drawFrame().textures == bare.textures + 1);
    }

    for (MobState& mob : mobs) {
        REQUIRE(mob.outfit.detach("hat"));
    }
    const gl::Stats after = drawFrame();
    CHECK(after.textures == bare.textures);
    CHECK(after.textureBytes == bare.textureBytes);
    CHECK(
        std::all_of(pictures.begin(), pictures.end(), [](const auto& picture) { return picture.expired(); }));
}

TEST_CASE("A thousand posed mobs that hold an item take two draw calls") {
    const Assets assets = Assets::load().value();
    const Item sword = assets.item("iron_sword").value();
    SkeletonRenderer skeletons(assets);
    test::Studio studio;
    PoseStack poses;
    for (int id = 0; id < 1000; ++id) {
        const auto step = static_cast<float>(id);
        skeletons.render(
            {.position = {step / 2000.0F, -1, 0}, .bodyYaw = step, .walk = {step, 1.0F}, .mainHand = sword},
            {poses, studio.list});
    }
    (void)studio.picture();
    CHECK(studio.renderer.stats().drawCalls == 2);
}
