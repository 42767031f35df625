// Each lane of a vector is one quad, so this reads as the rule for a single quad would.

#include "core/simd.hpp"
#include "terrain/smooth_light.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/smooth_light_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bakestone::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint16_t> kQuads;
using Lanes = hn::Vec<decltype(kQuads)>;
using Four = std::array<Lanes, 4>;

HWY_INLINE Lanes all(unsigned value) {
    return hn::Set(kQuads, static_cast<std::uint16_t>(value));
}

/// So that adding four of them sums their levels and counts the lit: block | sky << 6 | has any light << 12.
HWY_INLINE Lanes summable(Lanes sample) {
    const Lanes lit = hn::Min(sample & all(0xFF), all(1));
    return (sample & all(0x0F)) | hn::ShiftLeft<2>(sample & all(0xF0)) | hn::ShiftLeft<12>(lit);
}

HWY_INLINE Lanes darkens(Lanes sample) {
    return hn::ShiftRight<8>(sample) & all(CellFlags::kDarkensCorners);
}

/// At the four corners of each face.
struct CornerLight {
    Four block; ///< Levels * 16.
    Four sky;
    Four shadow; ///< How many cells darken it.
};

HWY_INLINE CornerLight lightCorners(const SmoothQuads& cells, std::size_t i) {
    const Lanes center = hn::LoadU(kQuads, &cells.center[i]);
    const Lanes outside = hn::LoadU(kQuads, &cells.outside[i]);
    // An inner face of a block that lets no light in is lit from outside.
    const Lanes middle = summable(hn::IfThenElse((center & all(0xFF)) == all(0), outside, center));
    CornerLight light;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Lanes side = hn::LoadU(kQuads, &cells.sides[corner][i]);
        const Lanes otherSide = hn::LoadU(kQuads, &cells.sides[(corner + 3) % 4][i]);
        // Two opaque sides shut the diagonal out, and it counts as one more that darkens.
        const Lanes diagonal = hn::IfThenElse(hn::TestBit(side & otherSide, all(CellFlags::kOpaque << 8U)),
                                              all(CellFlags::kDarkensCorners << 8U),
                                              hn::LoadU(kQuads, &cells.diagonals[corner][i]));
        const Lanes sum = middle + summable(side) + summable(otherSide) + summable(diagonal);
        // A cell with no light at all is taken to be solid, and has no say in the corner's light. So every
        // face that shares a corner in one plane gives it the same value.
        const Lanes lit = hn::ShiftRight<12>(sum);
        // 1024 / lit, rounded up, is a whole cubic for 1 to 4, and there is no instruction that divides
        // lanes.
        const Lanes share = all(2136) - lit * (all(1498) - lit * (all(429) - lit * all(43)));
        light.block[corner] = hn::ShiftRight<6>((sum & all(63)) * share);
        light.sky[corner] = hn::ShiftRight<6>((hn::ShiftRight<6>(sum) & all(63)) * share);
        light.shadow[corner] = darkens(center) + darkens(side) + darkens(otherSide) + darkens(diagonal);
    }
    return light;
}

HWY_INLINE Lanes mix(const Four& corners, const Four& shares) {
    return corners[0] * shares[0] + corners[1] * shares[1] + corners[2] * shares[2] + corners[3] * shares[3];
}

/// 1 to split a quad from its vertex 1 to 3, or else 0. Along the brighter diagonal a dark corner stays a
/// corner, whichever way the quad is turned. Each vertex is lit as `PackedQuads::expand` will light it.
HWY_INLINE Lanes prefersOtherDiagonal(const CornerLight& corners, const SmoothQuads& cells, std::size_t i) {
    Four u;
    Four v;
    hn::LoadInterleaved4(kQuads, cells.u[i].data(), u[0], u[1], u[2], u[3]);
    hn::LoadInterleaved4(kQuads, cells.v[i].data(), v[0], v[1], v[2], v[3]);
    Four light;
    Four darkness;
    for (std::size_t vertex = 0; vertex < 4; ++vertex) {
        const Lanes both = hn::MulHigh(hn::ShiftLeft<4>(u[vertex]), hn::ShiftLeft<4>(v[vertex]));
        const Four shares = {all(256) - u[vertex] - v[vertex] + both, u[vertex] - both, both,
                             v[vertex] - both};
        light[vertex] = hn::ShiftRight<8>(mix(corners.block, shares) + all(128)) +
                        hn::ShiftRight<8>(mix(corners.sky, shares) + all(128));
        darkness[vertex] =
            hn::ShiftRight<8>(mix(corners.shadow, shares) * all(QuadRecord::kDarknessPerCell) + all(127));
    }
    // Any occlusion outweighs any light. The sign of the difference is the answer.
    const Lanes darker = darkness[1] + darkness[3] - darkness[0] - darkness[2];
    const Lanes dimmer = light[0] + light[2] - light[1] - light[3];
    return hn::ShiftRight<15>(hn::IfThenElse(darker == all(0), dimmer, darker));
}

void lightQuads(SmoothQuads& cells, std::size_t count) {
    for (std::size_t i = 0; i < count; i += hn::Lanes(kQuads)) {
        const CornerLight light = lightCorners(cells, i);
        Four levels;
        Lanes shadows = hn::ShiftLeft<QuadRecord::kTurnedShift>(prefersOtherDiagonal(light, cells, i));
        for (int corner = 0; corner < 4; ++corner) {
            levels[corner] = light.block[corner] | hn::ShiftLeft<8>(light.sky[corner]);
            shadows = shadows | hn::ShiftLeftSame(light.shadow[corner], 3 * corner);
        }
        hn::StoreInterleaved4(levels[0], levels[1], levels[2], levels[3], kQuads, cells.corners[i].data());
        hn::StoreU(shadows, kQuads, &cells.shadows[i]);
    }
}

} // namespace
} // namespace bakestone::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bakestone {

HWY_EXPORT(lightQuads);

void SmoothQuads::light(std::size_t count) {
    HWY_DYNAMIC_DISPATCH(lightQuads)(*this, count);
}

} // namespace bakestone
#endif
