#include "core/files.hpp"
#include "core/text.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/core/resource_id.hpp>

#include <atomic>

using namespace bakestone;

TEST_CASE("A resource id takes the default namespace and knows its file") {
    CHECK(ResourceId("stone") == ResourceId("minecraft:stone"));
    CHECK(ResourceId("mymod:block/lamp").file("models", ".json") == "assets/mymod/models/block/lamp.json");
    CHECK(ResourceId("a:b/c.d").isValid());
    CHECK_FALSE(ResourceId("block/Sword").isValid());
    CHECK(ResourceId("").empty());
}

TEST_CASE("Diagnostics are kept once each and cannot steer a terminal") {
    Diagnostics diagnostics;
    diagnostics.add({Severity::Warning, "a\x1b[2J.json", 3, "odd"});
    diagnostics.add({Severity::Warning, "a\x1b[2J.json", 3, "odd"});
    CHECK(test::report(diagnostics) == "a\\x1b[2J.json:3: warning: odd\n");
    CHECK_FALSE(diagnostics.hasErrors());
}

TEST_CASE("A near miss gets a suggestion and a far one does not") {
    const std::vector<std::string> names = {"block/stone", "block/bed", "witch"};
    CHECK(didYouMean("block/stnoe", names) == "; did you mean block/stone?");
    CHECK(didYouMean("Witch", names) == "; did you mean witch?");
    CHECK(didYouMean("block/a", names).empty());
}

TEST_CASE("Numbers are read whole and finite") {
    CHECK(parseNumber<float>("-1.5") == -1.5F);
    CHECK_FALSE(parseNumber<int>("12px"));
    CHECK_FALSE(parseNumber<float>("inf"));
    CHECK_FALSE(parseNumber<double>("nan"));
}

TEST_CASE("A write that fails says why and leaves nothing behind") {
    test::TempDir folder;
    folder.write("taken/inside.txt", "kept");
    const Result<void> written = writeFile(folder.path() / "taken", asBytes("new"));
    REQUIRE_FALSE(written);
    CHECK(test::contains(written.error().toString(), "taken: error: cannot be written"));
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    CHECK(test::readText(folder.path() / "taken/inside.txt") == "kept");
}

TEST_CASE("parallelFor visits each index once, even nested, and passes an exception on") {
    ThreadPool pool(GENERATE(0U, 1U, 3U));
    std::vector<std::atomic<int>> visits(400);
    parallelFor(pool, 20,
                [&](std::size_t i) { parallelFor(pool, 20, [&](std::size_t j) { ++visits[i * 20 + j]; }); });
    CHECK(std::count(visits.begin(), visits.end(), 1) == 400);
    CHECK_THROWS_WITH(parallelFor(pool, 5, [](std::size_t) { throw std::runtime_error("no"); }), "no");
}
