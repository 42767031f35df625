#include "scene.hpp"

#include "core/files.hpp"
#include "generated_world.hpp"
#include "terrain/grid_maths.hpp"

#include <bakestone/io/build_reader.hpp>

#include <nlohmann/json.hpp>

#include <fstream>

namespace bakestone::bench {

Scene loadScene(const Settings& settings, const Assets& assets) {
    if (!settings.scenes.empty()) {
        const std::filesystem::path& path = settings.scenes.front();
        Build build = readBuild(path, *assets.registry(), assets.diagnostics()).value();
        if (build.blocks == 0) {
            throw std::runtime_error(displayName(path) + " has no blocks to mesh");
        }
        return {displayName(path.filename()), std::move(build.world)};
    }
    constexpr int kChunks = 12;
    const GeneratedWorld generated(assets);
    Scene scene{.name = "the generated world"};
    SectionData data;
    forEachIn({SectionPos(0), {kChunks - 1, GeneratedWorld::kTop / kSectionSide, kChunks - 1}},
              [&](const SectionPos& position) {
                  if (generated.readSection(position, data)) {
                      scene.world.setSection(position, data);
                  }
              });
    return scene;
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
