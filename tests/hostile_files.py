#!/usr/bin/env python3
"""hostile_files.py BAKESTONE [NAME...]: gives the command files made to exhaust it, with the default limits.

Each run gets 1 GB of address space and 5 s of processor time, and must name the limit that the file is past, or its
fault, or else give its result without reading the excess.
"""

import gzip
import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

MB = 1 << 20
MODEL, STATE = "assets/t/models/a.json", "assets/t/blockstates/a.json"
ELEMENT = {"from": [0, 0, 0], "to": [9, 9, 9], "faces": {"up": {"texture": "#a"}}}

Arguments = list[str]


def deflated(head: bytes, megabyte: bytes, count: int) -> bytes:
    """Raw deflate data. A flushed block stands alone, so one is packed and then repeated."""
    packer = zlib.compressobj(9, wbits=-15)
    first = packer.compress(head) + packer.flush(zlib.Z_FULL_FLUSH)
    block = packer.compress(megabyte) + packer.flush(zlib.Z_FULL_FLUSH)
    return first + block * count + packer.flush()


def png(width: int, height: int, megabytes: int, text_megabytes: int = 0) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    text = chunk(b"zTXt", b"k\0\0\x78\x9c" + deflated(b"", b" " * MB, text_megabytes) + bytes(4))
    rows = chunk(b"IDAT", b"\x78\x9c" + deflated(b"", bytes(MB), megabytes) + bytes(4))
    return b"\x89PNG\r\n\x1a\n" + header + text + rows + chunk(b"IEND", b"")


def as_bytes(contents: object) -> bytes:
    return contents if isinstance(contents, bytes) else json.dumps(contents).encode()


def file(command: str, name: str, contents: object) -> Arguments:
    Path(name).write_bytes(as_bytes(contents))
    return [command, name]


def pack(files: dict[str, object]) -> Arguments:
    """Dumps the block t:a from a zip of these files."""
    with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in ({STATE: {"variants": {"": {"model": "t:a"}}}} | files).items():
            archive.writestr(name, as_bytes(contents))
    return ["dump", "block:t:a", "--pack", "a.zip"]


def cubes(textures: list[bytes]) -> Arguments:
    """Dumps a block that shows each of these."""
    faces = [ELEMENT | {"faces": {"up": {"texture": f"#{i}"}}} for i in range(len(textures))]
    return pack({MODEL: {"textures": {str(i): f"t:block/{i}" for i in range(len(textures))}, "elements": faces}}
                | {f"assets/t/textures/block/{i}.png": texture for i, texture in enumerate(textures)})


def animations(count: int) -> Arguments:
    """Each fits the atlas, but its frames take 340 MB."""
    arguments = cubes([png(256, 256 * 1000, 9)] * count)
    with zipfile.ZipFile("a.zip", "a") as archive:
        for i in range(count):
            archive.writestr(f"assets/t/textures/block/{i}.png.mcmeta", as_bytes({"animation": {}}))
    return arguments


def unused_sprites(command: str) -> Arguments:
    arguments = pack({MODEL: {"parent": "block/stone"}}
                     | {f"assets/t/textures/block/{i}.png": png(8192, 8192, 9) for i in range(200)})
    return ["check", "a.zip"] if command == "check" else arguments


def many_models(model: object, count: int) -> Arguments:
    """Each is within every limit of its own."""
    return pack({f"assets/t/models/{i}.json": as_bytes(model) for i in range(count)}
                | {STATE: {"multipart": [{"apply": {"model": f"t:{i}"}} for i in range(count)]}})


def heavy_build(blocks: int) -> Arguments:
    """A structure of blocks that each bake to 30 MB."""
    element = ELEMENT | {"faces": {side: {"texture": "#a"} for side in ("up", "down", "north", "south", "east", "west")}}
    pack({MODEL: {"textures": {"a": "block/stone"}, "elements": [element] * 35_000},
          STATE: {"variants": {f"n={i}": {"model": "t:a", "y": i + 1} for i in range(blocks)}}})
    text = lambda name, value: tag(8, name, struct.pack(">H", len(value)) + value.encode())
    triple = lambda name, *numbers: tag(9, name, struct.pack(">B4i", 3, 3, *numbers))
    compounds = lambda name, items: tag(9, name, struct.pack(">Bi", 10, blocks) + b"\0".join(items) + b"\0")
    palette = [text("Name", "t:a") + tag(10, "Properties", text("n", str(i)) + b"\0") for i in range(blocks)]
    placed = [triple("pos", i, 0, 0) + tag(3, "state", struct.pack(">i", i)) for i in range(blocks)]
    structure = triple("size", blocks, 1, 1) + compounds("palette", palette) + compounds("blocks", placed)
    return file("info", "a.nbt", tag(10, "", structure + b"\0")) + ["--pack", "a.zip"]


