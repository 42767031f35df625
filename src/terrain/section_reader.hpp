#pragma once

#include "terrain/cell_models.hpp"
#include "terrain/packed_section.hpp"
#include "terrain/section_contents.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/world.hpp>

namespace bakestone {

/// Each throws for a host's mistake.
void checkSectionData(const SectionData& data);
void checkRegistry(const Assets& assets, const World& world);

/// Copies sections out of a host's world, into the form that the light engine and the mesher read.
class SectionReader {
public:
    /// Borrows `cellModels`, which may be null.
    SectionReader(const Assets& assets, CellModels* cellModels);

    /// The light is the world's, or open sky. One-off shapes that `previous` has already are shared with it.
    [[nodiscard]] SectionContents read(const World& world, const SectionPos& position, bool withLight,
                                       const SectionBlocks* previous = nullptr);

    void setAssets(const Assets& assets);
    /// The same cells with the blocks and colours of its present assets. One-off shapes stay as they are.
    [[nodiscard]] std::shared_ptr<const SectionBlocks> renewed(const SectionBlocks& blocks);

    /// Air under open sky.
    [[nodiscard]] const SectionContents& empty() const { return empty_; }

private:
    /// Null for air under open sky.
    [[nodiscard]] const detail::PackedSection* readPacked(const World& world, const SectionPos& position,
                                                          bool withLight);
    [[nodiscard]] std::shared_ptr<const SectionBlocks> blocksFrom(const detail::PackedSection& section,
                                                                  const SectionBlocks* previous);
    [[nodiscard]] std::shared_ptr<const SectionBlocks> evenBlocks(StateId state);
    void addOneOffs(const detail::PackedSection& section, SectionBlocks& blocks,
                    const SectionBlocks* previous) const;
    void readBiomes(const detail::PackedSection& section);
    [[nodiscard]] BiomeColors colorsOf(const Biome& biome);

    Assets assets_;
    CellModels* cellModels_;
    std::unique_ptr<SectionData> data_ = std::make_unique<SectionData>();
    bool dataWritten_ = false;
    detail::PackedSection packed_;
    BiomeCubes<BiomeColors> biomes_;
    /// The latest sections of one state, latest first. Most of a column is such, and its neighbours are
    /// alike.
    std::array<std::shared_ptr<const SectionBlocks>, 16> even_;
    SectionContents empty_;
    std::optional<Biome> lastBiome_;
    BiomeColors lastColors_;
};

} // namespace bakestone
