#include "gl/free_runs.hpp"
#include "support/property.hpp"

namespace bakestone::test {
namespace {

TEST_CASE("Free runs never hand a unit out twice, and join up again") {
    checkProperty(
        [] {
            constexpr std::uint32_t kUnits = 64;
            gl::FreeRuns runs;
            runs.give(0, kUnits);
            std::uint64_t used = 0;
            std::vector<QuadRange> held;
            const auto bitsOf = [](const QuadRange& run) {
                return ((std::uint64_t{1} << run.count) - 1) << run.first;
            };
            for (int step = 0; step < 60 || !held.empty(); ++step) {
                const auto count = static_cast<std::uint32_t>(anyInt(1, 9));
                if (!held.empty() && (step >= 60 || anyInt(0, 2) == 0)) {
                    const auto chosen = held.begin() + anyInt(0, static_cast<int>(held.size()) - 1);
                    runs.give(chosen->first, chosen->count);
                    used &= ~bitsOf(*chosen);
                    held.erase(chosen);
                } else if (const std::optional<std::uint32_t> first = runs.take(count)) {
                    held.push_back({*first, count});
                    RC_ASSERT(*first + count <= kUnits && (used & bitsOf(held.back())) == 0U);
                    used |= bitsOf(held.back());
                } else {
                    for (std::uint32_t start = 0; start + count <= kUnits; ++start) {
                        RC_ASSERT((used & bitsOf({start, count})) != 0U); // It refuses only when no run fits.
                    }
                }
            }
            RC_ASSERT(runs.total() == kUnits && runs.take(kUnits).has_value());
        },
        40);
}

} // namespace
} // namespace bakestone::test
