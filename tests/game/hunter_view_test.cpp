#include "field.hpp"
#include "game/view/hunter_view.hpp"

namespace game {
namespace {

TEST_CASE("hunter view: the upper body aims before the legs turn, and gear shows in its slot") {
    Hunter hunter(onField(0, 0));
    HunterView view(testContent());
    view.update(hunter, 1.0F, 0.05F);
    hunter.mob.bodyYaw = 135.0F;
    view.update(hunter, 1.0F, 0.05F);
    CHECK(std::abs(view.look().bodyYaw) == Approx(180.0F));
    CHECK(yawTowards(hunter.body.position, view.muzzle().origin) == Approx(135.0F).margin(0.5));
    CHECK(view.muzzle().origin.y - kGroundHeight == Approx(Hunter::kGunHeight).margin(0.1));

    hunter.gun = Gear::Thunderer;
    view.update(hunter, 1.0F, 0.05F);
    Outfit outfit = view.look().outfit;
    CHECK(std::get<Item>(outfit.attached("gun")->content).id() == ResourceId("swamp:thunderer"));
}

} // namespace
} // namespace game
