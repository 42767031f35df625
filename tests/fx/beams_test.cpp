#include "yard.hpp"

#include <bakestone/fx/beams.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

TEST_CASE_METHOD(Yard, "A beam's width and colour change by its length, not by its points") {
    const BeamStyle style{.startWidth = 1.0F,
                          .endWidth = 0.2F,
                          .startColor = {0, 0, 0},
                          .endColor = {200, 0, 0},
                          .glow = {.radius = 5.0F}};
    list.clear({1e7, 0.0, 0.0});
    addBeam(list, style, std::vector<glm::dvec3>{{1e7, 0, 0}, {1e7 + 1, 0, 0}, {1e7 + 1, 3, 0}}, 0.5F);
    const std::vector<Segment> strips = segments();
    REQUIRE(strips.size() == 2);
    for (const Segment::End& joint : {strips[0].to, strips[1].from}) {
        CHECK(joint.position == glm::vec3(1, 0, 0));
        CHECK(joint.width == Approx(0.8));
        CHECK(joint.color == Color{50, 0, 0, 127});
        CHECK(joint.u == 0.25F);
    }
    REQUIRE(list.lights().size() == 1);
    CHECK(list.lights()[0].color == glm::vec3(0.5F));
}

TEST_CASE_METHOD(Yard, "An arc holds both ends, keeps within its jitter, and jumps at its rate") {
    const ArcStyle style{.jitter = 0.5F, .step = 0.25F, .shapesPerSecond = 10.0F, .strands = 1};
    const auto arc = [&](std::uint32_t seed, double time) {
        list.clear();
        addArc(list, style, {0, 0, 0}, {0, 6, 0}, seed, time);
        return segments();
    };
    const std::vector<Segment> strips = arc(1, 0.11);
    REQUIRE(strips.size() == 24);
    CHECK(strips.front().from.position == glm::vec3(0, 0, 0));
    CHECK(strips.back().to.position == glm::vec3(0, 6, 0));
    float farthest = 0.0F;
    for (std::size_t i = 1; i < strips.size(); ++i) {
        const glm::vec3& joint = strips[i].from.position;
        CHECK(joint == strips[i - 1].to.position);
        farthest = std::max({farthest, std::abs(joint.x), std::abs(joint.z)});
    }
    CHECK(farthest == Approx(0.3).margin(0.2));
    CHECK(arc(1, 0.19)[9].to.position == strips[9].to.position);
    CHECK(arc(1, 0.21)[9].to.position != strips[9].to.position);
    CHECK(arc(2, 0.11)[9].to.position != strips[9].to.position);
}

TEST_CASE_METHOD(Yard, "Each flash has its own turn and scale, and dies down") {
    const FlashStyle style{.size = 2.0F, .variation = 0.25F, .glow = {.radius = 4.0F}};
    const auto flash = [&](std::uint32_t seed, float progress) {
        list.clear();
        addFlash(list, style, {1, 2, 3}, {0, 0, -7}, seed, progress);
        return billboards();
    };
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const Billboard other = flash(seed + 1, 0.0F).at(0);
        const Billboard star = flash(seed, 0.0F).at(0);
        CHECK(star.size.x == Approx(2.0).margin(0.5));
        CHECK(star.size != other.size);
        CHECK(star.radians != other.radians);
        CHECK(gap(segments().at(0).to.position, glm::vec3(1.0F, 2.0F, 3.0F - star.size.x / 2.0F)) < 1e-5);
    }
    CHECK(flash(0, 0.5F).at(0).color.a == 191);
    CHECK(flash(0, 1.0F).empty());
    CHECK(list.lights().empty());
}

TEST_CASE_METHOD(Yard, "A beam with no length, or no place, draws nothing") {
    const glm::dvec3 end = GENERATE(glm::dvec3(0.0), glm::dvec3(NAN), glm::dvec3(INFINITY));
    addBeam(list, BeamStyle::tracer(assets), glm::dvec3(0.0), end);
    addBeam(list, BeamStyle::tracer(assets), std::span<const glm::dvec3>());
    addArc(list, ArcStyle::electric(assets), glm::dvec3(0.0), end, 0, 0.0);
    CHECK(list.batches().empty());
    CHECK(list.groups().empty());
    CHECK(list.lights().empty());
}

} // namespace
} // namespace bakestone::test
