#include "yard.hpp"

#include <bakestone/fx/rain.hpp>

#include <algorithm>
#include <optional>

namespace bakestone::test {
namespace {

struct RainYard : Yard {
    Rain rain{assets, {.radius = 8}};
    Environment environment{.rain = 1.0F};

    void frame(const glm::dvec3& center = {0.0, 2.0, 0.0}) {
        rain.update(center, terrain);
        list.clear();
        rain.render(list, environment);
    }

    /// The height that the drops of a column fall to.
    [[nodiscard]] std::optional<float> footOf(float x, float z) const {
        for (const Batch& batch : list.batches()) {
            for (const PartMatrix& matrix : batch.matrices) {
                const glm::vec3 foot = matrix.transformPoint(glm::vec3(0.0F));
                if (!matrix.isHidden() && foot.x == x && foot.z == z) {
                    return foot.y;
                }
            }
        }
        return std::nullopt;
    }
};

TEST_CASE_METHOD(RainYard, "Rain stops at the highest solid or fluid, and follows edits and its centre") {
    fill({{-3, 5, 2}, {-3, 5, 2}}, "glass");
    fill({{1, 0, 0}, {1, 0, 0}}, "oak_slab");
    fill({{2, 0, 0}, {2, 0, 0}}, "water");
    fill({{3, 0, 0}, {3, 0, 0}}, "poppy");
    fill({{4, 90, 0}, {4, 90, 0}}, "stone");
    frame();
    CHECK(footOf(0, 0) == 0.0F);
    CHECK(footOf(-3, 2) == 6.0F);
    CHECK(footOf(1, 0) == 0.5F);
    CHECK(footOf(2, 0).value() == Approx(8.0 / 9.0));
    CHECK(footOf(3, 0) == 0.0F);
    CHECK_FALSE(footOf(4, 0).has_value());
    CHECK_FALSE(footOf(20, 0).has_value());

    fill({{4, 90, 0}, {4, 90, 0}}, "air");
    fill({{0, 20, 0}, {0, 20, 0}}, "stone");
    frame();
    CHECK(footOf(4, 0) == 0.0F);
    CHECK(footOf(0, 0) == 21.0F);

    frame({18.0, 2.0, 0.0});
    CHECK(footOf(15, 0) == 0.0F);
    CHECK(footOf(20, 0) == -12.0F); // Past the floor's edge, it falls until it is out of sight.
    CHECK_FALSE(footOf(0, 0).has_value());
}

TEST_CASE_METHOD(RainYard, "Rings lie where rain lands, large ones only on water, and grow as they fade") {
    fill({{0, 0, -8}, {7, 0, 7}}, "water");
    fill({{-8, 4, 0}, {-1, 4, 7}}, "stone");
    environment.time = 100.0;
    frame();
    const std::vector<std::array<Vertex, 4>> before = quads();
    environment.time += 0.05;
    frame();
    const auto middleOf = [](const auto& ring) { return (ring[0].position + ring[2].position) / 2.0F; };
    const auto widthOf = [](const auto& ring) { return ring[1].position.x - ring[0].position.x; };
    int large = 0;
    int followed = 0;
    for (const auto& ring : quads()) {
        const glm::vec3 middle = middleOf(ring);
        CHECK(middle.y == Approx(middle.x > 0.0F ? 8.0 / 9.0 : middle.z > 0.0F ? 5.0 : 0.0).margin(0.01));
        CHECK((widthOf(ring) <= 0.3F || middle.x > 0.0F));
        large += widthOf(ring) > 0.5F ? 1 : 0;
        for (const auto& earlier : before) {
            if (gap(middleOf(earlier), middle) < 1e-5) {
                CHECK(widthOf(ring) > widthOf(earlier));
                CHECK(ring[0].color.a <= earlier[0].color.a);
                ++followed;
            }
        }
    }
    CHECK(large > 10);
    CHECK(followed > 50);
}

TEST_CASE_METHOD(RainYard, "Light rain has fewer rings, and a dry day adds nothing") {
    frame();
    const auto downpour = static_cast<double>(quads().size());
    environment.rain = 0.5F;
    frame();
    CHECK(static_cast<double>(quads().size()) / downpour == Approx(0.5).margin(0.2));
    environment.rain = 0.0F;
    frame();
    CHECK(list.batches().empty());
    environment.rain = 1.0F;
    frame(glm::dvec3(NAN));
    CHECK(list.batches().empty());
}

} // namespace
} // namespace bakestone::test
