// The records of real builds, against an independent reader's.

#include "core/text.hpp"
#include "data/json.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/io/build_reader.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace bakestone::test {
namespace {

using RecordCounts = std::map<std::string, int>;

RecordCounts expectedCounts(const JsonValue& counts) {
    RecordCounts read;
    for (const JsonValue& count : counts.children()) {
        read[std::string(count.key())] = count.toInt().value_or(0);
    }
    return read;
}

glm::dvec3 expectedPoint(const JsonValue& point) {
    const auto numbers = point.children();
    return {numbers[0].toDouble().value_or(0), numbers[1].toDouble().value_or(0),
            numbers[2].toDouble().value_or(0)};
}

std::string wordsOfComponent(const NbtTag& component) {
    if (component.type() == NbtType::Compound) {
        return std::string(component["text"].text()) + wordsOfComponent(component["extra"]);
    }
    std::string words(component.text());
    for (const NbtTag& part : component) {
        words += wordsOfComponent(part);
    }
    return words;
}

bool hasWriting(const NbtTag& side) {
    return !trim(wordsOfComponent(side["messages"])).empty();
}

int passengersOf(const NbtTag& entity) {
    int count = 0;
    for (const NbtTag& passenger : entity["Passengers"]) {
        count += 1 + passengersOf(passenger);
    }
    return count;
}

void checkBlockRecords(const std::vector<BlockRecord>& records, const JsonValue& expected) {
    RecordCounts ids;
    RecordCounts details;
    for (const auto& [position, id, data] : records) {
        ++ids[id.empty() ? "(no id)" : id.str()];
        details["signsWithText"] += hasWriting(data["front_text"]) || hasWriting(data["back_text"]) ? 1 : 0;
        details["bannerLayers"] += static_cast<int>(data["patterns"].listSize());
        details["headsWithProfile"] += data["profile"] ? 1 : 0;
    }
    CHECK(ids == expectedCounts(expected["blockEntities"]));
    for (const auto& [name, count] : details) {
        CAPTURE(name);
        CHECK(count == expected["details"][name].toInt().value_or(0));
    }

    const JsonValue wanted = expected["firstSign"];
    const auto sign = std::ranges::find_if(
        records, [](const BlockRecord& record) { return hasWriting(record.data["front_text"]); });
    REQUIRE((sign != records.end()) == wanted.isObject());
    if (wanted) {
        CHECK(glm::dvec3(sign->position) == expectedPoint(wanted["pos"]));
        for (std::size_t i = 0; i < 4; ++i) {
            CHECK(wordsOfComponent(sign->data["front_text"]["messages"][i]) ==
                  wanted["lines"][i].scalarText());
        }
    }
}

void checkEntityRecords(const std::vector<EntityRecord>& entities, const JsonValue& expected) {
    RecordCounts ids;
    int passengers = 0;
    for (const EntityRecord& entity : entities) {
        passengers += passengersOf(entity.data);
        if (const JsonValue at = expected["firstEntityAt"][entity.id.str()];
            ids[entity.id.str()]++ == 0 && at) {
            CAPTURE(entity.id.str());
            CHECK(gap(entity.position, expectedPoint(at)) < 1e-4);
        }
    }
    CHECK(ids == expectedCounts(expected["entities"]));
    CHECK(passengers == expected["passengers"].toInt().value_or(0));
}

} // namespace

TEST_CASE("Real builds have the records that an independent reader finds", "[corpus]") {
    Diagnostics parsing;
    const std::string text = readText(corpus("expected/contents.json"));
    const JsonDocument document = JsonDocument::parse(asBytes(text), "contents.json", {}, parsing).value();
    const JsonValue files = document.root()["files"];
    int opened = 0;
    for (const JsonValue& expected : files.children()) {
        const std::string name(expected.key());
        CAPTURE(name);
        StateRegistry registry;
        Diagnostics diagnostics;
        const Result<Build> build = loadBuild(corpus("scenes/" + name), registry, diagnostics);
        if (!build) {
            continue;
        }
        ++opened;
        CHECK_FALSE(contains(report(diagnostics), " entit"));
        checkBlockRecords(build->world.records(), expected);
        checkEntityRecords(build->entities, expected);
        for (const JsonValue& map : expected["maps"].children()) {
            const MapColors colors = build->maps(parseNumber<int>(map.key()).value_or(0)).value();
            CHECK(std::ssize(std::set(colors.begin(), colors.end())) ==
                  map["distinctBytes"].toInt().value_or(0));
        }
    }
    CHECK(opened == 22);
}

} // namespace bakestone::test
