#!/usr/bin/env python3
"""Builds the demo, a pond with a hut on stilts and a jetty, and saves it as a Sponge schematic.

Places are counted from the middle of the pond, whose water lies at y = 0.
"""

from __future__ import annotations

import argparse
import gzip
import math
import struct
import sys
from array import array
from pathlib import Path
from typing import NamedTuple, Union

SCHEMATIC = Path(__file__).resolve().parent.parent / "demo" / "swamp.schem"
RADIUS = 30
FLOOR = -3
GRASS = "grass_block[snowy=false]"
WATER = "water[level=0]"

Cell = tuple[int, int, int]
Blocks = dict[Cell, str]

# The centre and radius of each patch of water.
POOLS = [((1, 6), 8.5), ((-5, 0), 7), ((0, -6), 5), ((-1, -15), 5), ((-5, -20), 4), ((-14, 4), 5), ((7, 12), 5),
         ((4, -2), 3)]

# x, z, height, the crown's radius, and which way it leans.
TREES = [(9, -3, 8, 4.6, (0, 1)), (-15, -2, 7, 4.0, (0, 1)), (8, -14, 6, 3.8, (0, 1)), (-9, -16, 9, 4.2, (1, 0)),
         (-17, -11, 8, 4.2, (0, -1)), (-23, -4, 6, 3.6, (0, 1)), (1, -26, 5, 3.6, (1, 0)), (-10, -25, 4, 3.6, (-1, 0)),
         (-22, 8, 7, 4.0, (1, 0)), (15, -10, 8, 4.0, (0, 1)), (18, 2, 7, 4.2, (-1, 0)), (-11, 15, 7, 4.0, (0, -1)),
         (-1, 22, 8, 4.2, (1, 0)), (17, 17, 6, 3.8, (0, -1))]

# Each as often as its chance in a hundred.
BANK_PLANTS = ["short_grass"] * 22 + ["fern"] * 10 + ["blue_orchid"] * 6 + ["red_mushroom"] * 2 + ["brown_mushroom"] * 2

LEGEND = {
    "#": "spruce_planks",
    "_": "spruce_slab[type=bottom]",
    "<": "spruce_stairs[facing=east,half=bottom]",
    ">": "spruce_stairs[facing=west,half=bottom]",
    "J": "spruce_stairs[facing=west,half=top]",
    "L": "spruce_stairs[facing=east,half=top]",
    "{": "brick_stairs[facing=east,half=bottom]",
    "}": "brick_stairs[facing=west,half=bottom]",
    "R": "bricks",
    "|": "oak_log[axis=y]",
    "=": "oak_log[axis=x]",
    "o": "birch_planks",
    "p": "oak_planks",
    "~": "oak_slab[type=top]",
    "-": "oak_slab[type=top,waterlogged=true]",
    "^": "oak_stairs[facing=north,half=bottom]",
    "!": "spruce_fence",
    "i": "spruce_fence[waterlogged=true]",
    "[": "spruce_fence[east=true]",
    "]": "spruce_fence[west=true]",
    "D": "spruce_door[facing=north,half=upper]",
    "d": "spruce_door[facing=north,half=lower]",
    "W": "yellow_stained_glass_pane[east=true,west=true]",
    "w": "yellow_stained_glass_pane[north=true,south=true]",
    "C": "mossy_cobblestone",
    "c": "cobblestone_wall[up=true]",
    "G": "glowstone",
    "B": "bookshelf",
    "T": "crafting_table",
    "b": "barrel[facing=up]",
    "U": "water_cauldron[level=3]",
    "Q": "jack_o_lantern[facing=south]",
}

