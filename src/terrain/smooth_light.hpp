#pragma once

#include "terrain/padded_section.hpp"

namespace bakestone {

/// Quads that are smoothly lit together, as many at a time as the processor's vectors hold. Each has a place
/// in every column.
struct alignas(64) SmoothQuads {
    static constexpr std::size_t kMost = 128;
    template <class Value>
    using Column = std::array<Value, kMost>;
    using FourShorts = std::array<std::uint16_t, 4>;

    /// Gathers what lights a quad of the block whose sample is at `cell`.
    void set(std::size_t i, const PreparedQuad& quad, const LightSample* cell) {
        const LightSample* base = cell + quad.steps.base;
        const std::ptrdiff_t alongU = quad.steps.u;
        const std::ptrdiff_t backU = -alongU;
        const LightSample* low = base - quad.steps.v;
        const LightSample* high = base + quad.steps.v;
        outside[i] = base[quad.steps.outside];
        center[i] = *base;
        sides[0][i] = *low;
        sides[1][i] = base[alongU];
        sides[2][i] = *high;
        sides[3][i] = base[backU];
        diagonals[0][i] = low[backU];
        diagonals[1][i] = low[alongU];
        diagonals[2][i] = high[alongU];
        diagonals[3][i] = high[backU];
        u[i] = quad.u;
        v[i] = quad.v;
    }

    /// Fills `corners` and `shadows` for the first `count`.
    void light(std::size_t count);

    Column<LightSample> center{};
    Column<LightSample> outside{};
    std::array<Column<LightSample>, 4> sides{};     ///< Corner i lies between side i and the one before it.
    std::array<Column<LightSample>, 4> diagonals{}; ///< By corner.
    Column<FourShorts> u{};
    Column<FourShorts> v{};

    Column<FourShorts> corners{};    ///< As an entry of `PackedQuads::palette`.
    Column<std::uint16_t> shadows{}; ///< The low bits of `QuadRecord::light`.
};

} // namespace bakestone
