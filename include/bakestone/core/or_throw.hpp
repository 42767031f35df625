#pragma once

#include <bakestone/core/result.hpp>

namespace bakestone {

/// Throws a failure as `Result::value()` does, for a `Result<void>`, which has no such function.
inline void orThrow(const Result<void>& result) {
    if (!result) {
        throw tl::bad_expected_access<Diagnostic>(result.error());
    }
}

} // namespace bakestone
