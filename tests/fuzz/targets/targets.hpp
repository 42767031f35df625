#pragma once

// Every parser as a function over bytes, for libFuzzer and for the suite's replay of seeds and findings.

#include <bakestone/core/limits.hpp>
#include <bakestone/core/vertex.hpp>

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace bakestone::fuzz {

struct Target {
    std::string_view name; ///< Also its folder under `seeds/` and `findings/`.
    /// True when the input was of some use. Throws when a promise about the result is broken.
    bool (*run)(std::string_view input);
    bool isJson = false;
};

[[nodiscard]] std::span<const Target> targets();

/// Low, so that any large allocation or long run is a finding.
inline constexpr Limits kLimits{.fileBytes = 1 << 22,
                                .archiveBytes = 1 << 23,
                                .archiveEntries = 4096,
                                .imagePixels = 1 << 14,
                                .atlasSide = 256,
                                .textBytes = 2048,
                                .bones = 64,
                                .stateCombinations = 256,
                                .buildCells = 1 << 17,
                                .molangSteps = 2000,
                                .patternSteps = 20'000};

void expect(bool holds, const char* promise);
void expectFinite(const QuadVertices& quad);

/// A TGA of 4 by 8 pixels, some of them clear and some translucent.
[[nodiscard]] std::string smallPicture();

/// The files of a pack, from one line for each: its path, a space and its text. Every ".png" is
/// `smallPicture`.
[[nodiscard]] std::map<std::string, std::string> filesOf(std::string_view lines);

bool runJson(std::string_view input);
bool runZip(std::string_view input);
bool runImage(std::string_view input);
bool runPack(std::string_view input);
bool runModel(std::string_view input);
bool runBlockState(std::string_view input);
bool runItem(std::string_view input);

bool runNbt(std::string_view input);
bool runSnbt(std::string_view input);
bool runBuild(std::string_view input);
bool runRegion(std::string_view input);

bool runRig(std::string_view input);
bool runAnimation(std::string_view input);
bool runMolang(std::string_view input);
bool runAtlas(std::string_view input);
bool runBedrock(std::string_view input);

bool runKind(std::string_view input);
bool runSavedMob(std::string_view input);
bool runGive(std::string_view input);

bool runText(std::string_view input);
bool runFont(std::string_view input);
bool runGlyphs(std::string_view input);

} // namespace bakestone::fuzz
