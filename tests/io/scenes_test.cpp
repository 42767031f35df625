#include "core/text.hpp"
#include "data/json.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/io/build_reader.hpp>

namespace bakestone::test {
namespace {

glm::ivec3 sceneTriple(const JsonValue& value) {
    const auto numbers = value.children();
    return {numbers[0].toInt().value(), numbers[1].toInt().value(), numbers[2].toInt().value()};
}

std::vector<int> cellsByState(const MemoryWorld& world, const StateRegistry& registry) {
    std::vector<int> counts(registry.size());
    SectionData data;
    for (const SectionPos& section : world.sections()) {
        world.readSection(section, data);
        for (const StateId state : data.states) {
            ++counts[static_cast<std::size_t>(state)];
        }
    }
    return counts;
}

} // namespace

TEST_CASE("Real builds and regions give the counts of an independent reader", "[corpus]") {
    Diagnostics diagnostics;
    const std::string text = readText(corpus("expected/scenes.json"));
    const JsonDocument document = JsonDocument::parse(asBytes(text), "scenes.json", {}, diagnostics).value();
    const JsonValue files = document.root()["files"];
    REQUIRE(files.children().size() == 12);
    const Assets assets = Assets::load({corpus("packs/vanilla-26.2.zip")}).value();

    for (const JsonValue& expected : files.children()) {
        const std::string name(expected.key());
        CAPTURE(name);
        const Build build = loadBuild(corpus("scenes/" + name), *assets.registry(), diagnostics).value();
        CHECK(build.format == expected["format"].scalarText());
        CHECK(build.origin == sceneTriple(expected["origin"]));
        CHECK(build.size == sceneTriple(expected["size"]));
        CHECK(static_cast<int>(build.blocks) == expected["nonAirBlocks"].toInt().value());
        CHECK(static_cast<int>(build.sections) == expected["nonEmptySections"].toInt().value());
        CHECK(static_cast<int>(build.world.states().size()) == expected["distinctStates"].toInt().value());
        CHECK(build.world.hasLight() == (build.format == "anvil"));

        const std::vector<int> counts = cellsByState(build.world, *assets.registry());
        const JsonValue commonest = expected["top5"];
        REQUIRE(commonest.children().size() == std::min<std::size_t>(5, build.world.states().size()));
        for (const JsonValue& entry : commonest.children()) {
            const StateId state = assets.state(entry["state"].scalarText()).value();
            CHECK(counts.at(static_cast<std::size_t>(state)) == entry["count"].toInt().value());
        }
        for (const ResourceId& unknown : reportUnknownBlocks(build, name, assets)) {
            FAIL_CHECK("unknown: " << unknown.str());
        }
    }
    // The rims of the two regions.
    const std::string faults = report(diagnostics);
    CHECK(diagnostics.size() == 2);
    CHECK(contains(faults, "1.19.4.mca: warning: 385 chunks are left out, each because the game had not"));
    CHECK(contains(faults, "1.21.1.mca: warning: 209 chunks are left out, each because the game had not"));
    CHECK(report(assets.diagnostics()) == "");
}

} // namespace bakestone::test
