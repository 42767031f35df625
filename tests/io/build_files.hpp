#pragma once

// Small files of each build format, written from the formats' descriptions.

#include <bakestone/io/build_reader.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace bakestone::test {

namespace nbt {

struct Tag {
    char type = 0;
    std::string payload;
};

/// A map, so that a test can replace or erase an entry of a valid file.
using Entries = std::map<std::string, Tag>;

std::string bigEndian(std::uint64_t value, int bytes);

Tag int8(int value);
Tag int16(int value);
Tag int32(int value);
Tag text(std::string_view value);
Tag bytes(std::string_view values);
Tag longs(const std::vector<std::uint64_t>& values);
Tag list(const std::vector<Tag>& elements);
Tag compound(const Entries& entries);

Tag fromSnbt(std::string_view snbt);
/// With the entries of a compound in SNBT added or replaced.
Entries with(Entries entries, std::string_view snbt);

/// Uncompressed.
std::string file(const Entries& root);

/// "oak_log[axis=x]" as a compound with Name and Properties, in a list.
Tag palette(const std::vector<std::string>& states);

} // namespace nbt

std::string gzipped(std::string_view bytes);
std::string zlibbed(std::string_view bytes);

nbt::Entries spongeV2(const glm::ivec3& size, const std::vector<std::string>& palette,
                      std::string_view varints);

nbt::Entries structureOf(const glm::ivec3& size, const std::vector<std::string>& palette,
                         const std::vector<std::pair<BlockPos, int>>& blocks);

nbt::Tag litematicBox(const BlockPos& position, const glm::ivec3& size,
                      const std::vector<std::string>& palette, const std::vector<std::uint64_t>& longs);
nbt::Entries litematicOf(const nbt::Entries& regions);

/// All of one state.
nbt::Entries chunkSection(int y, const std::string& state);
/// Finished and lit, in the overworld.
nbt::Entries chunkOf(int x, int z, const std::vector<nbt::Entries>& sections);

struct StoredChunk {
    int place = 0; ///< In the region's table.
    int compression = 2;
    std::string data;
};
std::string regionOf(const std::vector<StoredChunk>& chunks);

/// Reads builds, and keeps what reading them needs.
struct BuildProbe {
    StateRegistry registry;
    Diagnostics diagnostics;
    BuildOptions options;

    Result<Build> tryRead(std::string_view bytes);
    Build read(std::string_view bytes) { return tryRead(bytes).value(); }
    Build read(const nbt::Entries& root) { return read(nbt::file(root)); }
    /// The failure's text, or "read" when there is none.
    std::string refusal(std::string_view bytes);
    std::string refusal(const nbt::Entries& root) { return refusal(nbt::file(root)); }

    /// Without "minecraft:".
    [[nodiscard]] std::string at(const Build& build, const BlockPos& position) const;
};

} // namespace bakestone::test
