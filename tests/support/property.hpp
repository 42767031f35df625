#pragma once

#include "support/test.hpp"

#include <rapidcheck.h>

#include <sstream>
#include <utility>

namespace bakestone::test {

/// Checks a RapidCheck property on the same `cases` inputs in every run.
template <class Property>
void checkProperty(Property&& property, int cases = 100) {
    rc::detail::TestParams params;
    params.seed = 20;
    params.maxSuccess = cases;
    const auto result =
        rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    INFO(message.str());
    REQUIRE(result.template is<rc::detail::SuccessResult>());
}

/// Draws a float in `low`..`high`, inside a property.
inline float anyFloat(float low, float high) {
    constexpr int kSteps = 1 << 16;
    const int step = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, kSteps + 1));
    return low + (high - low) * static_cast<float>(step) / kSteps;
}

/// Draws an int in `low`..`high`, both included, inside a property.
inline int anyInt(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

} // namespace bakestone::test
