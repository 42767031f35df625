#include "fuzz/targets/targets.hpp"

#include "core/text.hpp"

#include <array>
#include <cmath>
#include <stdexcept>

namespace bakestone::fuzz {

std::span<const Target> targets() {
    // Formats that are told apart by their content share a function, and differ in their seeds.
    static constexpr auto kTargets = std::to_array<Target>({
        {"json", runJson, true}, {"zip", runZip},           {"image", runImage},
        {"pack", runPack, true}, {"model", runModel, true}, {"blockstate", runBlockState, true},
        {"item", runItem, true}, {"nbt", runNbt},           {"snbt", runSnbt},
        {"structure", runBuild}, {"sponge", runBuild},      {"litematic", runBuild},
        {"region", runRegion},   {"rig", runRig, true},     {"animation", runAnimation, true},
        {"molang", runMolang},   {"atlas", runAtlas},       {"bedrock", runBedrock, true},
        {"kind", runKind, true}, {"saved", runSavedMob},    {"give", runGive},
        {"text", runText},       {"font", runFont, true},   {"glyphs", runGlyphs},
    });
    return kTargets;
}

void expect(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("not so: ") + promise);
    }
}

void expectFinite(const QuadVertices& quad) {
    for (const Vertex& corner : unpackQuad(quad)) {
        for (const float number :
             {corner.position.x, corner.position.y, corner.position.z, corner.uv.x, corner.uv.y}) {
            expect(std::isfinite(number), "a vertex is finite");
        }
    }
}

std::string smallPicture() {
    std::string file = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 8, 0, 32, 0x28};
    for (int pixel = 0; pixel < 32; ++pixel) {
        file += {static_cast<char>(pixel), 'g', 'r', pixel == 5 ? '\0' : pixel == 30 ? 'a' : '\xFF'};
    }
    return file;
}

std::map<std::string, std::string> filesOf(std::string_view lines) {
    std::map<std::string, std::string> files;
    for (const std::string_view line : split(lines, '\n')) {
        const std::string_view path = line.substr(0, line.find(' '));
        files[std::string(path)] =
            path.ends_with(".png") ? smallPicture() : std::string(line.substr(path.size()));
    }
    return files;
}

} // namespace bakestone::fuzz
