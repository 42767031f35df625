// What a frame costs the host's main thread at a view distance of 32 chunks, in the library's own code.

#include "bench.hpp"
#include "country.hpp"
#include "no_drawing.hpp"
#include "support/held_jobs.hpp"

#include <bakestone/gl/headless_context.hpp>
#include <bakestone/gl/renderer.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace bakestone::bench {
namespace {

constexpr int kFarViewDistance = 32;
/// Six seconds, in which the camera turns once round.
constexpr int kFramesInTurn = 360;
/// The speed of flight in the game's creative mode, at 60 frames a second.
constexpr double kFlyingBlocksPerFrame = 11.0 / 60.0;

/// Counts the time that reading the world takes, which is the host's.
class TimedWorld final : public World {
public:
    explicit TimedWorld(const World& world) : world_(world) {}

    [[nodiscard]] HeightRange heights() const override { return world_.heights(); }
    [[nodiscard]] bool hasLight() const override { return world_.hasLight(); }
    bool readSection(const SectionPos& position, SectionData& out) const override {
        bool hasBlocks = false;
        seconds_ += secondsOf([&] { hasBlocks = world_.readSection(position, out); });
        return hasBlocks;
    }

    /// Since the last call.
    double takeSeconds() { return std::exchange(seconds_, 0.0); }

private:
    const World& world_;
    mutable double seconds_ = 0.0;
};

class FarView {
public:
    FarView(const Assets& assets, const Country& country)
        : world_(*country.world),
          terrain_(assets, world_, {.viewDistance = kFarViewDistance, .executor = &workers_}),
          eye_(8.0, country.flyingHeight, 8.0) {
        terrain_.update(eye_);
        terrain_.finish();
        renderer_.setViewport({16, 9});
    }

    /// The seconds of each frame of one turn.
    std::vector<double> turnRound(double blocksPerFrame) {
        std::vector<double> frames;
        for (int frame = 0; frame < kFramesInTurn; ++frame) {
            const double yaw = 2.0 * std::numbers::pi * frame / kFramesInTurn;
            eye_.x += blocksPerFrame;
            const Camera camera = Camera::perspective(
                eye_, eye_ + glm::dvec3(std::cos(yaw), -0.2, std::sin(yaw)), 1.22F, 16.0F / 9.0F);
            workers_.run();
            world_.takeSeconds();
            const double seconds = secondsOf([&] {
                terrain_.update(eye_);
                renderer_.draw(camera, environment_, terrain_, list_);
            });
            frames.push_back(seconds - world_.takeSeconds());
            mostQuads_ = std::max(mostQuads_, renderer_.stats().quads);
        }
        return frames;
    }

    /// In a frame, since the last call.
    std::size_t takeMostQuads() { return std::exchange(mostQuads_, 0); }

private:
    HeadlessContext context_ = HeadlessContext::create().value();
    gl::Renderer renderer_ = gl::Renderer::create(loadWithoutDrawing).value();
    test::HeldJobs workers_; ///< Stands for other cores: its jobs run between frames, off the clock.
    TimedWorld world_;
    Terrain terrain_;
    Environment environment_{.sky = true, .fog = Fog{.start = 450.0F, .end = 512.0F}};
    DrawList list_;
    glm::dvec3 eye_;
    std::size_t mostQuads_ = 0;
};

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

void addFrames(Bench& bench, const std::string& frame, const Assets& assets, const Country& country,
               bool generated) {
    FarView view(assets, country);
    view.turnRound(0.0); // Uploads it all.
    const auto addMean = [&](const std::string& work, std::span<const double> frames) {
        bench.add({.work = work,
                   .unit = "ms of CPU",
                   .ours = meanOf(frames) * 1e3,
                   .quads = view.takeMostQuads(),
                   .rivals = generated ? std::vector{limitOf(1.0)} : std::vector<Rival>(),
                   .baselineTarget = generated ? std::optional(1.0) : std::nullopt});
    };
    addMean(frame + ", turning: mean", view.turnRound(0.0));
    std::vector<double> flying = view.turnRound(kFlyingBlocksPerFrame);
    addMean(frame + ", flying: mean", flying);
    std::ranges::sort(flying);
    bench.add({.work = frame + ", flying: 99th percentile",
               .unit = "ms of CPU",
               .ours = flying[flying.size() * 99 / 100] * 1e3});
}

void benchFarFrames(Bench& bench) {
    const Assets assets = bench.loadAssets();
    addFrames(bench, "a frame at 32 chunks", assets, generatedCountry(assets), true);
    if (const std::optional<Country> real = realCountry(bench.settings(), assets)) {
        addFrames(bench, "a frame at 32 chunks of " + real->name, assets, *real, false);
    }
}

const Case kFarFrames("frame", "the main thread's time in the library, at a view distance of 32 chunks",
                      benchFarFrames);

} // namespace
} // namespace bakestone::bench
