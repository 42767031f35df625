#include <bakestone/io/build_reader.hpp>

#include "block/assets_data.hpp"
#include "core/files.hpp"
#include "data/decompress.hpp"
#include "io/build/formats.hpp"
#include "io/build/load_with_packs.hpp"
#include "io/build/missing_blocks.hpp"
#include "io/build/region_reader.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kFormatsRead = "a structure, a Sponge schematic, a litematic or an Anvil region";

Result<void> readNbtBuild(const NbtTag& root, BuildAssembler& out) {
    if (root["Regions"]) {
        return readLitematic(root, out);
    }
    if (root["blocks"].type() == NbtType::List) {
        return readStructure(root, out);
    }
    // Sponge version 3 keeps its fields one level down.
    const NbtTag nested = root["Schematic"];
    const NbtTag schematic = nested ? nested : root;
    if (schematic["Blocks"].type() == NbtType::ByteArray || schematic["Materials"]) {
        return fail("",
                    "it is an MCEdit .schematic, whose numeric block ids are not read; load it in WorldEdit "
                    "and save it as a Sponge .schem");
    }
    if (schematic["Width"] || schematic["BlockData"] || nested) {
        return readSponge(schematic, out);
    }
    if (root["Data"]["LevelName"]) {
        return fail("", "it is a level.dat, which holds no blocks; give the world's folder");
    }
    return fail("", "it is NBT, but not " + std::string(kFormatsRead));
}

Result<void> readAnyBuild(std::span<const std::byte> bytes, const std::filesystem::path& path,
                          BuildAssembler& out) {
    const std::string_view text = asText(bytes);
    const Compression compression = detectCompression(bytes);
    if (text.empty()) {
        return fail("", "it is empty");
    }
    if (startsRegion(text.front())) {
        return RegionReader(out).readRegion(bytes, path);
    }
    if (text.starts_with("\x0A\0\0\x03\x0E\0format_version"sv)) {
        return fail("", "it is a Bedrock edition .mcstructure, which is not read");
    }
    if (text.starts_with("PK\3\4")) {
        return fail("",
                    "it is a zip archive; unpack a build or a world, or give a resource pack with --pack");
    }
    if (compression == Compression::None && static_cast<NbtType>(bytes.front()) != NbtType::Compound) {
        return fail("", "it is not " + std::string(kFormatsRead));
    }
    Decompressor decompressor(out.limits());
    return decompressor.run(bytes, compression)
        .and_then([&out](std::span<const std::byte> nbt) { return NbtTag::parse(nbt, out.limits()); })
        .and_then([&out](const NbtTag& root) { return readNbtBuild(root, out); });
}

Result<Build> finishBuild(const Result<void>& read, BuildAssembler& out, std::string_view name) {
    Result<Build> build = read ? std::move(out).finish() : fail(read.error());
    if (!build && build.error().file.empty()) {
        build.error().file = name;
    }
    return build;
}

/// With no `resources`, the built-in pack stands for them.
Result<Build> loadFromPath(const std::filesystem::path& path, const PackStack* resources,
                           StateRegistry& registry, Diagnostics& diagnostics, const BuildOptions& options) {
    const std::string name = displayName(path);
    const BuildPacks packs(resources, findDataPacks(path, options.limits, diagnostics), options.limits,
                           diagnostics);
    BuildAssembler out(name, packs, registry, diagnostics, options);
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        return finishBuild(RegionReader(out).readWorldFolder(path), out, name);
    }
    const auto bytes = readFile(path, options.limits);
    return bytes ? finishBuild(readAnyBuild(*bytes, path, out), out, name) : fail(bytes.error());
}

Result<Build> readFromMemory(std::span<const std::byte> bytes, std::string_view name,
                             const PackStack* resources, StateRegistry& registry, Diagnostics& diagnostics,
                             const BuildOptions& options) {
    const BuildPacks packs(resources, {}, options.limits, diagnostics);
    BuildAssembler out(std::string(name), packs, registry, diagnostics, options);
    return finishBuild(readAnyBuild(bytes, {}, out), out, name);
}

Result<Build> withBlocksReported(Result<Build> build, std::string_view name, const Assets& assets) {
    if (build) {
        reportUnknownBlocks(*build, name, assets);
    }
    return build;
}

} // namespace

Result<Build> loadBuildWithPacks(const std::filesystem::path& path, const Assets& assets,
                                 const BuildOptions& options) {
    return loadFromPath(path, &AssetsData::of(assets).packs, *assets.registry(), assets.diagnostics(),
                        options);
}

Result<Build> loadBuild(const std::filesystem::path& path, const Assets& assets,
                        const BuildOptions& options) {
    return withBlocksReported(loadBuildWithPacks(path, assets, options), displayName(path), assets);
}

Result<Build> readBuild(std::span<const std::byte> bytes, std::string_view name, const Assets& assets,
                        const BuildOptions& options) {
    return withBlocksReported(readFromMemory(bytes, name, &AssetsData::of(assets).packs, *assets.registry(),
                                             assets.diagnostics(), options),
                              name, assets);
}

Result<Build> loadBuild(const std::filesystem::path& path, StateRegistry& registry, Diagnostics& diagnostics,
                        const BuildOptions& options) {
    return loadFromPath(path, nullptr, registry, diagnostics, options);
}

Result<Build> readBuild(std::span<const std::byte> bytes, std::string_view name, StateRegistry& registry,
                        Diagnostics& diagnostics, const BuildOptions& options) {
    return readFromMemory(bytes, name, nullptr, registry, diagnostics, options);
}

std::vector<ResourceId> reportUnknownBlocks(const Build& build, std::string_view file, const Assets& assets) {
    const MissingBlocks missing = reportMissingBlocks(build.world, std::string(file), assets);
    std::vector<ResourceId> ids;
    ids.reserve(missing.unknown.size());
    for (const auto& block : missing.unknown) {
        ids.emplace_back(block.first);
    }
    return ids;
}

} // namespace bakestone
