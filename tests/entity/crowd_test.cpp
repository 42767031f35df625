#include "entity/fixtures.hpp"

#include <bakestone/entity/mobs.hpp>

#include <cstdlib>
#include <new>

using namespace bakestone;

namespace {

thread_local std::size_t allocationCount = 0;

std::vector<MobState> crowdOf(const Rig& rig, int count) {
    const Item sword = test::builtinItem("iron_sword");
    const Armor iron = Armor::load(test::builtinAssets(), "iron").value();
    Outfit outfit(rig);
    REQUIRE(outfit.attach("hat", {Region(test::solidTexture(8, 8))}));

    std::vector<MobState> crowd;
    for (int id = 0; id < count; ++id) {
        const auto step = static_cast<float>(id);
        crowd.push_back({.position = {id % 32, 0, id / 32},
                         .bodyYaw = step,
                         .headYaw = 1.1F * step,
                         .id = id,
                         .tickCount = id,
                         .walk = {step, 0.7F},
                         .hurtTime = id % 2,
                         .baby = id % 5 == 0,
                         .mainHand = sword,
                         .outfit = outfit});
        crowd.back().wear(ArmorSlot::Chest, iron);
    }
    return crowd;
}

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationCount;
    return std::malloc(std::max<std::size_t>(size, 1));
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

TEST_CASE("A thousand dressed mobs share a few batches and allocate nothing") {
    for (const ResourceId id :
         {"creeper", "pig", "player", "skeleton", "villager", "witch", "zombie", "cow", "wolf"}) {
        CAPTURE(id.str());
        const auto renderer = makeMobRenderer(test::builtinAssets(), id).value();
        const std::vector<MobState> crowd = crowdOf(renderer->rig(), 1000);
        test::Canvas canvas;
        renderer->render(std::span(crowd).first(5), canvas.context);
        const std::size_t batchesForFive = canvas.list.batches().size();

        canvas.list.clear();
        renderer->render(crowd, canvas.context);
        CHECK(canvas.list.batches().size() == batchesForFive);
        CHECK(batchesForFive <= 5); // Adults, babies, hats, armour and swords.
        CHECK(canvas.list.groups().empty());
        // Every fifth is a baby, which some kinds draw in a batch of its own.
        std::size_t bodies = 0;
        for (const Batch& batch : canvas.list.batches()) {
            bodies += batch.material.texture == renderer->rig().definition().surfaces[0].material.texture
                          ? batch.instances.size()
                          : 0;
        }
        CHECK(bodies == 1000);

        const std::size_t before = allocationCount;
        canvas.list.clear();
        renderer->render(crowd, canvas.context);
        const std::size_t after = allocationCount;
        CHECK(after == before);
    }
}
