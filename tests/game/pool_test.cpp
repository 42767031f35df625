#include "field.hpp"
#include "game/kit/pool.hpp"

#include <memory>
#include <vector>

namespace game {
namespace {

TEST_CASE("pool: it refuses when full, reuses what was released, and destroys it") {
    const auto token = std::make_shared<int>();
    Pool<std::shared_ptr<int>, 2> pool;
    const auto* first = pool.spawn(token);
    CHECK(pool.spawn(token) != nullptr);
    CHECK(pool.spawn(token) == nullptr);
    pool.release(*first);
    CHECK(token.use_count() == 2);
    CHECK(pool.spawn(token) == first);
    pool.clear();
    CHECK(token.use_count() == 1);
}

TEST_CASE("pool: a loop may release as it goes") {
    Pool<int, 8> pool;
    for (int number = 0; number < 5; ++number) {
        pool.spawn(number);
    }
    for (const int& number : pool) {
        if (number % 2 == 0) {
            pool.release(number);
        }
    }
    std::vector<int> left;
    for (const int number : pool) {
        left.push_back(number);
    }
    CHECK(left == std::vector{1, 3});
    CHECK(pool.size() == 2);
}

} // namespace
} // namespace game
