#pragma once

#include <bakestone/terrain/section_quads.hpp>

#include <optional>
#include <vector>

namespace bakestone::gl {

/// Which runs of a row of units are free. It takes from the lowest run that fits, and joins runs that meet.
class FreeRuns {
public:
    [[nodiscard]] std::optional<std::uint32_t> take(std::uint32_t count);
    void give(std::uint32_t first, std::uint32_t count);
    [[nodiscard]] std::uint32_t total() const { return total_; }

private:
    std::vector<QuadRange> runs_; ///< In order.
    std::uint32_t total_ = 0;
};

} // namespace bakestone::gl
