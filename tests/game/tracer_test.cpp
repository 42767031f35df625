#include "field.hpp"
#include "game/view/tracer.hpp"

namespace game {
namespace {

TEST_CASE("tracer: it ends where the shot did, or with its lifetime") {
    Tracer tracer{.ray = {{0, 0, 0}, {1, 0, 0}}, .distance = 5.0, .age = 0.05};
    CHECK(tracer.head().x == Approx(0.05 * Tracer::kSpeed));
    tracer.age = 5.5 / Tracer::kSpeed;
    CHECK(tracer.head().x == 5.0);
    CHECK(tracer.tail().x == Approx(5.5 - Tracer::kLength));
    CHECK(!tracer.done());
    tracer.age = (5.1 + Tracer::kLength) / Tracer::kSpeed;
    CHECK(tracer.done());
    CHECK(Tracer{.distance = 1000.0, .age = Tracer::kLifetime}.done());
}

} // namespace
} // namespace game
