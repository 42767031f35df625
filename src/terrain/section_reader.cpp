#include "terrain/section_reader.hpp"

#include <bakestone/core/precondition.hpp>

#include <algorithm>
#include <utility>

namespace bakestone {
namespace {

PaletteEntry entryFor(StateId state, const BakedBlock& block) {
    PaletteEntry entry{
        .block = &block, .state = state, .emission = block.emission, .lightOpacity = block.lightOpacity};
    for (std::size_t side = 0; side < kDirections.size() && block.shapeStopsLight && block.lightOpacity < 15;
         ++side) {
        entry.lightWalls |= block.shape.occlusion[side].empty() ? 0U : 1U << side;
    }
    return entry;
}

std::shared_ptr<const BakedBlock> oneOffBlock(const BakedBlock& plain, const BakedModelPtr& model,
                                              const std::vector<Tint>& tints) {
    auto block = std::make_shared<BakedBlock>();
    block->parts = {{.variants = {{.model = model}}}};
    block->shape = BlockShape::of(*model);

    block->tints = tints;
    block->emission = plain.emission;
    block->ambientOcclusion = plain.emission == 0;
    block->surfaceTag = plain.surfaceTag;
    block->fluid = plain.fluid;
    block->fluidLevel = plain.fluidLevel;
    block->lightOpacity = block->shape.opaqueCube ? 15 : plain.fluid != Fluid::None ? 1 : 0;
    return block;
}

const PaletteEntry* findOneOff(const SectionBlocks& blocks, StateId state, const BakedModelPtr& model,
                               const std::vector<Tint>& tints) {
    const auto sameTint = [](const Tint& a, const Tint& b) {
        return a.source == b.source && a.color == b.color;
    };
    for (const PaletteEntry& entry : blocks.palette) {
        if (entry.oneOff && entry.state == state && entry.block->parts[0].variants[0].model == model &&
            std::ranges::equal(entry.block->tints, tints, sameTint)) {
            return &entry;
        }
    }
    return nullptr;
}

const std::shared_ptr<const BakedBlock>& ownerOf(const SectionBlocks& blocks, const PaletteEntry& oneOff) {
    return *std::ranges::find(blocks.oneOffs, oneOff.block, [](const auto& owner) { return owner.get(); });
}

} // namespace

void checkSectionData(const SectionData& data) {
    detail::precondition(data.light.size() <= 1 || data.light.size() == kSectionCells,
                         "a section has 4096 lights, one or none");
    detail::precondition(data.biomes.size() <= 1 || data.biomes.size() == kSectionBiomes,
                         "a section has 64 biomes, one or none");
    for (const CellModel& cell : data.models) {
        detail::precondition(cell.cell < kSectionCells && cell.model,
                             "a CellModel needs a cell below 4096, and a model");
    }
}

void checkRegistry(const Assets& assets, const World& world) {
    const StateRegistry* own = world.registryOfIds();
    detail::precondition(
        own == nullptr || own == assets.registry().get(),
        "the world's state ids are of another registry than the assets'; use Assets::reload");
}

SectionReader::SectionReader(const Assets& assets, CellModels* cellModels)
    : assets_(assets), cellModels_(cellModels) {
    empty_.blocks = evenBlocks(StateId::Air);
}

SectionContents SectionReader::read(const World& world, const SectionPos& position, bool withLight,
                                    const SectionBlocks* previous) {
    const detail::PackedSection* section = world.packedSection(position);
    section = section != nullptr ? section : readPacked(world, position, withLight);
    if (section == nullptr) {
        return empty_;
    }
    checkRegistry(assets_, world);
    return {blocksFrom(*section, previous), withLight && section->light ? *section->light : SectionLight{}};
}

void SectionReader::setAssets(const Assets& assets) {
    *this = SectionReader(assets, cellModels_);
}

std::shared_ptr<const SectionBlocks> SectionReader::renewed(const SectionBlocks& blocks) {
    auto copy = std::make_shared<SectionBlocks>(blocks);
    for (PaletteEntry& entry : copy->palette) {
        entry = entry.oneOff ? entry : entryFor(entry.state, assets_.block(entry.state));
    }
    for (BiomeColors& colors : copy->biomes.values()) {
        colors = colorsOf(colors.biome);
    }
    return copy;
}

const detail::PackedSection* SectionReader::readPacked(const World& world, const SectionPos& position,
                                                       bool withLight) {
    if (std::exchange(dataWritten_, true)) {
        data_->states.fill(StateId::Air);
    }
    data_->light.clear();
    data_->biomes.clear();
    data_->models.clear();
    if (!world.readSection(position, *data_)) {
        dataWritten_ = false;
        return nullptr;
    }
    checkSectionData(*data_);
    if (!withLight) {
        data_->light.clear();
    }
    packed_.assign(*data_);
    dataWritten_ = packed_.hasBlocks();
    return &packed_;
}

std::shared_ptr<const SectionBlocks> SectionReader::blocksFrom(const detail::PackedSection& section,
                                                               const SectionBlocks* previous) {
    readBiomes(section);
    if (section.palette.size() == 1 && (section.models.empty() || !section.hasBlocks())) {
        return evenBlocks(section.palette.front());
    }
    auto blocks = std::make_shared<SectionBlocks>(
        SectionBlocks{.indices = section.indices, .hasBlocks = true, .biomes = biomes_});
    blocks->palette.reserve(section.palette.size());
    for (const StateId state : section.palette) {
        blocks->palette.push_back(entryFor(state, assets_.block(state)));
    }
    addOneOffs(section, *blocks, previous);
    return blocks;
}

std::shared_ptr<const SectionBlocks> SectionReader::evenBlocks(StateId state) {
    const auto isAlike = [&](const std::shared_ptr<const SectionBlocks>& blocks) {
        return blocks && blocks->palette.front().state == state && blocks->biomes == biomes_;
    };
    const auto found = std::find_if(even_.begin(), even_.end() - 1, isAlike);
    if (!isAlike(*found)) {
        *found =
            std::make_shared<SectionBlocks>(SectionBlocks{.palette = {entryFor(state, assets_.block(state))},
                                                          .hasBlocks = state != StateId::Air,
                                                          .biomes = biomes_});
    }
    std::rotate(even_.begin(), found, found + 1);
    return even_.front();
}

void SectionReader::addOneOffs(const detail::PackedSection& section, SectionBlocks& blocks,
                               const SectionBlocks* previous) const {
    for (const CellModel& cell : section.models) {
        const StateId state = section.stateAt(cell.cell);
        if (state == StateId::Air) {
            continue;
        }
        const BakedBlock& plain = assets_.block(state);
        const std::vector<Tint>& tints = cell.tints.empty() ? plain.tints : cell.tints;
        const BakedModelPtr model = cellModels_ != nullptr ? cellModels_->shownFor(cell.model) : cell.model;
        const PaletteEntry* entry = findOneOff(blocks, state, model, tints);
        if (entry == nullptr) {
            const PaletteEntry* kept =
                previous != nullptr ? findOneOff(*previous, state, model, tints) : nullptr;
            blocks.oneOffs.push_back(kept != nullptr ? ownerOf(*previous, *kept)
                                                     : oneOffBlock(plain, model, tints));
            blocks.palette.push_back(entryFor(state, *blocks.oneOffs.back()));
            blocks.palette.back().oneOff = true;
            entry = &blocks.palette.back();
        }
        blocks.indices.set(cell.cell, static_cast<std::size_t>(entry - blocks.palette.data()));
    }
}

void SectionReader::readBiomes(const detail::PackedSection& section) {
    const auto convert = [this](const Biome& biome) { return colorsOf(biome); };
    if (section.biomes.empty() && section.hasBlocks()) {
        biomes_.assign(std::array<Biome, 1>{}, convert);
    } else {
        biomes_.assign(section.biomes, convert);
    }
}

BiomeColors SectionReader::colorsOf(const Biome& biome) {
    if (lastBiome_ != biome) {
        const auto unit = [](float value) { return value > 0.0F ? std::min(value, 1.0F) : 0.0F; };
        const auto color = [&](const std::optional<Color>& given, Tint::Source source) {
            return given ? *given
                         : assets_.climateColor(source, unit(biome.temperature), unit(biome.downfall));
        };
        lastColors_ = {{color(biome.grass, Tint::Source::Grass), color(biome.foliage, Tint::Source::Foliage),
                        color(biome.dryFoliage, Tint::Source::DryFoliage), biome.water},
                       biome};
        lastBiome_ = biome;
    }
    return lastColors_;
}

} // namespace bakestone
