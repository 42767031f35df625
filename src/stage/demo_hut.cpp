#include "stage/demo_hut.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <initializer_list>
#include <string_view>

namespace bakestone {
namespace {

struct Symbol {
    char character;
    std::string_view state;
};

constexpr auto kLegend = std::to_array<Symbol>({
    {'#', "spruce_planks"},
    {'_', "spruce_slab[type=bottom]"},
    {'<', "spruce_stairs[facing=east,half=bottom]"},
    {'>', "spruce_stairs[facing=west,half=bottom]"},
    {'J', "spruce_stairs[facing=west,half=top]"},
    {'L', "spruce_stairs[facing=east,half=top]"},
    {'{', "brick_stairs[facing=east,half=bottom]"},
    {'}', "brick_stairs[facing=west,half=bottom]"},
    {'R', "bricks"},
    {'|', "oak_log[axis=y]"},
    {'=', "oak_log[axis=x]"},
    {'o', "birch_planks"},
    {'p', "oak_planks"},
    {'~', "oak_slab[type=top]"},
    {'-', "oak_slab[type=top,waterlogged=true]"},
    {'^', "oak_stairs[facing=north,half=bottom]"},
    {'!', "spruce_fence"},
    {'i', "spruce_fence[waterlogged=true]"},
    {'[', "spruce_fence[east=true]"},
    {']', "spruce_fence[west=true]"},
    {'D', "spruce_door[facing=north,half=upper]"},
    {'d', "spruce_door[facing=north,half=lower]"},
    {'W', "yellow_stained_glass_pane[east=true,west=true]"},
    {'w', "yellow_stained_glass_pane[north=true,south=true]"},
    {'C', "mossy_cobblestone"},
    {'c', "cobblestone_wall[up=true]"},
    {'G', "glowstone"},
    {'B', "bookshelf"},
    {'T', "crafting_table"},
    {'b', "barrel[facing=up]"},
    {'U', "water_cauldron[level=3]"},
    {'Q', "jack_o_lantern[facing=south]"},
});

using Rows = std::initializer_list<std::string_view>;

/// Builds from a picture of slices as they look from the south: top row first, the farthest slice on the
/// left. `corner` is the bottom left of that slice. A dot leaves its cell alone.
void buildSlices(MemoryWorld& world, const Assets& assets, const BlockPos& corner, Rows rows) {
    int y = corner.y + static_cast<int>(rows.size());
    for (const std::string_view row : rows) {
        BlockPos position(corner.x, --y, corner.z);
        for (const char character : row) {
            if (character == ' ') {
                position = {corner.x, y, position.z + 1};
                continue;
            }
            if (character != '.') {
                const auto* symbol = std::ranges::find(kLegend, character, &Symbol::character);
                assert(symbol != kLegend.end());
                world.setBlock(position, assets.state(symbol->state).value());
            }
            ++position.x;
        }
    }
}

} // namespace

void buildHutAndJetty(MemoryWorld& world, const Assets& assets) {
    // clang-format off
    buildSlices(world, assets, {-10, -2, -8}, {
        "......... ......... ......... ......c.. ......... ......... ......... ......... .........",
        "...._.... ......... ......... ......C.. ......... ......... ......... ...._.... .........",
        "...<#>... ...{R}... ...{R}... ...{R}C.. ...{R}... ...{R}... ...{R}... ...<#>... .........",
        "..<J.L>.. ..{ooo}.. ..{...}.. ..{...C.. ..{...}.. ..{...}.. ..{ooo}.. ..<J.L>.. .........",
        ".<J...L>. .{ooWoo}. .{.....}. .{.....}. .{.....}. .{.GGG.}. .{ooWoo}. .<J...L>. .........",
        "<J.....L> {|=====|} {o.....o} {o.....o} {o.....o} {o.....o} {|=====|} <J.....L> .........",
        "......... .|oWoWo|. .oB...Bo. .wG...Gw. .wG...Gw. .oG...Go. .|WoDoW|. ......... .........",
        "......... .|ooooo|. .oBT..Bo. .oB...Bo. .o.....o. .oB...Bo. .|oodoo|. .b....Q.. .[]......",
        "......... .|=====|. .ppppppp. .ppppppp. .ppppppp. .ppppppp. .|=====|. .~~~~~~~. .p~~^^~p.",
        "......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .!.....!.",
        "......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .i.....i.",
        "......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .i.....i.",
        "......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .i.....i.",
    });
    buildSlices(world, assets, {-7, -2, 1}, {
        "...........[].. ............... ............... ...............",
        "............!.. ............... ............... ...............",
        "............!.. ............... ............... ...............",
        "............!.. ............... ............... ...............",
        ".^^.........!.. ...........U... !.............. .......!.......",
        ".pp.......--|.. .----------G--. |......-------- .......|-------",
        ".ii.........|.. ....i...i..C... |.............. .......|...i..i",
        ".ii.........|.. ....i...i..C... |.............. .......|...i..i",
    });
    // clang-format on
    for (const DemoLantern& lantern : kDemoLanterns) {
        world.setBlock(
            lantern.cell,
            assets.state(lantern.hanging ? "lantern[hanging=true]" : "lantern[hanging=false]").value());
    }
}

} // namespace bakestone
