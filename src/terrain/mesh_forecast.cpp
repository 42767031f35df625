#include "terrain/mesh_forecast.hpp"

#include "block/assets_data.hpp"
#include "terrain/mesher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace bakestone {
namespace {

/// A record and its share of a palette, in the mesh and in a renderer's copy.
constexpr std::uint64_t kKeptBytesPerQuad = 26;
/// At most, on the way to the screen: the mesher's lists, the mesh, and a renderer's and a driver's copies.
constexpr std::uint64_t kPeakBytesPerQuad = 96;

constexpr std::size_t kSectionsPerFirstSample = 64;
constexpr std::size_t kFewestSamples = 16;
constexpr std::size_t kCloseSamples = 2048;

/// Counts the quads of about `samples` sections, and lets each stand for those passed over. A section's
/// chance is in proportion to its ceiling, so one that could matter by itself is always counted.
double sampleQuads(Mesher& mesher, const ColumnGrid& grid, std::span<const SectionRef> sections,
                   std::span<const double> ceilings, std::size_t samples, double room) {
    const double whole = std::reduce(ceilings.begin(), ceilings.end());
    const double step = whole / static_cast<double>(samples);
    // Not at even steps, which could fall in with the pattern of a build.
    std::minstd_rand random; // NOLINT(cert-msc32-c, cert-msc51-cpp): the same answer in every run
    double sum = 0.0;
    double passed = 0.0;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (sum > room) {
            return sum * whole / passed; // The rest is taken to be alike, for the message's sake.
        }
        passed += ceilings[i];
        const double chance = samples >= sections.size() ? 1.0 : std::min(ceilings[i] / step, 1.0);
        if (static_cast<double>(random()) <= chance * std::minstd_rand::max()) {
            const Neighbourhood world = grid.neighbourhood(sections[i]);
            mesher.read(world);
            sum += static_cast<double>(mesher.countQuads(world)) / chance;
        }
    }
    return sum;
}

/// About how many quads `sections` would be meshed into. The answer is close only when it is near `room`.
std::uint64_t forecastQuads(const Assets& assets, const ColumnGrid& grid,
                            std::span<const SectionRef> sections, std::uint64_t room) {
    std::vector<double> ceilings;
    ceilings.reserve(sections.size());
    for (const SectionRef& section : sections) {
        std::uint64_t most = 0;
        for (const PaletteEntry& entry : section.section().contents.blocks->palette) {
            most = std::max(most, mostQuadsOf(*entry.block));
        }
        ceilings.push_back(static_cast<double>(most * kSectionCells));
    }
    const auto limit = static_cast<double>(room);
    double quads = std::reduce(ceilings.begin(), ceilings.end());
    if (quads > limit) {
        const auto mesher = std::make_unique<Mesher>(assets);
        const std::size_t few = std::max(sections.size() / kSectionsPerFirstSample, kFewestSamples);
        quads = sampleQuads(*mesher, grid, sections, ceilings, few, limit);
        if (quads > limit / 4.0) {
            quads = sampleQuads(*mesher, grid, sections, ceilings, std::max(few, kCloseSamples), limit);
        }
    }
    return static_cast<std::uint64_t>(std::ceil(quads));
}

} // namespace

Result<void> checkRoomForMeshes(const Assets& assets, const ColumnGrid& grid,
                                std::span<const SectionRef> sections) {
    const MemoryBudget& budget = AssetsData::of(assets).budget;
    const std::uint64_t quads = forecastQuads(assets, grid, sections, budget.left() / kKeptBytesPerQuad);
    return budget.charge(quads * kKeptBytesPerQuad, kTerrainMeshes)
        .map([](const MemoryCharge& /*givenBack*/) {});
}

bool surelyFits(const Assets& assets, std::uint64_t mostQuads) {
    constexpr std::uint64_t kAtOnce = 8; // Other workers may be asking the same.
    return mostQuads * kPeakBytesPerQuad <= AssetsData::of(assets).budget.left() / kAtOnce;
}

Result<MemoryCharge> chargeForMeshing(const Assets& assets, std::uint64_t quads) {
    const std::uint64_t bytes = quads * kPeakBytesPerQuad;
    if (const std::uint64_t limit = assets.limits().totalBytes; bytes > limit / 4) {
        return fail(
            "", fmt::format("a section of {} quads would take {} MB to mesh, past a quarter of the limit of "
                            "{} MB (Limits::totalBytes)",
                            quads, bytes >> 20U, limit >> 20U));
    }
    return AssetsData::of(assets).budget.charge(bytes, kTerrainMeshes);
}

} // namespace bakestone
