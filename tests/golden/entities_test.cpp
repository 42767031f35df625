#include "scene.hpp"
#include "support/test.hpp"

#include <bakestone/scene/scenery.hpp>

namespace bakestone::golden {
namespace {

/// Water with an island in its top left quarter, and a red mark at the bottom right.
Result<MapColors> islandMap(std::int32_t /*id*/) {
    MapColors colors;
    colors.reserve(std::size_t{kMapSide} * kMapSide);
    for (int y = 0; y < kMapSide; ++y) {
        for (int x = 0; x < kMapSide; ++x) {
            const int shore = (x - 44) * (x - 44) + (y - 44) * (y - 44);
            colors.push_back(shore < 900 ? 6 : shore < 1400 ? 10 : x > 96 && y > 96 ? 18 : 49);
        }
    }
    return colors;
}

TEST_CASE("Golden: frames, paintings, a stand, displays, a cart and its passenger") {
    Scene scene;
    scene.layFloor("grass_block");
    scene.fill({-4, 0, -2}, {3, 3, -2}, "stone_bricks");
    scene.look({0.8, 2.6, 9.2}, {0.0, 1.6, 0.0});

    Scenery scenery(scene.terrain(), {.maps = islandMap});
    const auto add = [&](const char* id, const glm::dvec3& position, const char* snbt) {
        scenery.add({id, position, Nbt::fromSnbt(snbt).value()});
    };
    add("painting", {-3.0, 3.5, -0.97}, "{variant:sunset}");
    add("painting", {-1.5, 3.5, -0.97}, "{variant:kebab}");
    add("item_frame", {-0.5, 3.5, -0.97}, "{Facing:3,Item:{id:apple}}");
    add("glow_item_frame", {0.5, 3.5, -0.97}, "{Facing:3,ItemRotation:1,Item:{id:iron_sword}}");
    add("item_frame", {1.5, 3.5, -0.97}, "{Facing:3,Item:{id:book,components:{map_id:0}}}");
    add("armor_stand", {-2.6, 0.0, 0.5},
        "{ShowArms:1,Pose:{RightArm:[-70f,20f,0f]},equipment:{head:{id:iron_helmet},mainhand:{id:iron_axe}}"
        "}");
    add("text_display", {-0.4, 2.0, -0.9},
        "{text:[{text:'Left',color:gold},'\\nto "
        "right'],alignment:left,transformation:{scale:[1.6,1.6,1.6]}}");
    add("block_display", {2.3, 1.6, -0.5},
        "{block_state:{Name:furnace,Properties:{facing:south}},"
        "transformation:{scale:[0.7,0.7,0.7],left_rotation:{angle:0.6,axis:[0,0,1]}}}");
    add("minecart", {-0.8, 0.0, 1.0}, "{Passengers:[{id:skeleton,Rotation:[-50f,0f]}]}");
    add("oak_boat", {1.7, 0.0, 0.8},
        "{Rotation:[70f,0f],Passengers:[{id:pig,CustomName:Ham,Rotation:[70f,0f]}]}");
    add("item", {0.3, 0.0, 2.3}, "{Item:{id:diamond,count:2}}");
    add("experience_orb", {-1.6, 0.2, 2.3}, "{Value:100}");
    scenery.render(scene.camera, scene.context());
    scene.check("entities");
}

} // namespace
} // namespace bakestone::golden
