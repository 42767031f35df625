// Anvil regions, each a table of 32 by 32 separately compressed chunks.

#include "core/files.hpp"
#include "data/big_endian.hpp"
#include "data/decompress.hpp"
#include "data/inflation.hpp"
#include "io/build/chunk.hpp"
#include "io/build/formats.hpp"
#include "io/build/world_folder.hpp"
#include "io/build/world_maps.hpp"
#include "terrain/grid_maths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace bakestone {
namespace {

namespace fs = std::filesystem;

constexpr int kRegionSide = 32;
constexpr std::size_t kSectorBytes = 4096;
constexpr std::size_t kHeaderSectors = 2;
constexpr std::size_t kChunkHeaderBytes = 5;
constexpr unsigned kExternalFlag = 128;

constexpr LossKind kRegionLost{Severity::Error, "region file is left out", "region files are left out"};
constexpr LossKind kChunkLost{Severity::Error, "chunk is left out", "chunks are left out"};
constexpr LossKind kChunkUnfinished{Severity::Warning, kChunkLost.one, kChunkLost.many};
constexpr LossKind kChunkMoved{Severity::Warning, "chunk is moved to its slot in its region",
                               "chunks are moved to their slots in their regions"};
constexpr LossKind kEntitiesLost{Severity::Error, "part of entities/ is left out",
                                 "parts of entities/ are left out"};
constexpr LossKind kEntityStranded{Severity::Warning, kEntityLost.one, kEntityLost.many};

/// A world keeps each in regions of their own.
enum class RegionContents : std::uint8_t { Blocks, Entities };

/// The first chunk of a region that is named "r.X.Z.mca".
std::optional<ColumnPos> firstColumnOf(const fs::path& region) {
    const std::string name = lowerCase(displayName(region.filename()));
    const std::vector<std::string_view> parts = split(name, '.');
    const auto x = parts.size() == 4 && parts[0] == "r" ? parseNumber<int>(parts[1]) : std::nullopt;
    const auto z = x ? parseNumber<int>(parts[2]) : std::nullopt;
    constexpr int kFurthest = kFurthestBlock / kSectionSide / kRegionSide;
    if (!z || !BlockBox{BlockPos(-kFurthest), BlockPos(kFurthest)}.contains({*x, 0, *z})) {
        return std::nullopt;
    }
    return ColumnPos(*x, *z) * kRegionSide;
}

/// How far a chunk's records move with it, when it is not where it says.
BlockPos shiftBetween(const std::optional<ColumnPos>& stored, const ColumnPos& column) {
    const ColumnPos shift = column - stored.value_or(column);
    return originOf({shift.x, 0, shift.y});
}

class RegionReader {
public:
    explicit RegionReader(BuildAssembler& out) : out_(out), decompressor_(out.limits()) {}

    /// Both fail only past a limit. Any other fault costs one chunk or one region.
    Result<void> add(std::span<const std::byte> bytes, const fs::path& path);
    Result<void> addFile(const fs::path& path);

    /// Fails, with every cause, unless some chunk could be read.
    Result<void> finish();

    /// Then those in the entities/ folder beside the regions' own. It fails only past a limit.
    Result<void> addEntitiesBeside(std::span<const fs::path> regions);

private:
    void noteDamage(const LossKind& ofBlocks, std::string_view cause, std::string_view place) {
        out_.losses().add(contents_ == RegionContents::Blocks ? ofBlocks : kEntitiesLost, cause, place);
    }
    [[nodiscard]] std::string nameOf(const fs::path& region) const {
        return (contents_ == RegionContents::Blocks ? "" : "entities/") + displayName(region.filename());
    }
    /// Whether the crop keeps any of a square of columns.
    bool wantsColumns(const ColumnPos& first, int side);
    Result<NbtTag> readChunk(std::span<const std::byte> region, std::size_t sector, const fs::path& path,
                             const std::optional<ColumnPos>& slot);
    Result<std::span<const std::byte>> readExternal(const fs::path& region,
                                                    const std::optional<ColumnPos>& slot);
    /// `slot` is where the name of its region puts it, and `place` is for messages.
    Result<void> addChunk(const NbtTag& root, const std::optional<ColumnPos>& slot, const std::string& place);
    Result<void> addEntityChunk(const NbtTag& root, const std::optional<ColumnPos>& slot,
                                const std::string& place);

