#pragma once

// Which of Highway's targets we build. Include it before Highway in each `*_simd.cpp`. Such a file is
// compiled once for every target, by including itself, and the widest that the processor has is chosen at run
// time.

// The first two add nothing that we use to their neighbours, and the rest have vectors with no size.
#define HWY_DISABLED_TARGETS                                                                                 \
    (HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// With no vector unit, emulate 16 bytes rather than one lane. The tests hold it to the other targets'
// results.
#define HWY_BROKEN_EMU128 0
