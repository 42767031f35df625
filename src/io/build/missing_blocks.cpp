#include "io/build/missing_blocks.hpp"

#include "block/assets_data.hpp"
#include "block/block_library.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

CellCounts countCells(const MemoryWorld& world, std::size_t states) {
    CellCounts cells(states);
    SectionData data;
    for (const SectionPos& section : world.sections()) {
        world.readSection(section, data);
        for (const StateId state : data.states) {
            ++cells[static_cast<std::size_t>(state)];
        }
    }
    return cells;
}

/// "1 block is" or "12 blocks are".
std::string blocksAre(const CountsByName& counts) {
    const std::uint64_t total = totalOf(counts);
    return fmt::format("{} {}", total, total == 1 ? "block is" : "blocks are");
}

bool hasPlaceholder(const BakedBlock& block, const BakedModelPtr& placeholder) {
    return std::ranges::any_of(block.parts, [&](const BakedBlock::Part& part) {
        return std::ranges::find(part.variants, placeholder, &BakedBlock::Variant::model) !=
               part.variants.end();
    });
}

bool isMissing(StateId id, const Assets& assets) {
    const BakedBlock& block = assets.block(id);
    const AssetsData& data = AssetsData::of(assets);
    return !block.known || hasPlaceholder(block, data.baker->placeholder()) ||
           (block.parts.empty() && !data.blocks->needsNoModel(assets.registry()->state(id)));
}

template <class Visit>
void forEachCounted(const CellCounts& cells, Visit visit) {
    for (std::uint32_t index = 0; index < cells.size(); ++index) {
        if (cells[index] > 0 && StateId{index} != StateId::Air) {
            visit(StateId{index}, cells[index]);
        }
    }
}

} // namespace

CountsByName countBlocks(const CellCounts& cells, const StateRegistry& registry) {
    CountsByName counts;
    forEachCounted(cells,
                   [&](StateId id, std::uint64_t count) { counts[registry.state(id).block.str()] += count; });
    return counts;
}

MissingBlocks reportMissingBlocks(const MemoryWorld& world, const std::string& file, const Assets& assets) {
    const bool any = std::ranges::any_of(world.states(), [&](StateId id) { return isMissing(id, assets); });
    return any ? reportMissingBlocks(countCells(world, assets.registry()->size()), file, assets)
               : MissingBlocks();
}

MissingBlocks reportMissingBlocks(const CellCounts& cells, const std::string& file, const Assets& assets) {
    MissingBlocks missing;
    CountsByName placeholders;
    forEachCounted(cells, [&](StateId id, std::uint64_t count) {
        if (isMissing(id, assets)) {
            const BakedBlock& block = assets.block(id);
            CountsByName& known = hasPlaceholder(block, AssetsData::of(assets).baker->placeholder())
                                      ? placeholders
                                      : missing.undrawn;
            (block.known ? known : missing.unknown)[assets.registry()->state(id).block.str()] += count;
        }
    });
    if (!missing.unknown.empty()) {
        assets.diagnostics().warn(
            file, fmt::format("{} in no pack, and drawn with the placeholder: {}. Pass a pack that has them "
                              "(--pack), such as the game's client.jar",
                              blocksAre(missing.unknown), listWithCounts(missing.unknown)));
    }
    if (!missing.undrawn.empty()) {
        assets.diagnostics().warn(
            file, fmt::format("{} not drawn, for want of a model with faces; a mod may draw such blocks in "
                              "code: {}",
                              blocksAre(missing.undrawn), listWithCounts(missing.undrawn)));
    }
    if (!placeholders.empty()) {
        assets.diagnostics().warn(
            file, fmt::format("{} drawn with the placeholder, for want of a usable model for the state: {}",
                              blocksAre(placeholders), listWithCounts(placeholders)));
    }
    for (const auto& [id, count] : placeholders) {
        missing.undrawn[id] += count;
    }
    return missing;
}

} // namespace bakestone
