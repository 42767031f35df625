#pragma once

#include "core/text.hpp"
#include "io/build/biome_table.hpp"
#include "io/build/losses.hpp"
#include "io/build/record_upgrades.hpp"
#include "io/build/state_upgrades.hpp"
#include "io/build/unpacked_chunk.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/io/build_reader.hpp>

#include <functional>

namespace bakestone {

inline constexpr LossKind kEntityLost{Severity::Error, "entity is left out", "entities are left out"};

/// A file's own numbers for states.
using Palette = std::vector<StateId>;

/// A box with every cell stored, x changing fastest and y slowest.
struct DenseGrid {
    BlockPos low{0};
    glm::ivec3 size{0};
    Palette palette;
    /// Gives the palette indices of the cells from `first` on.
    std::function<void(std::uint64_t first, std::span<std::uint32_t> indices)> readCells;
    /// Optional. The name of the biome at a cell, which is counted from `low`.
    std::function<std::string_view(const BlockPos& cell)> biomeAt;
};

struct ListedBlock {
    BlockPos position{0};
    StateId state = StateId::Air;
};

/// As a file has it, but with its position in the build's coordinates, if that could be read.
struct SavedBlockEntity {
    std::optional<BlockPos> position;
    NbtTag id;
    NbtTag data;
};

struct SavedEntityTags {
    std::optional<glm::dvec3> position;
    NbtTag id;
    NbtTag data;
};

/// What the readers of all formats share: it numbers states, crops, keeps to the limits and fills the world.
/// Its failures, like the readers', name no file.
class BuildAssembler {
public:
    BuildAssembler(std::string file, const BuildPacks& packs, StateRegistry& registry,
                   Diagnostics& diagnostics, const BuildOptions& options);

    [[nodiscard]] const BuildOptions& options() const { return options_; }
    [[nodiscard]] const Limits& limits() const { return options_.limits; }
    /// Whether any of the box survives the crop.
    [[nodiscard]] bool wants(const BlockBox& box) const { return !cropped(box).empty(); }

    void warn(std::string message) const { diagnostics_.warn(file_, std::move(message)); }
    /// `finish` reports these, and the biomes that were asked for in vain.
    [[nodiscard]] Losses& losses() { return losses_; }
    [[nodiscard]] BiomeTable& biomes() { return biomes_; }
    /// Counts cells whose index is not in their palette.
    void noteStrayCells(std::uint64_t count, std::string_view place = {});

    /// The version of the game that saved the states and records that follow, if the file gives one.
    void setDataVersion(std::optional<int> version);

    /// From text such as "oak_log[axis=y]". What cannot be understood is reported, and becomes a placeholder.
    [[nodiscard]] Result<StateId> state(std::string_view text);
    /// From a list of such texts, or of compounds with a name and properties.
    [[nodiscard]] Result<Palette> palette(const NbtTag& list);

    /// Counts a box against `Limits::buildCells`, in whole sections. Call it before `addGrid`.
    [[nodiscard]] Result<void> reserve(const BlockBox& box);
    /// Its air leaves the blocks of an earlier grid in place.
    void addGrid(const DenseGrid& grid);
    [[nodiscard]] Result<void> addBlocks(std::span<const ListedBlock> blocks);
    /// It may change `data`.
    [[nodiscard]] Result<void> addSection(const SectionPos& position, SectionData& data);
    /// Has light computed for the whole world, whatever its sections bring.
    void dropStoredLight() { keepsLight_ = false; }
    [[nodiscard]] bool keepsLight() const { return keepsLight_; }

    // Records come after their blocks. These fail only past a limit: a malformed record is reported by its
    // position, or by `place` if it has none.

