#include "gl/free_runs.hpp"

#include <algorithm>

namespace bakestone::gl {

std::optional<std::uint32_t> FreeRuns::take(std::uint32_t count) {
    const auto run =
        std::find_if(runs_.begin(), runs_.end(), [&](const QuadRange& free) { return free.count >= count; });
    if (run == runs_.end()) {
        return std::nullopt;
    }
    const std::uint32_t first = run->first;
    *run = {first + count, run->count - count};
    if (run->count == 0) {
        runs_.erase(run);
    }
    total_ -= count;
    return first;
}

void FreeRuns::give(std::uint32_t first, std::uint32_t count) {
    total_ += count;
    auto next = std::partition_point(runs_.begin(), runs_.end(),
                                     [&](const QuadRange& free) { return free.first < first; });
    if (next != runs_.end() && first + count == next->first) {
        count += next->count;
        next = runs_.erase(next);
    }
    if (next != runs_.begin() && std::prev(next)->first + std::prev(next)->count == first) {
        std::prev(next)->count += count;
    } else {
        runs_.insert(next, {first, count});
    }
}

} // namespace bakestone::gl
