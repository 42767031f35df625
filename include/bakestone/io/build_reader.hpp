#pragma once

#include <bakestone/block/state_registry.hpp>
#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/terrain/memory_world.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

class Assets;

struct BuildOptions {
    Limits limits;
    /// Keeps only these cells of `Build::world`, and the entities that stand in them. Stored light is
    /// dropped, so that the cut faces get lit.
    std::optional<BlockBox> crop;
    /// Of a world's folder: an id such as "mymod:moon", or a short form such as "nether". By default the
    /// overworld, or else the only one that it has. A failure lists them.
    std::string dimension;
};

/// A build or a piece of a world, as a file had it.
struct Build {
    /// Regions keep the game's coordinates, with their biomes and stored light. Any other build has the low
    /// corner of its declared box at 0, 0, 0. Frame it on `world.bounds()`, as that box may be mostly air.
    /// It holds the block entities too: see `MemoryWorld::records`.
    MemoryWorld world;
    std::string format; ///< "structure", "sponge v3", "litematic v6", "anvil" and so on.
    BlockPos origin{0}; ///< The low corner of the declared box, in the file's coordinates.
    glm::ivec3 size{0}; ///< Of the declared box, in blocks. For regions, that around their finished chunks.
    std::uint64_t blocks = 0; ///< That are not air.
    std::size_t sections = 0; ///< Cubes of 16 blocks a side that hold one, counted from `origin`.
    ResourceId dimension;     ///< Empty unless it came from a world's folder.
    /// In the coordinates of `world` and the order of the file. Passengers are inside their vehicles.
    std::vector<EntityRecord> entities;
    /// Null unless it came from a world. Each call reads that map's file. Thread-safe, and it may outlive the
    /// build.
    MapSource maps;
};

/// Reads a structure, a Sponge schematic, a litematic, an Anvil region or a world's folder, going by content
/// and not by name. Biomes and old block names are looked up in the assets' packs and the world's data packs.
/// It fails when nothing can be used. Whatever else is left out or stood in for goes to the assets'
/// diagnostics, once for each cause and with a count. Thread-safe.
[[nodiscard]] Result<Build> loadBuild(const std::filesystem::path& path, const Assets& assets,
                                      const BuildOptions& options = {});

/// The same from memory. `name` is the file that faults name.
[[nodiscard]] Result<Build> readBuild(std::span<const std::byte> bytes, std::string_view name,
                                      const Assets& assets, const BuildOptions& options = {});

/// For a program that has no assets, or none yet. These know only the built-in pack and a world's data packs,
/// and cannot tell which blocks will show.
[[nodiscard]] Result<Build> loadBuild(const std::filesystem::path& path, StateRegistry& registry,
                                      Diagnostics& diagnostics, const BuildOptions& options = {});
[[nodiscard]] Result<Build> readBuild(std::span<const std::byte> bytes, std::string_view name,
                                      StateRegistry& registry, Diagnostics& diagnostics,
                                      const BuildOptions& options = {});

/// For a build that was read with the assets' registry but not with these assets: warns in their diagnostics
/// of the blocks that no pack has, and of those that should show but draw nothing. Gives the former, sorted.
std::vector<ResourceId> reportUnknownBlocks(const Build& build, std::string_view file, const Assets& assets);

} // namespace bakestone
