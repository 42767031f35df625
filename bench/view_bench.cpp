// The memory of a view of 32 chunks and of what is left when it shrinks, and the stalls of a reload.

#include "bench.hpp"
#include "country.hpp"

#include <bakestone/gl/headless_context.hpp>
#include <bakestone/gl/renderer.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bakestone::bench {
namespace {

/// A player who stands still, with default settings and the real driver. The terrain's memory is counted from
/// a view of one chunk, which has loaded the assets, the atlas and the shaders.
class Onlooker {
public:
    Onlooker(const Assets& assets, const Country& country)
        : terrain(assets, *country.world, {.viewDistance = 1}), eye_(8.0, country.flyingHeight, 8.0) {
        catchUp();
        draw({0.01, -1.0, 0.0}, true);
        idleMegabytes_ = residentMegabytes();
    }

    /// Plays frames until the terrain and the renderer have caught up, looking at the sky, since a software
    /// driver would take minutes over the land. Gives the longest `update`, in seconds.
    double catchUp() {
        constexpr int kQuietFrames = 60;
        double longest = 0.0;
        for (int quiet = 0; quiet < kQuietFrames;) {
            longest = std::max(longest, secondsOf([&] { terrain.update(eye_); }, Clock::Wall));
            const gl::Stats before = renderer_.stats();
            draw({0.01, 1.0, 0.0}, false);
            const gl::Stats& after = renderer_.stats();
            const bool busy = terrain.stats().pending > 0 || after.sections != before.sections ||
                              after.sectionBytes != before.sectionBytes;
            quiet = busy ? 0 : quiet + 1;
        }
        return longest;
    }

    /// In still pictures, unless `asGame`. In a game's frame, a software driver holds every triangle at once,
    /// and keeps that memory, which a GPU would not need.
    void lookAround(bool asGame = false) {
        for (int side = 0; side < 4; ++side) {
            const double yaw = std::numbers::pi / 2.0 * side;
            terrain.update(eye_);
            draw({std::cos(yaw), -0.2, std::sin(yaw)}, !asGame);
        }
    }

    void addMemory(Bench& bench, const std::string& work, std::vector<Rival> rivals = {}) const {
        // A software driver's buffers are in this process.
        const double gpu = static_cast<double>(gpuBytes()) / (1 << 20);
        const double cpu = residentMegabytes() - idleMegabytes_ - (renderer_.driver().software ? gpu : 0.0);
        bench.add({.work = work + ": CPU and GPU",
                   .unit = "MB",
                   .ours = cpu + gpu,
                   .quads = terrain.stats().quads,
                   .rivals = std::move(rivals)});
        bench.add({.work = work + ": CPU", .unit = "MB", .ours = cpu});
        bench.add({.work = work + ": GPU", .unit = "MB", .ours = gpu});
        bench.add({.work = work + ": the whole process", .unit = "MB", .ours = residentMegabytes()});
    }

    Terrain terrain;

private:
    [[nodiscard]] std::size_t gpuBytes() const {
        return renderer_.stats().sectionBytes + renderer_.stats().sharedIndexBytes;
    }

    void draw(const glm::dvec3& direction, bool still) {
        const Camera camera = Camera::perspective(eye_, eye_ + direction, 1.22F, 16.0F / 9.0F);
        renderer_
            .capture({.size = {160, 90}, .complete = still},
                     [&] { renderer_.draw(camera, {}, terrain, list_); })
            .value();
    }

    HeadlessContext context_ = HeadlessContext::create().value();
    gl::Renderer renderer_ = gl::Renderer::create(HeadlessContext::getProcAddress).value();
    DrawList list_;
    glm::dvec3 eye_;
    double idleMegabytes_ = 0.0;
};

void benchView(Bench& bench) {
    const Assets assets = bench.loadAssets();
    const Country country = loadCountry(bench.settings(), assets);
    Onlooker player(assets, country);
    player.terrain.setViewDistance(32);
    player.catchUp();
    player.lookAround();
    player.addMemory(bench, "32 chunks of " + country.name, {limitOf(400.0)});

    player.terrain.setViewDistance(8);
    player.catchUp();
    player.lookAround();
    player.addMemory(bench, "shrunk to 8 chunks");

    player.terrain.setViewDistance(32);
    player.catchUp();
    player.lookAround(true);
    bench.add({.work = "32 chunks again, in a game's frames: the whole process",
               .unit = "MB",
               .ours = residentMegabytes()});
    const Assets reloaded = assets.reload().value();
    const double call = secondsOf([&] { (void)player.terrain.setAssets(reloaded); }, Clock::Wall);
    bench.add({.work = "setAssets at 32 chunks: the call", .unit = "ms", .ours = call * 1e3});
    bench.add({.work = "setAssets at 32 chunks: the longest update after it",
               .unit = "ms",
               .ours = player.catchUp() * 1e3});
}

const Case kView("view", "memory at 32 chunks and after shrinking to 8, and the stalls of a reload",
                 benchView);

} // namespace
} // namespace bakestone::bench