def zip_bomb(names: list[str], megabytes: int) -> Arguments:
    """Its entries share one stream of spaces."""
    data = deflated(b"", b" " * MB, megabytes)
    body = struct.pack("<4s26x", b"PK\3\4") + data
    records = [struct.pack("<4s6xH8xIIH16x", b"PK\1\2", 8, len(data), megabytes * MB, len(name)) + name.encode()
               for name in names]
    directory = b"".join(records)
    end = struct.pack("<4s4xHHII2x", b"PK\5\6", len(names), len(names), len(directory), len(body))
    Path("a.zip").write_bytes(body + directory + end)
    return ["check", "a.zip"]


def tag(kind: int, name: str, payload: bytes) -> bytes:
    return struct.pack(">BH", kind, len(name)) + name.encode() + payload


def nbt_bomb(kind: int, length: bytes, megabytes: int) -> bytes:
    return b"\x1f\x8b\x08" + bytes(7) + deflated(tag(10, "", tag(kind, "blocks", length)), bytes(MB), megabytes) + bytes(8)


def region_bomb() -> bytes:
    chunk = b"\x78\x9c" + deflated(b"", bytes(MB), 200) + bytes(4)
    sectors = len(chunk) // 4096 + 2
    table = b"".join(struct.pack(">I", (2 + i * sectors) << 8 | sectors) for i in range(30))
    return table.ljust(8192, b"\0") + (struct.pack(">IB", len(chunk) + 1, 2) + chunk).ljust(sectors * 4096, b"\0") * 30


def geometry(bones: list[object]) -> Arguments:
    return file("dump", "a.geo.json", {"geometry.a": {"bones": bones}})


def animated(position: object) -> Arguments:
    file("", "a.animation.json", {"animations": {"go": {"bones": {"a": {"position": position}}}}})
    return geometry([{"name": "a"}])


def sponge(side: int) -> bytes:
    return tag(10, "", b"".join(tag(2, name, struct.pack(">H", side)) for name in ("Width", "Height", "Length")) + b"\0")


def masts() -> bytes:
    """A structure of blocks in pairs, one far above the other."""
    triple = lambda name, *numbers: tag(9, name, struct.pack(">B4i", 3, 3, *numbers))
    blocks = [triple("pos", x * 16, y, 0) + tag(3, "state", bytes(4)) + b"\0" for x in range(9000) for y in (0, 15999)]
    return tag(10, "", triple("size", 200_000, 16000, 1) + tag(9, "palette", b"\x08\0\0\0\1\0\5stone")
               + tag(9, "blocks", struct.pack(">Bi", 10, len(blocks)) + b"".join(blocks)) + b"\0")


def crowd(count: int, name: bytes) -> bytes:
    """A schematic of entities that all have one name."""
    text = lambda key, value: tag(8, key, struct.pack(">H", len(value)) + value)
    entity = text("Id", b"a") + tag(9, "Pos", b"\1\0\0\0\3\0\0\0") + text("CustomName", name) + b"\0"
    entities = tag(9, "Entities", struct.pack(">Bi", 10, count) + entity * count)
    return gzip.compress(sponge(1)[:-1] + tag(1, "Version", b"\3") + entities + b"\0", 1)


def many_states() -> Arguments:
    key = lambda value: ",".join(f"p{i}={value}" for i in range(40))
    pack({STATE: {"variants": {key(0): {"model": "t:a"}, key(1): {"model": "t:a"}}}})
    return ["check", "a.zip"]