# Slices as they look from the south, the farthest on the left. A dot leaves its cell alone.
HUT = """
......... ......... ......... ......c.. ......... ......... ......... ......... .........
...._.... ......... ......... ......C.. ......... ......... ......... ...._.... .........
...<#>... ...{R}... ...{R}... ...{R}C.. ...{R}... ...{R}... ...{R}... ...<#>... .........
..<J.L>.. ..{ooo}.. ..{...}.. ..{...C.. ..{...}.. ..{...}.. ..{ooo}.. ..<J.L>.. .........
.<J...L>. .{ooWoo}. .{.....}. .{.....}. .{.....}. .{.GGG.}. .{ooWoo}. .<J...L>. .........
<J.....L> {|=====|} {o.....o} {o.....o} {o.....o} {o.....o} {|=====|} <J.....L> .........
......... .|oWoWo|. .oB...Bo. .wG...Gw. .wG...Gw. .oG...Go. .|WoDoW|. ......... .........
......... .|ooooo|. .oBT..Bo. .oB...Bo. .o.....o. .oB...Bo. .|oodoo|. .b....Q.. .[]......
......... .|=====|. .ppppppp. .ppppppp. .ppppppp. .ppppppp. .|=====|. .~~~~~~~. .p~~^^~p.
......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .!.....!.
......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .i.....i.
......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .i.....i.
......... .|.....|. ......... ......... ......... ......... .|.....|. ......... .i.....i.
"""
JETTY = """
...........[].. ............... ............... ...............
............!.. ............... ............... ...............
............!.. ............... ............... ...............
............!.. ............... ............... ...............
.^^.........!.. ...........U... !.............. .......!.......
.pp.......--|.. .----------G--. |......-------- .......|-------
.ii.........|.. ....i...i..C... |.............. .......|...i..i
.ii.........|.. ....i...i..C... |.............. .......|...i..i
"""

LANTERNS = {(-10, 4, -1): "true", (-2, 4, -1): "true", (-6, 7, -1): "true", (4, 4, 1): "true", (-7, 2, 3): "false",
            (0, 2, 4): "false"}

# Too near the camera to be left to luck.
DETAILS: Blocks = {
    (-2, 1, 5): "lily_pad", (-4, 1, 4): "lily_pad", (1, 1, 6): "lily_pad", (7, 1, 1): "blue_orchid",
    (1, 1, 3): "oak_sign[rotation=15]", (-2, 4, -3): "purple_wall_banner[facing=east]",
    **{cell: f"lantern[hanging={hanging}]" for cell, hanging in LANTERNS.items()},
}


class Packed(NamedTuple):
    """A number, by its letter in the struct module."""

    code: str
    value: float


Tag = Union[Packed, int, float, str, bytes, "array[int]", list["Tag"], dict[str, "Tag"]]
Compound = dict[str, Tag]


def rotation(yaw: float, pitch: float) -> Tag:
    return [Packed("f", yaw), Packed("f", pitch)]


def marker(tag: str, x: float, y: float, z: float) -> tuple[str, tuple[float, float, float], Compound]:
    """Tells src/stage/demo.cpp where to put what a save cannot hold."""
    return "marker", (x, y, z), {"Tags": [tag]}


BLOCK_ENTITIES: list[tuple[str, Cell, Compound]] = [
    ("sign", (1, 1, 3), {"front_text": {"messages": ["Fresh brews", "", "Mind the", "frogs"], "color": "black",
                                        "has_glowing_text": Packed("b", 1)}}),
    ("banner", (-2, 4, -3), {"patterns": [{"pattern": "minecraft:rhombus", "color": "yellow"},
                                          {"pattern": "minecraft:circle", "color": "green"},
                                          {"pattern": "minecraft:border", "color": "black"}]}),
]

POTION: Tag = {"id": "minecraft:potion", "components": {"minecraft:potion_contents": {"custom_color": 0xFF4FA8}}}

ENTITIES: list[tuple[str, tuple[float, float, float], Compound]] = [
    ("witch", (3.4, 1, 4.4), {"Rotation": rotation(-52, -12), "equipment": {"mainhand": POTION}}),
    ("witch", (6.0, 1, 4.2), {"Rotation": rotation(12, 0)}),
    ("glow_item_frame", (9.5, 3.5, -1.96875), {"Facing": Packed("b", 3), "Item": POTION}),
    marker("focus", 2.5, 2.45, 3.6),
    marker("mirror", 0, 8 / 9, 0),
    marker("fireflies", -2, 3, -1),
    marker("brew", 4.5, 1.95, 2.5),
    marker("smoke", -3.5, 11, -4.5),
    *(marker("halo", x + 0.5, y + 0.3, z + 0.5) for x, y, z in LANTERNS),
]


