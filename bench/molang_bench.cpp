#include "bench.hpp"

#include <bakestone/anim/molang.hpp>

namespace bakestone::bench {
namespace {

/// The expression and the inputs of peers/molangjs.mjs.
void benchMolang(Bench& bench) {
    constexpr std::size_t kEvaluations = 500'000;
    const MolangNames names;
    const Molang walk =
        Molang::compile("math.cos(query.modified_distance_moved * 38.17) * 80.0 * query.modified_move_speed",
                        names)
            .value();
    const MolangName distance = names.add("query.modified_distance_moved");
    MolangState state(names);
    state.set("query.modified_move_speed", 0.7F);

    std::vector<float> results(kEvaluations);
    const double seconds = bestSeconds([&] {
        for (std::size_t i = 0; i < kEvaluations; ++i) {
            state.set(distance, static_cast<float>(i) * 0.01F);
            results[i] = walk.evaluate(state).number();
        }
    });

    Hash hash;
    hash.add<float>(results);
    Row row{.work = "a Molang walk expression",
            .unit = "ns",
            .ours = seconds * 1e9 / kEvaluations,
            .hash = hash.value()};
    if (const auto peer = bench.runPeer("molangjs")) {
        row.rivals.push_back({.name = "molangjs", .value = peer->at("ns"), .target = 6.0});
    }
    bench.add(std::move(row));
}

const Case kMolang("molang", "one compiled expression, with a query set each time", benchMolang);

} // namespace
} // namespace bakestone::bench
