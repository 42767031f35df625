// A world store of your own: Bakestone reads it a section at a time, and is told when a block changes.
// A scenery adds the text of its signs, and opens a chest.
#include "common/check.hpp"
#include "common/photo.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/block/reload.hpp>
#include <bakestone/scene/scenery.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <cmath>
#include <map>
#include <tuple>
#include <vector>

using namespace bakestone;

namespace {

// Endless hills that store only what has been built on them.
class Hills : public World {
public:
    explicit Hills(const Assets& assets)
        : grass_(assets.state("grass_block").value()), dirt_(assets.state("dirt").value()),
          water_(assets.state("water").value()) {}

    void build(const BlockPos& at, StateId state) { built_[{at.x, at.y, at.z}] = state; }
    void write(const BlockPos& at, const Nbt& data) { records_.push_back({.position = at, .data = data}); }

    [[nodiscard]] HeightRange heights() const override { return {0, 15}; }

    // It gives no light, so the terrain works that out.
    bool readSection(const SectionPos& section, SectionData& out) const override {
        for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
            out.states[cell] = blockAt(originOf(section) + cellOffset(cell));
        }
        return true;
    }

    // Only a world with signs, banners and the like needs this.
    [[nodiscard]] std::vector<BlockRecord> recordsIn(const SectionPos& section) const override {
        std::vector<BlockRecord> found = records_;
        std::erase_if(found,
                      [&](const BlockRecord& record) { return sectionOf(record.position) != section; });
        return found;
    }

private:
    static constexpr int kSeaLevel = 3;

    [[nodiscard]] StateId blockAt(const BlockPos& at) const {
        if (const auto found = built_.find({at.x, at.y, at.z}); found != built_.end()) {
            return found->second;
        }
        const auto ground = static_cast<int>(5.5 + 2.5 * std::sin(at.x / 5.0) + 2.5 * std::sin(at.z / -7.0));
        if (at.y > ground) {
            return at.y <= kSeaLevel ? water_ : StateId::Air;
        }
        return at.y == ground && ground >= kSeaLevel ? grass_ : dirt_;
    }

    StateId grass_;
    StateId dirt_;
    StateId water_;
    std::map<std::tuple<int, int, int>, StateId> built_;
    std::vector<BlockRecord> records_;
};

void drawHills() {
    Assets assets = Assets::load().value();
    Hills hills(assets);
    Terrain terrain(assets, hills, {.viewDistance = 5});
    const OrbitCamera view{.target = {0, 6, 0}, .yaw = -0.5F, .pitch = 0.5F, .distance = 8};
    terrain.update(view.target); // a game calls this in every frame, and never waits
    terrain.finish();

    const auto hit = terrain.raycast({.origin = {0.5, 15, 0.5}, .direction = {0, -1, 0}}, 16);
    check(hit && hit->block.y == 5, "a ray finds the ground where the store has it");

    const BlockPos above = hit.value().block + BlockPos(0, 1, 0);
    hills.build(above, assets.state("glowstone").value());
    terrain.blockChanged(above);
    terrain.update(view.target);
    check(terrain.lightAt({0.5, 7.5, 0.5}).block == 14, "a new block lights the air above it");

    orThrow(replaceAssets(assets, assets.reload(), terrain)); // as when a pack's files have changed
    check(terrain.stateAt(above) == assets.state("glowstone").value(), "the store's ids outlast a reload");

    const BlockPos chest(-1, 6, 0);
    const BlockPos sign(0, 7, 0);
    hills.build(chest, assets.state("chest[facing=south]").value());
    hills.build(sign, assets.state("oak_sign[rotation=0]").value());
    hills.write(sign, Nbt::fromSnbt(R"({front_text: {messages: ["", "Help", "yourself"]}})").value());
    terrain.blocksChanged({{-1, 6, 0}, {0, 7, 0}});
    terrain.update(view.target);

    PoseStack poses;
    DrawList list;
    Scenery scenery(terrain);
    scenery.animate(chest, 0.7F); // a game eases this from 0 to 1 and back
    scenery.render(view.camera(16.0F / 9.0F), {poses, list});
    const auto picked = terrain.raycast({.origin = {-0.5, 15, 0.5}, .direction = {0, -1, 0}}, 16);
    check(picked && picked->block == chest, "an open chest can still be picked");

    photograph("own_world.png", view, terrain, list);
}

} // namespace

int main() {
    return run(drawHills);
}
