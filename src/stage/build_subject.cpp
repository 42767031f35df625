#include "stage/build_subject.hpp"

#include "block/assets_data.hpp"
#include "core/files.hpp"
#include "io/build/load_with_packs.hpp"
#include "stage/build_dump.hpp"
#include "stage/clusters.hpp"
#include "stage/framing.hpp"
#include "stage/strays.hpp"
#include "stage/subjects.hpp"
#include "terrain/grid_maths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

namespace bakestone {
namespace {

/// As `--crop` takes it.
std::string cropText(const BlockBox& box) {
    return fmt::format("{},{},{},{},{},{}", box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
}

/// A display entity may be moved any distance from its place.
BlockPos cellNearest(const glm::dvec3& point) {
    return blockAt(glm::clamp(point, -1e9, 1e9));
}

std::string whyNoBlocks(const Build& build, const std::optional<BlockBox>& crop) {
    if (!crop) {
        return "it has no blocks, or none but air";
    }
    const BlockBox declared{BlockPos(0), build.size - 1};
    if (build.format == "anvil" || !overlapOf(declared, *crop).empty()) {
        return "it has only air inside the crop box";
    }
    return "no block lies inside the crop box; counted from its low corner, the whole is " +
           cropText(declared);
}

} // namespace

Result<Build> loadBuildFor(const std::filesystem::path& file, const Assets& assets,
                           const StageOptions& options) {
    Result<Build> build =
        loadBuildWithPacks(file, assets, {assets.limits(), options.crop, options.dimension});
    if (build && !options.entities) {
        build->entities = {};
    }
    return build;
}

Result<std::unique_ptr<BuildSubject>> BuildSubject::open(std::string name, const std::filesystem::path& file,
                                                         const Assets& assets, const StageOptions& options) {
    Result<Build> build = loadBuildFor(file, assets, options);
    if (!build) {
        return fail(build.error());
    }
    const std::size_t cellBytes = 1 + (build->world.hasLight() ? sizeof(Light) : 0);
    Result<MemoryCharge> charge = AssetsData::of(assets).budget.charge(
        std::uint64_t{build->sections} * kSectionCells * cellBytes, "its blocks");
    if (!charge) {
        return fail(displayName(file), charge.error().message);
    }
    WorldContents contents{std::exchange(build->world, {}), std::exchange(build->entities, {}), build->maps};
    const Result<Assets> drawn = assetsToDraw(contents, assets);
    if (!drawn) {
        return fail(drawn.error());
    }

    auto subject = std::make_unique<BuildSubject>(std::move(name), *drawn, std::move(contents), options);
    const MemoryWorld& world = subject->world();
    subject->facts_ = std::move(*build);
    subject->charge_ = std::move(*charge);
    // This bakes every state too, which leaves the meshing alone to be timed.
    subject->missing_ = reportMissingBlocks(world, world.states(), displayName(file), *drawn);
    if (const std::optional<Diagnostic> refusal = subject->terrain()->refusal()) {
        return fail(displayName(file), refusal->message);
    }
    subject->framed_ = subject->scenery().boxes();
    subject->strays_ = takeStrays(subject->framed_, world);
    return subject;
}

OrbitCamera BuildSubject::frame(const Shot& shot) {
    return frameClosely(*this, shot, {45.0F, 30.0F, Projection::Isometric},
                        {.boxes = framed_, .drawn = false});
}

/// Only empty space between its parts is held against a picture. A small one of a whole build is what was
/// asked for.
Result<void> BuildSubject::checkView(const OrbitCamera& camera, const glm::ivec2& pixels) const {
    constexpr double kFewestPixelsAcross = 8.0;
    constexpr double kSmallestShare = 1.0 / 32.0;
    if (!strays_.empty()) {
        const glm::dvec3 place = strays_.front().center();
        assets().diagnostics().warn(
            name(), fmt::format("the picture is framed without {} too far from the rest or too large; the "
                                "nearest is around {:.0f}, {:.0f}, {:.0f}",
                                strays_.size() == 1 ? "1 entity that is"
                                                    : fmt::format("{} entities that are", strays_.size()),
                                place.x, place.y, place.z));
    }
    const std::vector<BlockBox> parts = clusters();
    if (parts.size() < 2) {
        return {};
    }
    // The side of a square as large as the largest face of any part's box, in blocks.
    double side = 0.0;
    for (const BlockBox& part : parts) {
        const glm::dvec3 size = part.size() + 1;
        side = std::max(side, std::sqrt(std::max({size.x * size.y, size.x * size.z, size.y * size.z})));
    }
    const double share = side / (2.0 * camera.distance * std::tan(camera.fovY / 2.0));
    if (share >= kSmallestShare) {
        return {};
    }
    if (share * pixels.y < kFewestPixelsAcross) {
        return fail(name(), "the picture would be all but empty: " + farApart(parts));
    }
    assets().diagnostics().warn(name(), "the picture is mostly empty: " + farApart(parts));
    return {};
}

std::string BuildSubject::whyEmpty() const {
    if (!hasFaces()) {
        return noFaces();
    }
    if (const std::vector<BlockBox> parts = clusters(); parts.size() > 1) {
        return farApart(parts);
    }
    return "its blocks are too small at this size, out of view or clear; they lie within --crop " +
           cropText(extent());
}

Result<std::string> BuildSubject::dump(double /*seconds*/) {
    return dumpBuild(name(), world(), entities(), assets());
}

Result<std::vector<std::byte>> BuildSubject::toGlb(double seconds) {
    return hasFaces() ? WorldSubject::toGlb(seconds)
                      : fail(name(), "there is nothing to export: " + noFaces());
}

std::string BuildSubject::noFaces() const {
    return world().blockCount() == 0
               ? fmt::format("it has no blocks, and none of its entities shows ({} in all)",
                             entities().size())
               : fmt::format("none of its blocks has a face to draw ({} in all)", world().blockCount());
}

BlockBox BuildSubject::extent() const {
    BlockBox box = world().bounds();
    for (const WorldBox& thing : framed_) {
        box.include(cellNearest(thing.center()));
    }
    return box;
}

std::vector<BlockBox> BuildSubject::clusters() const {
    std::vector<SectionPos> sections = world().sections();
    std::unordered_set<SectionPos, GridHash> seen(sections.begin(), sections.end());
    for (const WorldBox& thing : framed_) {
        if (const SectionPos section = sectionOf(cellNearest(thing.center())); seen.insert(section).second) {
            sections.push_back(section);
        }
    }
    std::vector<BlockBox> boxes = findClusters(sections);
    for (BlockBox& box : boxes) {
        box = overlapOf(box, crop_.value_or(box));
    }
    return boxes;
}

std::string BuildSubject::farApart(std::span<const BlockBox> parts) const {
    constexpr std::size_t kMostListed = 20;
    const glm::ivec3 size = extent().size() + 1;
    std::string text = fmt::format("its blocks lie in {} clusters, spread over {} by {} by {} blocks, so "
                                   "that each is a speck. Draw one at a time, the largest first:",
                                   parts.size(), size.x, size.y, size.z);
    for (const BlockBox& part : parts.first(std::min(parts.size(), kMostListed))) {
        text += fmt::format("{} --crop {}", &part == parts.data() ? "" : " or", cropText(part));
    }
    return parts.size() > kMostListed ? fmt::format("{} and {} more", text, parts.size() - kMostListed)
                                      : text;
}

SubjectResult openBuild(std::string name, const std::filesystem::path& file, const Assets& assets,
                        const StageOptions& options) {
    return BuildSubject::open(std::move(name), file, assets, options)
        .and_then([&](std::unique_ptr<BuildSubject> subject) -> SubjectResult {
            if (subject->facts().blocks == 0 && subject->entities().empty()) {
                return fail(displayName(file), whyNoBlocks(subject->facts(), options.crop));
            }
            return subject;
        });
}

} // namespace bakestone