    BuildAssembler& out_;
    RegionContents contents_ = RegionContents::Blocks;
    Decompressor decompressor_;
    std::uint64_t packedBytes_ = 0; ///< Of all the files so far.
    std::vector<std::byte> external_;
    std::set<ColumnPos, GridOrder> taken_; ///< The chunks whose blocks were read.
    BlockBox declared_;
    BlockBox croppedAway_;
};

bool RegionReader::wantsColumns(const ColumnPos& first, int side) {
    const ColumnPos last = first + (side - 1);
    const BlockBox box = boxOfSections({first.x, INT8_MIN, first.y}, {last.x, INT8_MAX, last.y});
    if (!out_.wants(box)) {
        croppedAway_.include(box);
    }
    return out_.wants(box);
}

Result<std::span<const std::byte>> RegionReader::readExternal(const fs::path& region,
                                                              const std::optional<ColumnPos>& slot) {
    if (!slot) {
        return fail(
            "", "it is in an external .mcc file, which can be found only beside a region named r.X.Z.mca");
    }
    const std::string name = fmt::format("c.{}.{}.mcc", slot->x, slot->y);
    auto bytes = readFile(region.parent_path() / name, out_.limits());
    if (!bytes) {
        return fail("", fmt::format("of its external file {}: {}", name, bytes.error().message));
    }
    external_ = std::move(*bytes);
    packedBytes_ += external_.size();
    return external_;
}

Result<NbtTag> RegionReader::readChunk(std::span<const std::byte> region, std::size_t sector,
                                       const fs::path& path, const std::optional<ColumnPos>& slot) {
    const auto rest = region.subspan(std::min(sector * kSectorBytes, region.size()));
    const std::size_t length =
        rest.size() >= kChunkHeaderBytes ? loadBigEndian<std::uint32_t>(rest.data()) : 0;
    if (sector < kHeaderSectors || length == 0 || length - 1 > rest.size() - kChunkHeaderBytes) {
        return fail("", "its data is empty or lies outside the file");
    }
    const auto type = static_cast<unsigned>(rest[kChunkHeaderBytes - 1]);
    using Bytes = std::span<const std::byte>;
    const Result<Bytes> packed =
        (type & kExternalFlag) != 0 ? readExternal(path, slot) : rest.subspan(kChunkHeaderBytes, length - 1);
    const auto compression = static_cast<Compression>(type & ~kExternalFlag);
    return packed.and_then([&](Bytes bytes) { return decompressor_.run(bytes, compression); })
        .and_then([this](Bytes bytes) { return NbtTag::parse(bytes, out_.limits()); });
}

Result<void> RegionReader::addChunk(const NbtTag& root, const std::optional<ColumnPos>& slot,
                                    const std::string& place) {
    const std::optional<ColumnPos> stored = Chunk::storedColumn(root);
    const std::optional<ColumnPos> column = slot ? slot : stored;
    if (column && !wantsColumns(*column, 1)) {
        return {};
    }
    if (!Chunk::isFinished(root)) {
        out_.losses().add(kChunkUnfinished, "the game had not finished generating it", place);
        return {};
    }
    const Result<Chunk> chunk = Chunk::parse(root, column);
    if (!chunk || !taken_.insert(*column).second) {
        out_.losses().add(kChunkLost, chunk ? "an earlier chunk has its position" : chunk.error().message,
                          place);
        return {};
    }
    if (!out_.wants(chunk->box())) {
        croppedAway_.include(chunk->box());
        return {};
    }
    if (stored != column) {
        out_.losses().add(kChunkMoved, "its xPos and zPos say otherwise, as when a region file is renamed",
                          place);
    }
    declared_.include(chunk->box());
    // A chunk keeps its own entities from before 1.17 until the game next loads it.
    const BlockPos shift = shiftBetween(stored, *column);
    return chunk->addTo(out_, place)
        .and_then([&] { return out_.addBlockEntities(root["block_entities"], shift, chunk->box(), place); })
        .and_then([&] { return out_.addEntities(root["entities"], shift, place); });
}

Result<void> RegionReader::addEntityChunk(const NbtTag& root, const std::optional<ColumnPos>& slot,
                                          const std::string& place) {
    const NbtTag position = root["Position"];
    const std::optional<ColumnPos> stored = Chunk::columnAt(position[std::size_t{0}], position[1]);
    const std::optional<ColumnPos> column = slot ? slot : stored;
    if (column && !wantsColumns(*column, 1)) {
        return {};
    }
    const NbtTag entities = root["Entities"];
    if (column && !taken_.contains(*column)) {
        out_.losses().add(kEntityStranded, "the blocks of its chunk are left out or missing", place,
                          entities.listSize());
        return {};
    }
    out_.setDataVersion(root["DataVersion"].integer());
    return out_.addEntities(entities, column ? shiftBetween(stored, *column) : BlockPos(0), place);
}

Result<void> RegionReader::add(std::span<const std::byte> bytes, const fs::path& path) {
    const std::string name = path.empty() ? "the region" : nameOf(path);
    if (bytes.size() < kHeaderSectors * kSectorBytes) {
        noteDamage(kRegionLost, "it is too short for a region's table of chunks", name);
        return {};
    }
    packedBytes_ += bytes.size();
    const std::optional<ColumnPos> first = firstColumnOf(path);
    std::set<std::size_t> usedSectors;
    for (int i = 0; i < kRegionSide * kRegionSide; ++i) {
        const std::size_t sector = loadBigEndian<std::uint32_t>(&bytes[4 * i]) >> 8U;
        const ColumnPos inRegion(i % kRegionSide, i / kRegionSide);
        const std::optional<ColumnPos> slot = first ? std::optional(*first + inRegion) : std::nullopt;
        if (sector == 0 || (slot && !wantsColumns(*slot, 1))) {
            continue;
        }
        const Result<NbtTag> root = usedSectors.insert(sector).second
                                        ? readChunk(bytes, sector, path, slot)
                                        : fail("", "it shares its sector with another chunk");
        if (auto fits = checkInflation(decompressor_.bytesMade(), packedBytes_, out_.limits()); !fits) {
            return fits;
        }
        const std::string place = fmt::format("chunk {}, {} of {}", inRegion.x, inRegion.y, name);
        if (!root) {
            noteDamage(kChunkLost, root.error().message, place);
        } else if (auto added = contents_ == RegionContents::Blocks ? addChunk(*root, slot, place)
                                                                    : addEntityChunk(*root, slot, place);
                   !added) {
            return added;
        }
    }
    return {};
}

Result<void> RegionReader::addFile(const fs::path& path) {
    if (const std::optional<ColumnPos> first = firstColumnOf(path);
        first && !wantsColumns(*first, kRegionSide)) {
        return {};
    }
    const auto bytes = readFile(path, out_.limits());
    if (!bytes) {
        noteDamage(kRegionLost, bytes.error().message, nameOf(path));
        return {};
    }
    return add(*bytes, path);
}

Result<void> RegionReader::finish() {
    if (!declared_.empty()) {
        out_.declare("anvil", declared_.min, declared_.size() + 1);
        return {};
    }
    std::string cause = "it has no finished chunk to show";
    if (const BlockBox& rest = croppedAway_; !rest.empty()) {
        cause += fmt::format(" inside the crop box; the rest lies within x {} to {} and z {} to {}",
                             rest.min.x, rest.max.x, rest.min.z, rest.max.z);
    }
    for (const Diagnostic& loss : out_.losses().lines("")) {
        cause += "; " + loss.message;
    }
    return fail("", cause);
}

Result<void> RegionReader::addEntitiesBeside(std::span<const fs::path> regions) {
    contents_ = RegionContents::Entities;
    for (const fs::path& region : regions) {
        const std::optional<fs::path> file = findEntitiesOf(region);
        if (auto added = file ? addFile(*file) : Result<void>(); !added) {
            return added;
        }
    }
    return {};
}

} // namespace

