// A flight over real or generated land, drawn as a game would draw it.

#include "bench.hpp"
#include "country.hpp"

#include <bakestone/gl/headless_context.hpp>
#include <bakestone/gl/renderer.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <algorithm>

namespace bakestone::bench {
namespace {

constexpr int kFlightViewDistance = 16;
constexpr int kFlightFrames = 96;
/// A chunk a frame, so that the flight replaces all that is in view three times over.
constexpr double kBlocksPerFrame = 16.0;

struct FlightFrame {
    gl::Stats stats;
    double megabytes = 0.0;
};

std::vector<FlightFrame> fly(const Assets& assets, const Country& country) {
    const HeadlessContext context = HeadlessContext::create().value();
    gl::Renderer renderer = gl::Renderer::create(HeadlessContext::getProcAddress).value();
    Terrain terrain(assets, *country.world, {.viewDistance = kFlightViewDistance});
    const Environment environment{.sky = true, .fog = Fog::endingAt(terrain.meshedDistance())};
    const DrawList list;

    std::vector<FlightFrame> frames;
    for (int frame = 0; frame < kFlightFrames; ++frame) {
        const glm::dvec3 eye(frame * kBlocksPerFrame, country.flyingHeight, frame * kBlocksPerFrame / 4.0);
        const Camera camera = Camera::perspective(eye, eye + glm::dvec3(4.0, -1.0, 1.0), 1.22F, 16.0F / 9.0F);
        terrain.update(eye);
        terrain.finish();
        renderer
            .capture({.size = {160, 90}, .complete = false},
                     [&] { renderer.draw(camera, environment, terrain, list); })
            .value();
        frames.push_back({renderer.stats(), residentMegabytes()});
    }
    return frames;
}

template <class Figure>
double highest(std::span<const FlightFrame> frames, Figure figure) {
    double most = 0.0;
    for (const FlightFrame& frame : frames) {
        most = std::max(most, static_cast<double>(figure(frame)));
    }
    return most;
}

void benchFlight(Bench& bench) {
    const Assets assets = bench.loadAssets();
    const Country country = loadCountry(bench.settings(), assets);
    const std::string flight = "fly at 16 chunks of " + country.name;
    const std::vector<FlightFrame> frames = fly(assets, country);
    const auto third = [&](std::size_t index) {
        return std::span(frames).subspan(index * kFlightFrames / 3, kFlightFrames / 3);
    };
    const auto memory = [](const FlightFrame& frame) { return frame.megabytes; };
    const auto buffers = [](const FlightFrame& frame) {
        return static_cast<double>(frame.stats.sectionBytes) / (1 << 20);
    };

    bench.add({.work = flight + ": busiest frame",
               .unit = "draw calls",
               .ours = highest(frames, [](const FlightFrame& frame) { return frame.stats.drawCalls; }),
               .quads = static_cast<std::size_t>(
                   highest(frames, [](const FlightFrame& frame) { return frame.stats.quads; })),
               .rivals = {limitOf(200.0)}});
    // The first third fills the buffers. Flat means within a tenth, since some country has more quads.
    bench.add({.work = flight + ": memory, last third",
               .unit = "MB",
               .ours = highest(third(2), memory),
               .rivals = {{.name = "middle third", .value = highest(third(1), memory), .target = 0.9}}});
    bench.add({.work = flight + ": GPU buffers, last third",
               .unit = "MB",
               .ours = highest(third(2), buffers),
               .rivals = {{.name = "middle third", .value = highest(third(1), buffers)}}});
}

const Case kFlight("flight", "draw calls and memory while flying", benchFlight);

} // namespace
} // namespace bakestone::bench