def luck_at(x: int, y: int, z: int) -> int:
    """From 0 to 99, and always the same for a place."""
    bits = (x * 0x9E3779B1 ^ y * 0x85EBCA77 ^ z * 0xC2B2AE3D) & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return (bits ^ bits >> 13) % 100


def inland(x: int, z: int) -> float:
    """How far a column is from the water's edge; negative in the water."""
    shore = min(math.dist((x, z), centre) - radius for centre, radius in POOLS)
    return shore + 0.8 * math.sin(0.9 * x) * math.cos(0.7 * z)


def ground(x: int, z: int) -> int:
    """The y of a column's top solid block. The rim is always dry, to hold the water in."""
    distance = inland(x, z)
    if distance >= 0 or math.hypot(x, z) > RADIUS - 2:
        return min(max(int(distance / 3.5), 0), 2)
    return -2 if distance < -2 else -1


def fill_column(blocks: Blocks, x: int, z: int, low: int, high: int, state: str) -> None:
    blocks.update({(x, y, z): state for y in range(low, high + 1)})


def grow_crown(blocks: Blocks, cx: int, cy: int, cz: int, spread: float) -> None:
    """A ragged dome, with vines trailing from its rim."""
    reach = range(-int(spread) - 1, int(spread) + 2)
    for dx, dy, dz in ((dx, dy, dz) for dy in (2, 1, 0, -1) for dz in reach for dx in reach):
        x, y, z = cx + dx, cy + dy, cz + dz
        distance = math.hypot(dx, 1.7 * dy, dz) + 0.01 * luck_at(x, y, z)
        if distance > spread + 0.5 or (dy < 0 and distance < spread - 1):
            continue
        blocks[x, y, z] = "oak_leaves"
        if dy < 0:
            if abs(dx) > abs(dz):
                x, wall = (x + 1, "west") if dx > 0 else (x - 1, "east")
            else:
                z, wall = (z + 1, "north") if dz > 0 else (z - 1, "south")
            for drop in range(luck_at(x, y, z) % 10 - 5):
                blocks.setdefault((x, y - drop, z), f"vine[{wall}=true]")


def grow_tree(blocks: Blocks, x: int, z: int, height: int, spread: float, lean: tuple[int, int]) -> None:
    dx, dz = lean
    foot = ground(x, z) + 1
    knee = foot + height // 2
    grow_crown(blocks, x + dx, foot + height, z + dz, spread)
    grow_crown(blocks, x - 2 * dx + dz, knee + 2, z - 2 * dz - dx, spread * 0.6)
    # Each is so many steps along the lean and across it: the trunk's halves, a bough and two roots.
    for along, across, low, high in [(0, 0, foot, knee), (1, 0, knee, foot + height), (-1, 0, knee + 1, knee + 1),
                                     (-2, 0, knee + 1, knee + 1), (-1, 0, foot - 1, foot), (0, 1, foot - 1, foot + 1)]:
        fill_column(blocks, x + along * dx + across * dz, z + along * dz - across * dx, low, high, "oak_wood[axis=y]")


def grow_plant(blocks: Blocks, x: int, z: int) -> None:
    y = max(ground(x, z), 0) + 1
    luck = luck_at(x, y, z)
    if (x, y, z) in blocks or blocks[x, y - 1, z] not in (WATER, GRASS):
        return
    if ground(x, z) < 0:
        stack = ["lily_pad"] if luck < 11 else []
    elif inland(x, z) < 1 and luck >= 86:
        stack = ["sugar_cane"] * (2 + luck % 2)
    elif luck >= 94 and (x, y + 1, z) not in blocks:
        stack = ["tall_grass[half=lower]", "tall_grass[half=upper]"]
    else:
        stack = BANK_PLANTS[luck:luck + 1]
    for rise, state in enumerate(stack):
        blocks.setdefault((x, y + rise, z), state)


