#include "io/build/missing_blocks.hpp"

#include "block/assets_data.hpp"
#include "block/block_library.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

/// By state id.
std::vector<std::uint64_t> countCells(const MemoryWorld& world, std::size_t states) {
    std::vector<std::uint64_t> cells(states);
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

} // namespace

CountsByName countBlocks(const MemoryWorld& world, const StateRegistry& registry) {
    const std::vector<std::uint64_t> cells = countCells(world, registry.size());
    CountsByName counts;
    for (const StateId id : world.states()) {
        counts[registry.state(id).block.str()] += cells[static_cast<std::size_t>(id)];
    }
    return counts;
}

MissingBlocks reportMissingBlocks(const MemoryWorld& world, std::span<const StateId> states,
                                  const std::string& file, const Assets& assets) {
    MissingBlocks missing;
    CountsByName placeholders;
    std::vector<std::uint64_t> cells;
    for (const StateId id : states) {
        const BakedBlock& block = assets.block(id);
        const BlockState& state = assets.registry()->state(id);
        const bool isPlaceholder = hasPlaceholder(block, AssetsData::of(assets).baker->placeholder());
        if (block.known && !isPlaceholder &&
            (!block.parts.empty() || AssetsData::of(assets).blocks->needsNoModel(state))) {
            continue;
        }
        if (cells.empty()) {
            cells = countCells(world, assets.registry()->size());
        }
        CountsByName& known = isPlaceholder ? placeholders : missing.undrawn;
        (block.known ? known : missing.unknown)[state.block.str()] += cells[static_cast<std::size_t>(id)];
    }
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