    /// `box` is that of the blocks that it was saved with.
    [[nodiscard]] Result<void> addBlockEntity(const SavedBlockEntity& saved, const BlockBox& box,
                                              std::string_view place = {});
    [[nodiscard]] Result<void> addEntity(const SavedEntityTags& saved, std::string_view place = {});
    /// Lists as the game saves them, with positions that count from `origin`.
    [[nodiscard]] Result<void> addBlockEntities(const NbtTag& list, const BlockPos& origin,
                                                const BlockBox& box, std::string_view place);
    [[nodiscard]] Result<void> addEntities(const NbtTag& list, const BlockPos& origin,
                                           std::string_view place);
    /// The same tag, or an absent one, with a report, if it is anything but a list.
    [[nodiscard]] NbtTag recordList(const NbtTag& list);

    void declare(std::string format, const BlockPos& origin, const glm::ivec3& size);
    void declareDimension(const ResourceId& id) { build_.dimension = id; }
    void declareMaps(MapSource maps) { build_.maps = std::move(maps); }
    [[nodiscard]] Result<Build> finish() &&;

    // For a world that is read a chunk at a time, and never held.

    /// Empties `chunk`, and puts the sections and records that follow there. The limits count from nothing.
    void beginChunk(UnpackedChunk& chunk);
    /// What the records since then take.
    [[nodiscard]] std::uint64_t recordBytes() const;
    /// Reports the losses so far, and gives a build that holds only what was declared.
    [[nodiscard]] Build finishChunks();
    /// Both fail as reading such a world whole would.
    [[nodiscard]] Result<void> checkRoomFor(std::uint64_t sections, std::uint64_t ofRecords) const;
    [[nodiscard]] Result<void> checkColumnsOf(const MemoryWorld& world) const;

private:
    [[nodiscard]] BlockBox cropped(const BlockBox& box) const;
    [[nodiscard]] Result<void> reserveSections(std::uint64_t count);
    [[nodiscard]] Result<StateId> cachedState(std::string_view key,
                                              const std::function<Result<BlockState>()>& parse);
    [[nodiscard]] Result<void> checkCells(std::uint64_t sections) const;
    [[nodiscard]] Result<void> checkBlockBytes(std::uint64_t sections, std::uint64_t ofRecords) const;
    [[nodiscard]] Result<void> checkRecordBytes(std::uint64_t sections, std::uint64_t ofRecords) const;
    /// Counts one against `Limits::totalBytes`, whether or not it was kept.
    [[nodiscard]] Result<void> countRecord(const Nbt& kept = {});
    void reportLosses() const;
    /// Gives how many cells had an index that the palette lacks.
    std::uint64_t addGridSection(const DenseGrid& grid, const SectionPos& position, SectionData& data);

    std::string file_;
    StateRegistry& registry_;
    Diagnostics& diagnostics_;
    const BuildOptions& options_;
    Build build_;
    UnpackedChunk* chunk_ = nullptr; ///< It takes what `build_` would.
    Losses losses_;
    BiomeTable biomes_;
    StateUpgrades upgrades_;
    std::size_t firstUpgrade_;
    RecordUpgrades records_;
    /// By the first upgrade, and then by their bytes in the file: a region repeats each in thousands of
    /// palettes.
    std::map<std::size_t, StringMap<StateId>> states_;
    std::size_t stateCount_ = 0;
    std::uint64_t reservedSections_ = 0;
    std::uint64_t recordsMet_ = 0;
    std::uint64_t recordDataBytes_ = 0;
    std::uint64_t recordBytesBefore_ = 0; ///< Of earlier chunks, which are gone.
    bool keepsLight_;
};

/// The cell that stands for one of a section's `kSectionBiomes` cubes, from the section's low corner.
[[nodiscard]] inline BlockPos biomeSample(std::size_t cube) {
    return BlockPos(cube & 3U, cube >> 4U, cube >> 2U & 3U) * 4 + 2;
}

/// The cells of the sections from `low` to `high`.
[[nodiscard]] inline BlockBox boxOfSections(const SectionPos& low, const SectionPos& high) {
    return {originOf(low), originOf(high) + (kSectionSide - 1)};
}

} // namespace bakestone
