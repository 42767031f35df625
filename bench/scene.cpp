#include "scene.hpp"

#include "core/files.hpp"
#include "generated_world.hpp"
#include "terrain/grid_maths.hpp"

#include <bakestone/io/build_reader.hpp>

#include <nlohmann/json.hpp>

#include <fstream>

namespace bakestone::bench {

MemoryWorld generateChunks(const Assets& assets, int side, int copies) {
    // Far enough apart that each has a ring of empty columns to itself.
    const SectionPos toNextCopy(side + 4, 0, 0);
    const GeneratedWorld generated(assets);
    MemoryWorld world;
    SectionData data;
    forEachIn({SectionPos(0), {side - 1, GeneratedWorld::kTop / kSectionSide, side - 1}},
              [&](const SectionPos& position) {
                  const bool hasBlocks = generated.readSection(position, data);
                  for (int copy = 0; hasBlocks && copy < copies; ++copy) {
                      world.setSection(position + toNextCopy * copy, data);
                  }
              });
    return world;
}

Scene loadScene(const Settings& settings, const Assets& assets) {
    if (!settings.scenes.empty()) {
        const std::filesystem::path& path = settings.scenes.front();
        Build build = loadBuild(path, *assets.registry(), assets.diagnostics()).value();
        if (build.blocks == 0) {
            throw std::runtime_error(displayName(path) + " has no blocks to mesh");
        }
        return {displayName(path.filename()), std::move(build.world)};
    }
    return {"the generated world", generateChunks(assets, 12)};
}

void writePeerScene(const std::filesystem::path& path, const MemoryWorld& world,
                    const StateRegistry& registry) {
    const std::vector<SectionPos> sections = world.sections();
    const BlockBox extent = sectionsOf(world.bounds());
    const BlockPos size = originOf(extent.size() + 1);
    nlohmann::json header = {{"size", {size.x, size.y, size.z}}};
    for (const SectionPos& section : sections) {
        const BlockPos corner = originOf(section - extent.min);
        header["sections"].push_back({corner.x, corner.y, corner.z});
    }
    std::vector<std::uint16_t> indices(registry.size());
    header["palette"].push_back("minecraft:air");
    for (const StateId state : world.states()) {
        indices[static_cast<std::size_t>(state)] = static_cast<std::uint16_t>(header["palette"].size());
        header["palette"].push_back(registry.state(state).toString());
    }

    std::ofstream file(path, std::ios::binary);
    file << header << '\n';
    SectionData data;
    for (const SectionPos& section : sections) {
        world.readSection(section, data);
        for (const StateId state : data.states) {
            const std::uint16_t index = indices[static_cast<std::size_t>(state)];
            file.put(static_cast<char>(index & 255U)).put(static_cast<char>(index >> 8U));
        }
    }
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + displayName(path));
    }
}

} // namespace bakestone::bench