def build_slices(blocks: Blocks, corner: Cell, picture: str) -> None:
    """`corner` is the bottom left of the farthest slice."""
    for y, row in enumerate(reversed(picture.strip().splitlines()), corner[1]):
        for z, line in enumerate(row.split(), corner[2]):
            blocks.update({(x, y, z): LEGEND[symbol] for x, symbol in enumerate(line, corner[0]) if symbol != "."})


def build() -> Blocks:
    blocks: Blocks = {}
    span = range(-RADIUS, RADIUS + 1)
    columns = [(x, z) for z in span for x in span if math.hypot(x, z) < RADIUS]
    for x, z in columns:
        top = ground(x, z)
        fill_column(blocks, x, z, FLOOR, top, "dirt")
        fill_column(blocks, x, z, top + 1, 0, WATER)
        blocks[x, top, z] = GRASS if top >= 0 else "mud"
    for tree in TREES:
        grow_tree(blocks, *tree)
    build_slices(blocks, (-10, -2, -8), HUT)
    build_slices(blocks, (-7, -2, 1), JETTY)
    for x, z in columns:
        grow_plant(blocks, x, z)
    return blocks | DETAILS


def encode(tag: Tag) -> tuple[int, bytes]:
    """A tag's type and payload in NBT."""
    if isinstance(tag, (int, float)):
        tag = Packed("i" if isinstance(tag, int) else "d", tag)
    if isinstance(tag, Packed):
        return " bhiqfd".index(tag.code), struct.pack(">" + tag.code, tag.value)
    if isinstance(tag, bytes):
        return 7, struct.pack(">i", len(tag)) + tag
    if isinstance(tag, str):
        return 8, struct.pack(">H", len(tag.encode())) + tag.encode()
    if isinstance(tag, list):
        items = [encode(item) for item in tag]
        return 9, struct.pack(">bi", items[0][0] if items else 0, len(items)) + b"".join(data for _, data in items)
    if isinstance(tag, dict):
        entries = [(encode(name)[1], *encode(value)) for name, value in tag.items()]
        return 10, b"".join(bytes([kind]) + name + data for name, kind, data in entries) + b"\0"
    return 11, struct.pack(f">i{len(tag)}i", len(tag), *tag)


def schematic(blocks: Blocks) -> bytes:
    low = [min(axis) for axis in zip(*blocks)]
    xs, ys, zs = (range(min(axis), max(axis) + 1) for axis in zip(*blocks))
    palette = {state: index for index, state in enumerate(["air", *sorted(set(blocks.values()))])}
    assert len(palette) <= 128, "an index must fit one byte of a varint"
    cells = bytes(palette[blocks.get((x, y, z), "air")] for y in ys for z in zs for x in xs)
    root: Compound = {
        "Version": 3,
        "DataVersion": 4903,
        "Width": Packed("h", len(xs)),
        "Height": Packed("h", len(ys)),
        "Length": Packed("h", len(zs)),
        "Blocks": {
            "Palette": {f"minecraft:{state}": index for state, index in palette.items()},
            "Data": cells,
            "BlockEntities": [
                {"Id": f"minecraft:{name}", "Pos": array("i", [a - b for a, b in zip(cell, low)]), "Data": data}
                for name, cell, data in BLOCK_ENTITIES],
        },
        "Biomes": {"Palette": {"bakestone:witches_pond": 0}, "Data": bytes(len(cells))},
        "Entities": [
            {"Id": f"minecraft:{name}", "Pos": [float(a - b) for a, b in zip(place, low)], "Data": data}
            for name, place, data in ENTITIES],
    }
    return b"\x0a\0\0" + encode({"Schematic": root})[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if the schematic is stale")
    check = parser.parse_args().check
    wanted = schematic(build())
    if SCHEMATIC.exists() and gzip.decompress(SCHEMATIC.read_bytes()) == wanted:
        return 0
    if check:
        print(f"{SCHEMATIC}: is stale; run {Path(__file__).name}", file=sys.stderr)
        return 1
    SCHEMATIC.write_bytes(gzip.compress(wanted, mtime=0))
    return 0


if __name__ == "__main__":
    sys.exit(main())
