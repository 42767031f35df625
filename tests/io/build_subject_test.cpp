#include "io/build_files.hpp"
#include "stage/clusters.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/stage/stage.hpp>
#include <bakestone/terrain/terrain.hpp>

namespace bakestone::test {
namespace {

/// Opens a structure, as the command does.
Result<std::unique_ptr<Subject>> stageStructure(const nbt::Entries& root, std::optional<BlockBox> crop = {}) {
    TempDir folder;
    return Stage({.crop = crop}).open(folder.write("a.nbt", nbt::file(root)).string());
}

Result<void> viewAt(Subject& subject, int pixels) {
    return subject.checkView(subject.frame({}), glm::ivec2(pixels));
}

} // namespace

TEST_CASE("A build with no blocks, or none in the crop, is refused with the reason") {
    CHECK(contains(stageStructure(structureOf({1, 1, 1}, {"air"}, {{{0, 0, 0}, 0}})).error().message,
                   "no blocks"));
    const nbt::Entries row = structureOf({5, 1, 2}, {"stone"}, {{{0, 0, 0}, 0}});
    CHECK(contains(stageStructure(row, BlockBox{{1, 0, 0}, {2, 0, 0}}).error().message, "only air inside"));
    CHECK(contains(stageStructure(row, BlockBox{{9, 9, 9}, {9, 9, 9}}).error().message,
                   "whole is 0,0,0,4,0,1"));
}

TEST_CASE("A build of invisible blocks says why it shows nothing") {
    const auto subject = stageStructure(structureOf({1, 1, 1}, {"barrier"}, {{{0, 0, 0}, 0}})).value();
    CHECK(contains(subject->whyEmpty(), "none of its blocks has a face to draw (1 in all)"));
    CHECK(contains(subject->toGlb(0.0).error().message, "nothing to export"));
}

TEST_CASE("A build whose meshes would pass the memory limit is refused whole, and comes in pieces") {
    // Leaves hide none of their faces, so that 256 kB of cells make 1.5 million quads.
    TempDir folder;
    const auto file = folder.write(
        "a.schem", nbt::file(spongeV2({64, 64, 64}, {"oak_leaves"}, std::string(64 * 64 * 64, '\0'))));
    StageOptions options;
    options.assets.limits.totalBytes = 32 << 20;
    const auto subject = Stage(options).open(file.string()).value();
    const Diagnostic refusal = subject->loadWhole().error();
    CHECK(contains(refusal.file, "a.schem"));
    CHECK(contains(refusal.message, "mesh"));
    CHECK(contains(refusal.message, "Limits::totalBytes"));
    CHECK(contains(subject->toGlb(0.0).error().message, "Limits::totalBytes"));

    std::size_t quads = 0;
    orThrow(subject->forEachPiece(subject->frame({}).camera(1.0F), 0.0, [&](const Piece& piece) {
        quads += piece.opaque ? piece.terrain->stats().quads : 0;
    }));
    CHECK(quads == 64 * 64 * 64 * 6);
}

TEST_CASE("A build's world knows whose state ids it holds") {
    BuildProbe probe;
    CHECK(probe.read(structureOf({1, 1, 1}, {"stone"}, {{{0, 0, 0}, 0}})).world.registryOfIds() ==
          &probe.registry);
}

TEST_CASE("Clusters that would be specks get a crop each, which shows them") {
    const nbt::Entries apart =
        structureOf({9000, 1, 9000}, {"stone"}, {{{0, 0, 0}, 0}, {{8000, 0, 0}, 0}, {{8016, 0, 0}, 0}});
    const auto subject = stageStructure(apart).value();
    const std::string crops = "--crop 8000,0,0,8031,15,15 or --crop 0,0,0,15,15,15";
    CHECK(contains(viewAt(*subject, 512).error().message, crops));
    CHECK(contains(subject->whyEmpty(), crops));
    CHECK(subject->assets().diagnostics().empty());

    // The larger is 23 blocks across in a picture of 6,000, so here it has 30 pixels.
    CHECK(viewAt(*subject, 8000));
    CHECK(contains(report(subject->assets().diagnostics()), crops));

    const auto one = stageStructure(apart, BlockBox{{8000, 0, 0}, {8031, 15, 15}}).value();
    CHECK(viewAt(*one, 16));
    CHECK(one->assets().diagnostics().empty());
}

TEST_CASE("Clusters are found at every scale, and what is wide stays whole") {
    const std::vector<SectionPos> nested = {{0, 0, 0}, {0, 1, 0}, {500, 0, 0}, {-1'000'000, 0, 7}};
    CHECK(findClusters(nested) == std::vector<BlockBox>{{{0, 0, 0}, {15, 31, 15}},
                                                        {{8000, 0, 0}, {8015, 15, 15}},
                                                        {{-16'000'000, 0, 112}, {-15'999'985, 15, 127}}});
    std::vector<SectionPos> road = {{100, 0, 0}};
    for (int x = 0; x < 50; ++x) {
        road.emplace_back(x, 0, 0);
    }
    CHECK(findClusters(road) == std::vector<BlockBox>{{{0, 0, 0}, {1615, 15, 15}}});
    CHECK(findClusters({}).empty());
}

} // namespace bakestone::test
