#include "support/property.hpp"
#include "terrain/yard.hpp"

#include <bakestone/terrain/visible_sections.hpp>

namespace bakestone::test {
namespace {

/// By the section's position.
std::map<std::array<int, 3>, VisibleSection> sectionsSeen(const Terrain& terrain, const Camera& camera,
                                                          const Culling& culling = {}) {
    std::map<std::array<int, 3>, VisibleSection> seen;
    VisibleSections search;
    std::uint32_t distance = 0;
    for (const VisibleSection& section : search.find(terrain, camera, culling)) {
        const SectionPos& at = terrain.meshes()[section.slot].mesh->position;
        seen[{at.x, at.y, at.z}] = section;
        CHECK(section.distance >= distance);
        distance = section.distance;
    }
    return seen;
}

TEST_CASE("The frustum, the ground and facing each hide their part, and each can be turned off") {
    const Hills world;
    Terrain terrain(builtinAssets(), world, {.viewDistance = 3});
    terrain.update({8, 28, 8});
    terrain.finish();
    const Camera camera = Camera::perspective({8, 28, 8}, {50, 0, 8}, 1.2F, 1.0F);

    const auto seen = sectionsSeen(terrain, camera);
    CHECK(seen.contains({2, 1, 0}));
    CHECK_FALSE(seen.contains({-2, 1, 0}));
    CHECK_FALSE(seen.contains({2, -1, 0}));
    CHECK(seen.at({2, 1, 1}).facings == (kAllFacings & ~(1U << indexOf(East) | 1U << indexOf(South))));

    CHECK(sectionsSeen(terrain, camera, {.caves = false}).contains({2, -1, 0}));
    CHECK(sectionsSeen(terrain, camera, {.frustum = false}).contains({-2, 1, 0}));
    CHECK(sectionsSeen(terrain, camera, {.facing = false}).at({2, 1, 1}).facings == kAllFacings);
    CHECK(sectionsSeen(terrain, camera, {false, false, false}).size() == terrain.stats().meshes);

    // Looking straight down from far above, an orthographic camera sees no cave either.
    const auto map = sectionsSeen(terrain, Camera::orthographic({8, 500, 8}, {8, 0, 8}, 20.0F, 1.0F));
    CHECK(map.contains({0, 1, 0}));
    CHECK_FALSE(map.contains({0, -1, 0}));
}

TEST_CASE("No culling hides a face that a ray through the picture meets") {
    Yard yard;
    yard.fill({{-32, -32, -32}, {31, 15, 31}}, "stone");
    for (int i = 0; i < 40; ++i) {
        const BlockPos at((i * 37) % 56 - 30, (i * 23) % 44 - 30, (i * 11) % 56 - 30);
        yard.fill({at, at + BlockPos(i % 3 == 0 ? 25 : 3, i % 3 == 1 ? 25 : 3, i % 3 == 2 ? 25 : 3)}, "air");
    }
    const Terrain& terrain = yard.terrain();
    int hits = 0;
    checkProperty(
        [&] {
            const float range = anyInt(0, 1) == 0 ? 30.0F : 90.0F;
            const glm::dvec3 eye(anyFloat(-range, range), anyFloat(-range, range), anyFloat(-range, range));
            const glm::dvec3 target(anyFloat(-30, 30), anyFloat(-30, 10), anyFloat(-30, 30));
            const Camera camera = anyInt(0, 2) == 0
                                      ? Camera::orthographic(eye, target, anyFloat(4, 60), 1.5F)
                                      : Camera::perspective(eye, target, anyFloat(0.3F, 2), 1.5F,
                                                            anyInt(0, 4) == 0 ? 20.0F : 0.05F);
            const auto seen = sectionsSeen(terrain, camera);
            for (int i = 0; i < 64; ++i) {
                // Buried faces are not meshed, so the ray goes on until it comes out of the air at one.
                Ray ray = camera.rayThrough(glm::vec2(i % 8, i / 8) / 7.0F);
                std::optional<BlockHit> hit = terrain.raycast(ray, 300.0);
                while (hit && terrain.stateAt(hit->block + offsetOf(hit->face)) != StateId::Air) {
                    ray.origin = ray.at(hit->distance + 1e-6);
                    hit = terrain.raycast(ray, 300.0);
                }
                if (hit) {
                    const SectionPos at = sectionOf(hit->block);
                    const auto section = seen.find({at.x, at.y, at.z});
                    RC_ASSERT((section != seen.end()) == true);
                    RC_ASSERT((section->second.facings >> indexOf(hit->face) & 1U) == 1U);
                    ++hits;
                }
            }
        },
        150);
    CHECK(hits > 3000);
}

TEST_CASE("A camera outside the loaded area sees into its open side") {
    const Hills world;
    Terrain terrain(builtinAssets(), world, {.viewDistance = 2});
    terrain.update({8, 28, 8});
    terrain.finish();
    CHECK(
        sectionsSeen(terrain, Camera::perspective({200, 8, 8}, {0, 8, 8}, 0.5F, 1.0F)).contains({-2, -1, 0}));
}

} // namespace
} // namespace bakestone::test
