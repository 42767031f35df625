#include "field.hpp"
#include "game/rules/potion.hpp"

#include <optional>
#include <utility>

namespace game {
namespace {

TEST_CASE("potion: it lands on its target on time, unless a block is in the way") {
    const auto flight = [](const Scenery& field) {
        Potion potion{.start = {0.5, 4.5, 0.5}, .target = onField(8.5, 0.5)};
        std::optional<glm::dvec3> burst;
        while (!burst) {
            burst = potion.tick(field.terrain());
        }
        return std::pair(*burst, potion.age);
    };
    const auto [landed, ticks] = flight(fieldWith());
    CHECK(gap(landed, onField(8.5, 0.5)) < 1e-6);
    CHECK(ticks == Potion::kFlightTicks);
    CHECK(flight(fieldWith({{{4, 7, 0}, "stone"}})).first.x == Approx(4.0));
}

} // namespace
} // namespace game
