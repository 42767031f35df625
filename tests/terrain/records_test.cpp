#include "support/test.hpp"

#include <bakestone/terrain/memory_world.hpp>

namespace bakestone::test {
namespace {

constexpr StateId kRecordedState{1};
constexpr StateId kOtherRecordedState{2};

/// A row of four blocks from x = -2, which got their records from east to west.
MemoryWorld rowWithRecords() {
    MemoryWorld world;
    world.fill({{-2, 0, 0}, {1, 0, 0}}, kRecordedState);
    for (int x = 1; x >= -2; --x) {
        world.setRecord({.position = {x, 0, 0}, .id = "sign"});
    }
    return world;
}

std::vector<int> eastingsOf(const std::vector<BlockRecord>& records) {
    std::vector<int> eastings;
    eastings.reserve(records.size());
    for (const BlockRecord& record : records) {
        eastings.push_back(record.position.x);
    }
    return eastings;
}

} // namespace

TEST_CASE("A world keeps one record for a cell, in the order set") {
    MemoryWorld world = rowWithRecords();
    world.setRecord({.position = {1, 0, 0}, .id = "banner"});
    world.removeRecord({0, 0, 0});
    CHECK(eastingsOf(world.records()) == std::vector{1, -1, -2});
    REQUIRE(world.recordsIn({0, 0, 0}).size() == 1);
    CHECK(world.recordsIn({0, 0, 0})[0].id == "banner");
    CHECK(world.record({0, 0, 0}) == nullptr);
    CHECK(world.record({-1, 0, 0}) != nullptr);
}

TEST_CASE("A record goes when its cell is cleared") {
    MemoryWorld world = rowWithRecords();
    world.setBlock({1, 0, 0}, kOtherRecordedState);
    world.setBlock({0, 0, 0}, StateId::Air);
    CHECK(eastingsOf(world.records()) == std::vector{1, -1, -2});

    SectionData section;
    section.states[cellOf({-2, 0, 0})] = kRecordedState;
    world.setSection({-1, 0, 0}, section);
    CHECK(eastingsOf(world.records()) == std::vector{1, -2});
}

TEST_CASE("A cropped world has only the records in its box") {
    const MemoryWorld world = rowWithRecords();
    const CroppedWorld cropped(world, {{1, 0, 0}, {5, 5, 5}});
    CHECK(eastingsOf(cropped.recordsIn({0, 0, 0})) == std::vector{1});
    CHECK(cropped.recordsIn({-1, 0, 0}).empty());
}

TEST_CASE("A record outlasts a change of its block's properties") {
    const auto registry = std::make_shared<StateRegistry>();
    const auto stateOf = [&](std::string_view text) {
        return registry->intern(BlockState::parse(text).value());
    };
    MemoryWorld world(*registry);
    world.setBlock({0, 0, 0}, stateOf("campfire[lit=true]"));
    world.setRecord({.position = {0, 0, 0}});
    world.setBlock({0, 0, 0}, stateOf("campfire[lit=false]"));
    CHECK(world.record({0, 0, 0}) != nullptr);
    world.setBlock({0, 0, 0}, stateOf("oak_shelf"));
    CHECK(world.record({0, 0, 0}) == nullptr);
}

} // namespace bakestone::test
