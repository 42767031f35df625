#pragma once

#include "data/decompress.hpp"
#include "io/build/chunk.hpp"
#include "terrain/grid_maths.hpp"

#include <set>

namespace bakestone {

/// A world keeps each in regions of their own.
enum class RegionContents : std::uint8_t { Blocks, Entities };

/// Finds a chunk again in its file.
struct ChunkSlot {
    std::uint16_t index = 0; ///< In the region's table.
    RegionContents contents = RegionContents::Blocks;
    std::uint32_t digest = 0; ///< Of its packed bytes.
};

/// Whether a file that starts with this byte is a region. It has no signature, but its first byte is the high
/// one of a sector number.
[[nodiscard]] constexpr bool startsRegion(int firstByte) {
    return firstByte == 0;
}

/// Gives the chunks of Anvil regions to an assembler.
class RegionReader {
public:
    /// Called after each chunk that could be inflated. A failure ends the reading.
    using Listener = std::function<Result<void>(const std::filesystem::path& file, const ChunkSlot& slot)>;

    explicit RegionReader(BuildAssembler& out, Listener listener = nullptr)
        : out_(out), listener_(std::move(listener)), decompressor_(out.limits()) {}

    // Call one of these two, once. The blocks of all regions come first, and then what is in entities/.

    /// `path` is empty for a region in memory, whose oversized chunks then cannot be found.
    [[nodiscard]] Result<void> readRegion(std::span<const std::byte> bytes,
                                          const std::filesystem::path& path);
    /// A world's folder, one of its dimensions, or a folder of regions.
    [[nodiscard]] Result<void> readWorldFolder(const std::filesystem::path& folder);

    /// Afterwards, one chunk again, as it is now. False if it is no longer what the listener was told of.
    bool reread(const std::filesystem::path& file, const ChunkSlot& slot);

private:
    /// Both fail only past a limit. Any other fault costs one chunk or one region.
    Result<void> add(std::span<const std::byte> bytes, const std::filesystem::path& path);
    Result<void> addFile(const std::filesystem::path& path);
    /// Fails, with every cause, unless some chunk could be read.
    Result<void> finish();
    /// Those in the entities/ folder beside the regions' own. It fails only past a limit.
    Result<void> addEntitiesBeside(std::span<const std::filesystem::path> regions);

    void noteDamage(const LossKind& ofBlocks, std::string_view cause, std::string_view place);
    [[nodiscard]] std::string nameOf(const std::filesystem::path& region) const;
    /// Whether the crop keeps any of a square of columns.
    bool wantsColumns(const ColumnPos& first, int side);
    /// `stored` starts with the chunk's length, and may run on past its end.
    Result<NbtTag> readChunk(std::span<const std::byte> stored, const std::filesystem::path& path,
                             const std::optional<ColumnPos>& slot);
    Result<std::span<const std::byte>> readExternal(const std::filesystem::path& region,
                                                    const std::optional<ColumnPos>& slot);
    /// `slot` is where the name of its region puts it, and `place` is for messages.
    Result<void> addChunk(const NbtTag& root, const std::optional<ColumnPos>& slot, const std::string& place);
    Result<void> addBlockChunk(const ChunkTags& root, const std::optional<ColumnPos>& slot,
                               const std::string& place);
    Result<void> addEntityChunk(const NbtTag& root, const std::optional<ColumnPos>& slot,
                                const std::string& place);

    BuildAssembler& out_;
    Listener listener_;
    RegionContents contents_ = RegionContents::Blocks;
    bool rereading_ = false;
    Decompressor decompressor_;
    std::uint64_t packedBytes_ = 0; ///< Of all the files so far.
    std::uint32_t digest_ = 0;      ///< Of the last chunk.
    std::vector<std::byte> external_;
    std::set<ColumnPos, GridOrder> taken_; ///< The chunks whose blocks were read.
    BlockBox declared_;
    BlockBox croppedAway_;
};

} // namespace bakestone
