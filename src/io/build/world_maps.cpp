#include "io/build/world_maps.hpp"

#include "core/files.hpp"
#include "io/build/world_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

/// A real one has 17 kB, and a world may have thousands on show.
constexpr std::size_t kLargestMapFile = std::size_t{1} << 20U;

Result<MapColors> loadMapColors(const std::filesystem::path& file, const Limits& limits) {
    const Result<Nbt> map = readFile(file, limits).and_then([&limits](const std::vector<std::byte>& bytes) {
        return Nbt::fromBytes(bytes, limits);
    });
    if (!map) {
        return fail(displayName(file), map.error().message);
    }
    const std::span<const std::byte> bytes = (*map)["data"]["colors"].byteArray();
    MapColors colors(std::size_t{kMapSide} * kMapSide);
    if (bytes.size() != colors.size()) {
        return fail(displayName(file), fmt::format("its data.colors has {} bytes, and a map has {}",
                                                   bytes.size(), colors.size()));
    }
    std::ranges::transform(bytes, colors.begin(), [](std::byte b) { return static_cast<std::uint8_t>(b); });
    return colors;
}

} // namespace

MapSource findMaps(const std::filesystem::path& path, const Limits& limits) {
    std::vector<std::filesystem::path> worlds = findWorldsOf(path);
    if (worlds.empty()) {
        return nullptr;
    }
    Limits mapLimits = limits;
    mapLimits.fileBytes = std::min(limits.fileBytes, kLargestMapFile);
    return [worlds = std::move(worlds), mapLimits](std::int32_t id) -> Result<MapColors> {
        for (const std::filesystem::path& world : worlds) {
            for (const std::string& name :
                 {fmt::format("data/minecraft/maps/{}.dat", id), fmt::format("data/map_{}.dat", id)}) {
                if (std::error_code ignored; std::filesystem::is_regular_file(world / name, ignored)) {
                    return loadMapColors(world / name, mapLimits);
                }
            }
        }
        return MapColors();
    };
}

} // namespace bakestone