# By name: what the message must hold, and what writes the files and gives the command line.
CASES: dict[str, tuple[str, Callable[[], Arguments]]] = {
    "zip entry": ("Limits::fileBytes", lambda: zip_bomb([MODEL], 4000)),
    "zip ratio": ("Limits::archiveRatio", lambda: zip_bomb([f"assets/t/models/{i}.json" for i in range(100)], 60)),
    "json size": ("Limits::jsonBytes", lambda: zip_bomb([MODEL], 200)),
    "json escapes": ("expected a closing quote", lambda: pack({MODEL: b'["' + bytes(60 * MB)})),
    "json strays": ("Limits::jsonBytes", lambda: pack({MODEL: b'["' + b"\xff" * (60 * MB)})),
    "json values": ("Limits::jsonValues", lambda: pack({MODEL: b"[" + b"0," * (20 * MB)})),
    "json depth": ("Limits::jsonDepth", lambda: pack({MODEL: b"[" * MB})),
    "json faults": ("too many to list", lambda: pack({MODEL: b"{" + b'"a":0,\n' * 500_000 + b"}"})),
    "json copies": ("is given again", lambda: file("dump", "a.bbmodel", b"{" + b'"a":"",' * 200_000 + b'"a":"' + b"x" * (2 * MB) + b'"}')),
    "variant signs": ("should read like", lambda: pack({STATE: {"variants": {"=" * (12 * MB): {}}}})),
    "picture": ("Limits::imagePixels", lambda: cubes([png(60000, 60000, 1)])),
    "picture data": ('"quads"', lambda: cubes([png(16, 16, 2000)])),
    "picture text": ('"quads"', lambda: cubes([png(16, 16, 1, text_megabytes=2000)])),
    "sprites": ("Limits::spritePixels", lambda: cubes([png(4096, 4096, 3)] * 200)),
    "sprites to check": ("Limits::spritePixels", lambda: unused_sprites("check")),
    "unused sprites": ('"quads"', lambda: unused_sprites("dump")),
    "frames": ("Limits::totalBytes", lambda: animations(20)),
    "baked models": ("Limits::totalBytes", lambda: heavy_build(300)),
    "model files": ("Limits::totalBytes", lambda: many_models(b'{"a":[' + b"0," * MB + b"0]}", 100)),
    "read models": ("Limits::totalBytes", lambda: many_models({"elements": [{"from": [0, 0, 0], "to": [1, 1, 1]}] * 20_000}, 200)),
    "parents": ("Limits::parentChain",
                lambda: pack({f"assets/t/models/{i or 'a'}.json": {"parent": f"t:{i + 1}"} for i in range(5000)})),
    "elements": ("Limits::modelQuads", lambda: pack({MODEL: {"elements": [{}] * 3_000_000}})),
    "parts": ("Limits::modelQuads", lambda: pack({
        MODEL: {"elements": [ELEMENT] * 5000},
        STATE: {"multipart": [{"apply": {"model": "t:a", "y": i / 100}} for i in range(20000)]}})),
    "states": ("Limits::stateCombinations", many_states),
    "patterns": ("Limits::patternSteps",
                 lambda: pack({"pack.mcmeta": {"filter": {"block": [{"path": "((.*)*)*[!?]"}] * 10000}}})),
    "slow patterns": ("Limits::patternSteps",
                      lambda: pack({"pack.mcmeta": {"filter": {"block": [{"path": ".*.*.*[!?]"}] * 10000}}})),
    "nbt size": ("Limits::fileBytes", lambda: file("info", "a.nbt", nbt_bomb(7, b"\x7f\xff\xff\xff", 2000))),
    "nbt tags": ("Limits::nbtTags",
                 lambda: file("info", "a.nbt", gzip.compress(tag(10, "", tag(9, "blocks", b"\x0a\x03\0\0\0")) + bytes(49 * MB), 1))),
    "nbt depth": ("Limits::nbtDepth", lambda: file("info", "a.nbt", tag(10, "", b"") * 100_000)),
    "volume": ("Limits::buildCells", lambda: file("info", "a.schem", sponge(65535))),
    "columns": ("Limits::buildCells", lambda: file("info", "a.nbt", masts())),
    "entities": ("Limits::totalBytes", lambda: file("info", "a.schem", crowd(2_000_000, b""))),
    "json text": ("Limits::totalBytes", lambda: file("info", "a.schem", crowd(1000, b'[""' + b",0" * 30000 + b"]"))),
    "region": ("Limits::archiveRatio", lambda: file("info", "r.0.0.mca", region_bomb())),
    "bones": ("Limits::bones", lambda: geometry([{"name": str(i), "parent": str(i - 1)} for i in range(200_000)])),
    "cubes": ("Limits::modelQuads", lambda: geometry([{"name": "a", "cubes": [{}] * 3_000_000}])),
    "keys": ("Limits::keyframes", lambda: animated([{}] * 3_000_000)),
    "molang depth": ("Limits::molangDepth", lambda: animated("(" * MB)),
    "molang steps": ("Limits::molangSteps", lambda: animated("loop(1024, {" * 4 + "v.a = v.a + 1;" + "});" * 4)),
}


def set_caps() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (1024 * MB, 1024 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


def main() -> int:
    program, failures = Path(sys.argv[1]).resolve(), 0
    for name in sys.argv[2:] or CASES:
        wanted, prepare = CASES[name]
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
            os.chdir(folder)
            # The C library reserves address space for each thread's heap, which the cap would count.
            child = subprocess.Popen([program, *prepare()], stdout=output, stderr=output, preexec_fn=set_caps,
                                     env=os.environ | {"MALLOC_ARENA_MAX": "1"})
            _, status, usage = os.wait4(child.pid, 0)
            output.seek(0)
            text = output.read().decode(errors="replace")
            os.chdir(program.parent)
        refused = os.waitstatus_to_exitcode(status) in (0, 1) and wanted in text
        print(f"{'ok' if refused else 'FAILED':6} {name:16} {usage.ru_utime + usage.ru_stime:.2f} s", flush=True)
        if not refused:
            print(f"  status {status}, and no '{wanted}' in: {text[:500]}")
            failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
