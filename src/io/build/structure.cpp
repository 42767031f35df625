// The game's own structure files: a palette, and a list of blocks with their positions.

#include "io/build/formats.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

Result<void> addStructureRecords(const NbtTag& root, const BlockBox& box, BuildAssembler& out) {
    for (const NbtTag& block : root["blocks"]) {
        // A block that is misplaced has been reported already.
        const NbtTag data = block["nbt"];
        const std::optional<BlockPos> position = data ? block["pos"].triple() : std::nullopt;
        if (!position || !box.contains(*position)) {
            continue;
        }
        if (auto added = out.addBlockEntity({position, data["id"], data}, box); !added) {
            return added;
        }
    }
    for (const NbtTag& entity : out.recordList(root["entities"])) {
        // The Pos inside is that of the world that it was saved from.
        const NbtTag data = entity["nbt"];
        if (auto added = out.addEntity({savedPoint(entity["pos"]), data["id"], data}); !added) {
            return added;
        }
    }
    return {};
}

} // namespace

Result<void> readStructure(const NbtTag& root, BuildAssembler& out) {
    const std::optional<glm::ivec3> size = root["size"].triple();
    if (!size || !BlockBox{BlockPos(0), BlockPos(kFurthestBlock)}.contains(*size)) {
        return fail("", fmt::format("a structure's size must be three numbers from 0 to {}", kFurthestBlock));
    }
    out.declare("structure", BlockPos(0), *size);
    out.setDataVersion(root["DataVersion"].integer());

    // A shipwreck has several palettes, of which the game picks one.
    const NbtTag onlyPalette = root["palette"];
    const Result<Palette> palette = out.palette(onlyPalette ? onlyPalette : *root["palettes"].begin());
    if (!palette) {
        return fail(palette.error());
    }

    const BlockBox declared{BlockPos(0), *size - 1};
    std::vector<ListedBlock> blocks;
    std::size_t misplaced = 0;
    std::size_t strays = 0;
    for (const NbtTag& block : root["blocks"]) {
        const std::optional<BlockPos> position = block["pos"].triple();
        const auto index = static_cast<std::size_t>(block["state"].integer().value_or(-1));
        if (!position || !declared.contains(*position)) {
            ++misplaced;
        } else if (index >= palette->size()) {
            ++strays;
        } else {
            blocks.push_back({*position, (*palette)[index]});
        }
    }
    constexpr LossKind kBlockLost{Severity::Error, "block is left out", "blocks are left out"};
    out.losses().add(kBlockLost, "its pos is missing or outside the size", {}, misplaced);
    out.losses().add(kBlockLost, "its state is not in the palette", {}, strays);
    return out.addBlocks(blocks).and_then([&] { return addStructureRecords(root, declared, out); });
}

} // namespace bakestone