Result<void> readRegion(std::span<const std::byte> bytes, const fs::path& path, BuildAssembler& out) {
    RegionReader reader(out);
    Result<void> finished = reader.add(bytes, path).and_then([&reader] { return reader.finish(); });
    if (!finished || path.empty()) {
        return finished;
    }
    out.declareMaps(findMaps(path, out.limits()));
    return reader.addEntitiesBeside({&path, 1});
}

Result<void> readWorldFolder(const fs::path& folder, BuildAssembler& out) {
    Result<Dimension> dimension = findDimension(folder, out.options().dimension, out.limits());
    if (!dimension) {
        return fail(dimension.error());
    }
    // Where a stray copy has the same chunks, those that the game would read come first.
    std::ranges::stable_partition(dimension->regions,
                                  [](const fs::path& file) { return firstColumnOf(file).has_value(); });
    RegionReader reader(out);
    for (const fs::path& file : dimension->regions) {
        if (auto added = reader.addFile(file); !added) {
            return added;
        }
    }
    out.declareDimension(dimension->id);
    Result<void> finished = reader.finish();
    if (finished) {
        out.declareMaps(findMaps(folder, out.limits()));
        return reader.addEntitiesBeside(dimension->regions);
    }
    if (!dimension->others.empty()) {
        finished.error().message += fmt::format(". That is {}; the world also has (--dimension): {}",
                                                dimension->id.str(), dimension->others);
    }
    return finished;
}

} // namespace bakestone
