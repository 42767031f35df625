#include "bench.hpp"
#include "crowd.hpp"
#include "no_drawing.hpp"
#include "vertex_by_vertex.hpp"

#include <bakestone/entity/mobs.hpp>

#include <random>
#include <set>
#include <stdexcept>

namespace bakestone::bench {
namespace {

struct Herd {
    std::unique_ptr<KindRenderer> renderer;
    std::vector<MobState> mobs;
};

/// As many of each kind, scattered among one another. Each has one of its kind's variants, by chance, and
/// one in five is a baby.
std::vector<Herd> mixedHerds(const Assets& assets) {
    std::vector<Herd> herds;
    std::vector<std::vector<MobVariant>> variants;
    for (const char* id : {"cow", "pig", "sheep", "chicken", "wolf", "cat", "horse", "goat"}) {
        const MobKind kind = MobKind::load(assets, id).value();
        herds.push_back({makeMobRenderer(kind)});
        variants.push_back(kind.variants());
    }
    std::mt19937 random(1);
    std::vector<MobState> crowd = walkingCrowd(assets, kCrowdSize);
    for (std::size_t kind = 0; kind < herds.size(); ++kind) {
        for (std::size_t id = kind; id < crowd.size(); id += herds.size()) {
            MobState& mob = herds[kind].mobs.emplace_back(std::move(crowd[id]));
            mob.mainHand = {};
            mob.baby = random() % 5 == 0;
            mob.values = variants[kind][random() % variants[kind].size()].values;
        }
    }
    return herds;
}

std::size_t modelsAndTexturesIn(const DrawList& list) {
    std::set<std::pair<const void*, const void*>> pairs;
    for (const Batch& batch : list.batches()) {
        pairs.emplace(batch.mesh.identity(), batch.material.texture.identity());
    }
    return pairs.size();
}

/// As one who stands among them sees them.
void benchDrawingHerds(Bench& bench, const DrawList& list) {
    const HeadlessContext context = HeadlessContext::create().value();
    gl::Renderer renderer = gl::Renderer::create(loadWithoutDrawing).value();
    renderer.setViewport({16, 9});
    const Camera camera = Camera::perspective({50.0, 65.6, 50.0}, {60.0, 65.0, 53.0}, 1.22F, 16.0F / 9.0F);
    const auto draw = [&](bool culling) {
        renderer.draw(camera, {}, list, {.culling = culling});
        return renderer.stats();
    };
    const std::vector<double> seconds = bestSecondsInTurns({[&] { draw(true); }, [&] { draw(false); }}, 2.0);
    const gl::Stats culled = draw(true);
    const gl::Stats all = draw(false);

    bench.add({.work = "draw all those animals",
               .unit = "draw calls",
               .ours = static_cast<double>(all.drawCalls),
               .rivals = {{.name = "their models and textures",
                           .value = static_cast<double>(modelsAndTexturesIn(list)),
                           .target = 1.0}}});
    bench.add({.work = "upload for a view from among them",
               .unit = "kB a frame",
               .ours = static_cast<double>(culled.bytesUploaded) / 1e3,
               .quads = culled.quads,
               .rivals = {{.name = "no culling",
                           .value = static_cast<double>(all.bytesUploaded) / 1e3,
                           .quads = all.quads}}});
    bench.add({.work = "cull and upload for that view",
               .unit = "ns a mob",
               .ours = seconds[0] * kNanosecondsAMob,
               .rivals = {{.name = "no culling", .value = seconds[1] * kNanosecondsAMob}}});
}

void benchAnimals(Bench& bench) {
    const Assets assets = bench.loadAssets();
    const std::vector<Herd> herds = mixedHerds(assets);
    VertexByVertex baseline(assets, kCrowdPartialTick);
    std::vector<CrowdFrames::Group> groups;
    for (const Herd& herd : herds) {
        baseline.add(*herd.renderer, herd.mobs);
        groups.push_back({herd.renderer.get(), herd.mobs});
    }

    CrowdFrames frames(std::move(groups));
    Row row = frames.describe("pose 10,000 mixed animals");
    if (row.quads != baseline.quads()) {
        throw std::runtime_error("the baseline does not draw the same quads");
    }
    const std::vector<double> seconds =
        bestSecondsInTurns({[&] { frames.render(); }, [&] { baseline.render(); }}, 6.0);
    row.ours = seconds[0] * kNanosecondsAMob;
    row.rivals = {{.name = "every vertex on the CPU",
                   .value = seconds[1] * kNanosecondsAMob,
                   .quads = baseline.quads(),
                   .target = 6.0}};
    bench.add(row);
    benchDrawingHerds(bench, frames.list());
}

const Case kAnimals("animals", "a crowd of eight kinds, posed and then culled for a view", benchAnimals);

} // namespace
} // namespace bakestone::bench
