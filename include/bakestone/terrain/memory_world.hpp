#pragma once

#include <bakestone/terrain/world.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace bakestone {

class Reload;

/// A world held in memory, for builds, tests and small games. It stores only the sections that were written,
/// wherever they lie, at about 3 kB for one of real terrain, most of which a `Terrain` shares. One thread at
/// a time may write; any number may read.
///
/// A `Terrain` does not see an edit until it is told, by `blockChanged` or `blocksChanged`.
class MemoryWorld final : public World {
public:
    MemoryWorld();
    /// For the ids of that registry, so that assets with another are refused.
    explicit MemoryWorld(const StateRegistry& registry);
    MemoryWorld(MemoryWorld&&) noexcept;
    MemoryWorld& operator=(MemoryWorld&&) noexcept;
    ~MemoryWorld() override;

    /// Air where nothing was set.
    [[nodiscard]] StateId block(const BlockPos& position) const;
    /// Null for an ordinary block.
    [[nodiscard]] BakedModelPtr model(const BlockPos& position) const;

    /// Null for a cell that has none. It lasts until the next edit.
    [[nodiscard]] const BlockRecord* record(const BlockPos& position) const;
    /// All of them, in the order in which their cells got one: for a build, that of its file.
    [[nodiscard]] std::vector<BlockRecord> records() const;

    /// With a `model`, the cell shows that in place of the state's own: see `CellModel`. An edit makes stored
    /// light stale, so `hasLight` is false from then on.
    void setBlock(const BlockPos& position, StateId state, BakedModelPtr model = nullptr,
                  std::vector<Tint> tints = {});
    void fill(const BlockBox& box, StateId state);
    /// For the 4-block cubes that `box` touches.
    void fillBiome(const BlockBox& box, const Biome& biome);

    /// Replaces the record of a cell, which must not be air. It outlasts a change of the block's properties,
    /// and goes when the cell is cleared. A world made with its assets' registry also drops it for another
    /// block.
    void setRecord(const BlockRecord& record);
    void removeRecord(const BlockPos& position);

    /// Replaces a whole section. If any section brings light, the world's light counts as stored, and
    /// sections that bring none lie under open sky.
    void setSection(const SectionPos& position, const SectionData& data);

    /// For `replaceAssets`: moves its cells' models to the new atlas.
    void follow(Reload& reload);

    /// Around the blocks that are not air.
    [[nodiscard]] BlockBox bounds() const;
    /// How many are not air.
    [[nodiscard]] std::uint64_t blockCount() const;
    /// Those with a block that is not air, sorted by x, then z, then y.
    [[nodiscard]] std::vector<SectionPos> sections() const;
    /// Every state that some cell holds, air aside, sorted.
    [[nodiscard]] std::vector<StateId> states() const;

    [[nodiscard]] HeightRange heights() const override;
    bool readSection(const SectionPos& position, SectionData& out) const override;
    [[nodiscard]] std::vector<BlockRecord> recordsIn(const SectionPos& section) const override;
    [[nodiscard]] bool hasLight() const override;
    [[nodiscard]] std::vector<ColumnPos> columnsWithin(const BlockBox& box) const override;
    [[nodiscard]] const StateRegistry* registryOfIds() const override;

private:
    [[nodiscard]] const detail::PackedSection* packedSection(const SectionPos& position) const override;

    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
