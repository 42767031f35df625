#include "terrain/hidden_models.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// It keeps its fluid and the shade that it casts in corners, and hides no neighbour's face.
PaletteEntry withoutModel(PaletteEntry entry, SectionBlocks& owner) {
    auto block = std::make_shared<BakedBlock>(*entry.block);
    block->parts.clear();
    block->shape.occlusion = {};
    block->shape.opaqueCube = false;
    block->sameKindGroup = 0;
    entry.block = block.get();
    entry.oneOff = true;
    owner.oneOffs.push_back(std::move(block));
    return entry;
}

bool hidesNeighbours(const BakedBlock& block) {
    return block.sameKindGroup != 0 ||
           !std::ranges::all_of(block.shape.occlusion, [](const FaceMask& wall) { return wall.empty(); });
}

} // namespace

HiddenModels::Token HiddenModels::hide(const std::shared_ptr<HiddenModels>& models, const BlockPos& position,
                                       StateId state) {
    models->count(position, state, 1);
    return {models.get(), [models, position, state](const void*) { models->count(position, state, -1); }};
}

void HiddenModels::count(const BlockPos& position, StateId state, int step) {
    Section& section = sections_[sectionOf(position)];
    const auto found = section.tokens.try_emplace({cellOf(position), state}).first;
    const int before = std::exchange(found->second, found->second + step);
    if (before != 0 && found->second != 0) {
        return;
    }
    changed_.push_back(position);
    section.source = {};
    if (found->second == 0) {
        section.tokens.erase(found);
    }
    if (section.tokens.empty()) {
        sections_.erase(sectionOf(position));
    }
}

Neighbourhood HiddenModels::apply(const ColumnGrid& grid, Neighbourhood sections) {
    for (std::size_t i = 0; i < kNeighbourhoodSize && !sections_.empty(); ++i) {
        const SectionPos position = sections.position + neighbourOffset(i);
        if (const auto found = sections_.find(position); found != sections_.end()) {
            Section& section = found->second;
            const SectionContents& real = *sections.sections[i];
            if (section.source.blocks != real.blocks || section.source.light != real.light) {
                section.source = real;
                remake(section, grid, position);
            }
            sections.sections[i] = &section.shown;
        }
    }
    return sections;
}

void HiddenModels::remake(Section& section, const ColumnGrid& grid, const SectionPos& position) {
    const SectionBlocks& real = *section.source.blocks;
    auto blocks = std::make_shared<SectionBlocks>(real);
    LightPlane blockLight = section.source.light.planes[0].draft();
    LightPlane skyLight = section.source.light.planes[1].draft();
    std::vector<std::size_t> hiddenEntries(real.palette.size());
    for (const auto& token : section.tokens) {
        const auto [cell, state] = token.first;
        const PaletteEntry& entry = real.at(cell);
        if (entry.state != state) {
            continue;
        }
        std::size_t& index = hiddenEntries[real.indices[cell]];
        if (index == 0) {
            index = blocks->palette.size();
            blocks->palette.push_back(withoutModel(entry, *blocks));
        }
        blocks->indices.set(cell, index);
        // The faces that it bares are lit from this cell.
        const Light lit = lightOnBlock(*entry.block, originOf(position) + cellOffset(cell),
                                       [&](const BlockPos& at) { return grid.lightAt(at); });
        blockLight.set(cell, lit.block);
        skyLight.set(cell, lit.sky);
    }
    section.shown = {std::move(blocks), {{std::move(blockLight), std::move(skyLight)}}};
}

std::vector<SectionChange> HiddenModels::takeChanges(const ColumnGrid& grid) {
    std::vector<SectionChange> changes;
    for (const BlockPos& position : std::exchange(changed_, {})) {
        if (const SectionRef where = grid.find(sectionOf(position))) {
            changes.push_back({where, hidesNeighbours(*grid.entryAt(position).block)
                                          ? sectionsTouching(cellOf(position))
                                          : 1U << kNeighbourhoodCenter});
        }
    }
    return changes;
}

} // namespace bakestone
