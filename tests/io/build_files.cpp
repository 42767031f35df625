#include "io/build_files.hpp"

#include "core/text.hpp"

#include <libdeflate.h>

namespace bakestone::test {

namespace nbt {

std::string bigEndian(std::uint64_t value, int bytes) {
    std::string out;
    for (int i = bytes - 1; i >= 0; --i) {
        out += static_cast<char>(value >> (8 * i));
    }
    return out;
}

Tag int8(int value) {
    return {1, bigEndian(value, 1)};
}

Tag int16(int value) {
    return {2, bigEndian(value, 2)};
}

Tag int32(int value) {
    return {3, bigEndian(value, 4)};
}

Tag bytes(std::string_view values) {
    return {7, bigEndian(values.size(), 4).append(values)};
}

Tag text(std::string_view value) {
    return {8, bigEndian(value.size(), 2).append(value)};
}

Tag list(const std::vector<Tag>& elements) {
    Tag tag{9, (elements.empty() ? '\0' : elements.front().type) + bigEndian(elements.size(), 4)};
    for (const Tag& element : elements) {
        tag.payload += element.payload;
    }
    return tag;
}

Tag compound(const Entries& entries) {
    Tag tag{10, ""};
    for (const auto& [name, value] : entries) {
        tag.payload += value.type + text(name).payload + value.payload;
    }
    tag.payload += '\0';
    return tag;
}

Tag longs(const std::vector<std::uint64_t>& values) {
    Tag tag{12, bigEndian(values.size(), 4)};
    for (const std::uint64_t value : values) {
        tag.payload += bigEndian(value, 8);
    }
    return tag;
}

Tag fromSnbt(std::string_view snbt) {
    const Nbt value = Nbt::fromSnbt(snbt).value();
    return {static_cast<char>(value.type()), std::string(asText(value.encoded()))};
}

Entries with(Entries entries, std::string_view snbt) {
    const Nbt more = Nbt::fromSnbt(snbt).value();
    for (const NbtTag& entry : more) {
        entries[std::string(entry.name())] = {static_cast<char>(entry.type()),
                                              std::string(asText(entry.encoded()))};
    }
    return entries;
}

std::string file(const Entries& root) {
    return '\x0A' + text("").payload + compound(root).payload;
}

Tag palette(const std::vector<std::string>& states) {
    std::vector<Tag> entries;
    for (const std::string& stateText : states) {
        const BlockState state = BlockState::parse(stateText).value();
        Entries properties;
        for (const auto& [name, value] : state.properties) {
            properties[name] = text(value);
        }
        entries.push_back(
            compound({{"Name", text(state.block.str())}, {"Properties", compound(properties)}}));
    }
    return list(entries);
}

} // namespace nbt

namespace {

std::string deflatedWith(decltype(&libdeflate_gzip_compress) compress, std::string_view bytes) {
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(6);
    std::string out(libdeflate_gzip_compress_bound(compressor, bytes.size()), '\0');
    out.resize(compress(compressor, bytes.data(), bytes.size(), out.data(), out.size()));
    libdeflate_free_compressor(compressor);
    return out;
}

nbt::Tag listOfThree(const glm::ivec3& v) {
    return nbt::list({nbt::int32(v.x), nbt::int32(v.y), nbt::int32(v.z)});
}

nbt::Tag compoundOfThree(const glm::ivec3& v) {
    return nbt::compound({{"x", nbt::int32(v.x)}, {"y", nbt::int32(v.y)}, {"z", nbt::int32(v.z)}});
}

} // namespace

std::string gzipped(std::string_view bytes) {
    return deflatedWith(libdeflate_gzip_compress, bytes);
}

std::string zlibbed(std::string_view bytes) {
    return deflatedWith(libdeflate_zlib_compress, bytes);
}

nbt::Entries spongeV2(const glm::ivec3& size, const std::vector<std::string>& palette,
                      std::string_view varints) {
    nbt::Entries indices;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        indices[palette[i]] = nbt::int32(static_cast<int>(i));
    }
    return {{"Version", nbt::int32(2)},          {"Width", nbt::int16(size.x)},
            {"Height", nbt::int16(size.y)},      {"Length", nbt::int16(size.z)},
            {"Palette", nbt::compound(indices)}, {"PaletteMax", nbt::int32(static_cast<int>(palette.size()))},
            {"BlockData", nbt::bytes(varints)}};
}

nbt::Entries structureOf(const glm::ivec3& size, const std::vector<std::string>& palette,
                         const std::vector<std::pair<BlockPos, int>>& blocks) {
    std::vector<nbt::Tag> placed;
    placed.reserve(blocks.size());
    for (const auto& [position, state] : blocks) {
        placed.push_back(nbt::compound({{"pos", listOfThree(position)}, {"state", nbt::int32(state)}}));
    }
    return {{"size", listOfThree(size)}, {"palette", nbt::palette(palette)}, {"blocks", nbt::list(placed)}};
}

nbt::Tag litematicBox(const BlockPos& position, const glm::ivec3& size,
                      const std::vector<std::string>& palette, const std::vector<std::uint64_t>& longs) {
    return nbt::compound({{"Position", compoundOfThree(position)},
                          {"Size", compoundOfThree(size)},
                          {"BlockStatePalette", nbt::palette(palette)},
                          {"BlockStates", nbt::longs(longs)}});
}

nbt::Entries litematicOf(const nbt::Entries& regions) {
    return {{"Version", nbt::int32(6)}, {"Regions", nbt::compound(regions)}};
}

nbt::Entries chunkSection(int y, const std::string& state) {
    return {{"Y", nbt::int8(y)}, {"block_states", nbt::compound({{"palette", nbt::palette({state})}})}};
}

nbt::Entries chunkOf(int x, int z, const std::vector<nbt::Entries>& sections) {
    std::vector<nbt::Tag> tags;
    tags.reserve(sections.size());
    for (const nbt::Entries& section : sections) {
        tags.push_back(nbt::compound(section));
    }
    return {{"xPos", nbt::int32(x)},     {"yPos", nbt::int32(-4)},
            {"zPos", nbt::int32(z)},     {"Status", nbt::text("minecraft:full")},
            {"isLightOn", nbt::int8(1)}, {"sections", nbt::list(tags)}};
}

std::string regionOf(const std::vector<StoredChunk>& chunks) {
    constexpr std::size_t kSector = 4096;
    std::string region(2 * kSector, '\0');
    for (const StoredChunk& chunk : chunks) {
        const std::size_t sector = (region.size() + kSector - 1) / kSector;
        region.resize(sector * kSector);
        region.replace(4 * chunk.place, 4,
                       nbt::bigEndian(sector << 8U | ((chunk.data.size() + 4) / kSector + 1), 4));
        region +=
            nbt::bigEndian(chunk.data.size() + 1, 4) + static_cast<char>(chunk.compression) + chunk.data;
    }
    return region;
}

Result<Build> BuildProbe::tryRead(std::string_view bytes) {
    // A copy of the exact size, so that a sanitizer sees any read past its end.
    const std::vector<std::byte> exact(asBytes(bytes).begin(), asBytes(bytes).end());
    return readBuild(exact, "probe.bin", registry, diagnostics, options);
}

std::string BuildProbe::refusal(std::string_view bytes) {
    const Result<Build> build = tryRead(bytes);
    return build ? "read" : build.error().toString();
}

std::string BuildProbe::at(const Build& build, const BlockPos& position) const {
    const std::string text = registry.state(build.world.block(position)).toString();
    return text.starts_with("minecraft:") ? text.substr(text.find(':') + 1) : text;
}

} // namespace bakestone::test
