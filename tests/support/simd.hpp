#pragma once

#include "core/simd.hpp"

#include <hwy/targets.h>

#include <cstdint>
#include <vector>

namespace bakestone::test {

/// Calls `check` with each of Highway's targets that this processor can run chosen in turn.
template <class Check>
void forEachVectorUnit(Check&& check) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    } const restore;
    static const std::vector<std::int64_t> kTargets = hwy::SupportedAndGeneratedTargets();
    for (const std::int64_t target : kTargets) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
}

} // namespace bakestone::test
