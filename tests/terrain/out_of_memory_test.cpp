#include "support/held_jobs.hpp"
#include "terrain/yard.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

namespace {

/// How many of this thread's allocations succeed before one fails. None does while it is negative.
thread_local int allocationsLeft = -1;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    if (std::exchange(allocationsLeft, std::max(allocationsLeft - 1, -1)) == 0) {
        return nullptr;
    }
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace bakestone::test {
namespace {

TEST_CASE("A worker that runs out of memory throws from the next update, and its section is not lost") {
    MemoryWorld world;
    world.fill({{0, 0, 0}, {20, 1, 1}}, stateOf("stone"));
    world.setBlock({3, 2, 0}, stateOf("water"));
    const glm::dvec3 eye(8.0);
    HeldJobs jobs;
    const TerrainOptions options{.viewDistance = 1, .columnsPerUpdate = 100, .executor = &jobs};
    Terrain expected(builtinAssets(), world, options);
    expected.update(eye);
    expected.finish();
    jobs.run();

    int failures = 0;
    for (bool failed = true; failed; failures += failed ? 1 : 0) {
        Terrain terrain(builtinAssets(), world, options);
        terrain.update(eye);
        allocationsLeft = failures;
        jobs.run();
        failed = std::exchange(allocationsLeft, -1) < 0;
        if (failed) {
            REQUIRE_THROWS_AS(terrain.update(eye), std::bad_alloc);
        }
        for (int round = 0; round < 2; ++round) {
            terrain.update(eye);
            jobs.run();
        }
        REQUIRE(terrain.stats().pending == 0);
        REQUIRE((meshesOf(terrain) == meshesOf(expected)));
    }
    CHECK(failures > 5);
}

} // namespace
} // namespace bakestone::test
