#include "tiled_world.hpp"

#include "core/files.hpp"
#include "data/big_endian.hpp"
#include "io/build/region_reader.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>

namespace bakestone::bench {
namespace {

constexpr std::size_t kTableSide = 32;
constexpr std::size_t kSector = 4096;
constexpr std::size_t kStoredHeader = 5;

void storeBigEndian(std::byte* at, std::size_t value) {
    for (std::size_t i = 0; i < 4; ++i) {
        at[i] = static_cast<std::byte>(value >> (24 - 8 * i));
    }
}

/// Empty unless it is finished.
std::vector<std::byte> finishedChunk(std::span<const std::byte> region, std::size_t slot) {
    const std::size_t start = (loadBigEndian<std::uint32_t>(&region[4 * slot]) >> 8U) * kSector;
    if (start == 0 || start + kStoredHeader > region.size()) {
        return {};
    }
    const std::span<const std::byte> rest = region.subspan(start + kStoredHeader);
    const std::size_t length = loadBigEndian<std::uint32_t>(&region[start]) - std::size_t{1};
    Decompressor decompressor({});
    const auto nbt = decompressor.run(rest.first(std::min(length, rest.size())),
                                      static_cast<Compression>(region[start + kStoredHeader - 1]));
    const Result<NbtTag> root =
        nbt.and_then([](std::span<const std::byte> bytes) { return NbtTag::parse(bytes, {}); });
    if (!root || !Chunk::isFinished(ChunkTags(*root)) || !Chunk::storedColumn(ChunkTags(*root))) {
        return {};
    }
    return {nbt->begin(), nbt->end()};
}

void moveChunk(std::vector<std::byte>& nbt, std::size_t x, std::size_t z) {
    const NbtTag root = NbtTag::parse(nbt, {}).value();
    for (const auto& [key, value] : {std::pair("xPos", x), std::pair("zPos", z)}) {
        storeBigEndian(nbt.data() + (root[key].encoded().data() - nbt.data()), value);
    }
}

void appendChunk(std::vector<std::byte>& region, std::size_t slot, std::span<const std::byte> nbt,
                 libdeflate_compressor* compressor) {
    const std::size_t start = region.size();
    const std::size_t room = libdeflate_zlib_compress_bound(compressor, nbt.size());
    region.resize(start + kStoredHeader + room);
    const std::size_t length =
        libdeflate_zlib_compress(compressor, nbt.data(), nbt.size(), &region[start + kStoredHeader], room);
    const std::size_t sectors = (kStoredHeader + length + kSector - 1) / kSector;
    region.resize(start + sectors * kSector);
    storeBigEndian(&region[start], length + 1);
    region[start + kStoredHeader - 1] = static_cast<std::byte>(Compression::Zlib);
    storeBigEndian(&region[4 * slot], start / kSector << 8U | sectors);
}

} // namespace

TiledWorld::TiledWorld(const std::filesystem::path& region) {
    const std::vector<std::byte> file = readFile(region).value_or(std::vector<std::byte>());
    if (file.size() < 2 * kSector || !startsRegion(static_cast<int>(file.front()))) {
        return;
    }
    std::vector<std::vector<std::byte>> all;
    std::vector<std::size_t> sides; // Of the largest square that ends in each slot.
    for (std::size_t slot = 0; slot < kTableSide * kTableSide; ++slot) {
        const bool onEdge = slot < kTableSide || slot % kTableSide == 0;
        const std::size_t before =
            onEdge ? 0 : std::min({sides[slot - 1], sides[slot - kTableSide], sides[slot - kTableSide - 1]});
        sides.push_back(all.emplace_back(finishedChunk(file, slot)).empty() ? 0 : before + 1);
    }
    const auto last = static_cast<std::size_t>(std::ranges::max_element(sides) - sides.begin());
    side_ = sides[last];
    for (std::size_t i = 0; i < side_ * side_; ++i) {
        chunks_.push_back(
            std::move(all[last - (side_ - 1 - i / side_) * kTableSide - (side_ - 1 - i % side_)]));
    }
}

void TiledWorld::write(const std::filesystem::path& folder, std::size_t side) const {
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(2), libdeflate_free_compressor);
    for (std::size_t i = 0; i < side * side; ++i) {
        const std::filesystem::path file = folder / "region" / fmt::format("r.{}.{}.mca", i % side, i / side);
        if (std::filesystem::exists(file)) {
            continue;
        }
        std::vector<std::byte> region(2 * kSector);
        for (std::size_t slot = 0; slot < kTableSide * kTableSide; ++slot) {
            const std::size_t x = i % side * kTableSide + slot % kTableSide;
            const std::size_t z = i / side * kTableSide + slot / kTableSide;
            std::vector<std::byte> nbt = chunks_[z % side_ * side_ + x % side_];
            moveChunk(nbt, x, z);
            appendChunk(region, slot, nbt, compressor.get());
        }
        orThrow(writeFile(file, region));
    }
}

} // namespace bakestone::bench
