#include "entity/fixtures.hpp"

#include <bakestone/entity/mobs.hpp>

#include <set>

using namespace bakestone;

TEST_CASE("A mixed crowd takes one draw call for each model and texture") {
    const auto batchesOfHerd = [](int count) {
        test::Canvas canvas;
        for (const char* id : {"cow", "pig", "sheep", "chicken", "wolf"}) {
            const MobKind kind = MobKind::load(test::builtinAssets(), id).value();
            const std::unique_ptr<KindRenderer> renderer = makeMobRenderer(kind);
            for (int index = 0; index < count; ++index) {
                MobState mob{
                    .position = {index, 0, 0}, .id = index, .walk = {1.0F, 0.5F}, .baby = index % 2 == 1};
                if (kind.id() == ResourceId("sheep")) {
                    mob.values.set("color", index % 16);
                    mob.values.set("sheared", index % 5 == 4);
                } else if (kind.id() == ResourceId("wolf")) {
                    mob.values.set("tame", true);
                    mob.values.set("collar", index % 16);
                    mob.values.set("sitting", index % 3 == 0);
                }
                renderer->render(mob, canvas.context);
            }
        }
        // The renderer gives each opaque batch one call, and none of these needs sorting.
        CHECK(canvas.list.groups().empty());
        std::set<std::pair<const void*, const void*>> pairs;
        for (const Batch& batch : canvas.list.batches()) {
            pairs.emplace(batch.mesh.identity(), batch.material.texture.identity());
        }
        CHECK(canvas.list.batches().size() == pairs.size());
        return pairs.size();
    };
    // Five bodies, the wool and the collar. A baby with no texture of its own shares the adult's.
    CHECK(batchesOfHerd(1) == 7);
    // And the undercoat of sheep that are not white.
    CHECK(batchesOfHerd(40) == 8);
    CHECK(batchesOfHerd(400) == 8);
}
