#pragma once

#include "io/build/losses.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/io/build_reader.hpp>

namespace bakestone {

/// Counts what a build holds beside its blocks and the game would show: entities, and the data of block
/// entities. What lies outside the crop is not counted; what has no known cell is.
class UnreadContents {
public:
    /// `options` is borrowed.
    explicit UnreadContents(const BuildOptions& options) : options_(options) {}

    void addEntity(const NbtTag& entity, const std::optional<BlockPos>& cell);
    /// Each of a list, whose "Pos" counts from `origin`.
    void addEntities(const NbtTag& list, const BlockPos& origin = BlockPos(0));

    /// Only if it carries something that would show.
    void addBlockEntity(const NbtTag& data, const std::optional<BlockPos>& cell);
    /// Each of a list, whose x, y and z count from `origin`.
    void addBlockEntities(const NbtTag& list, const BlockPos& origin = BlockPos(0));

    /// One loss for the entities, and one for the data.
    void addTo(Losses& losses) const;

private:
    [[nodiscard]] bool isCroppedAway(const std::optional<BlockPos>& cell) const;

    const BuildOptions& options_;
    CountsByName entities_;
    CountsByName blockData_;
};

/// The cell of a list of three doubles, or of three integers, that count from `origin`. Nothing if it is
/// neither, or is out of range.
[[nodiscard]] std::optional<BlockPos> cellAtPosition(const NbtTag& position,
                                                     const BlockPos& origin = BlockPos(0));

} // namespace bakestone
