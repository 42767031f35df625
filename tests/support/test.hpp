#pragma once

// What every test includes: Catch2 of either major version, and comparisons of glm values.

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <bakestone/core/result.hpp>

#include <glm/mat4x4.hpp>

#include <cmath>
#include <string>
#include <string_view>

namespace bakestone::test {

/// The largest difference in any component: `CHECK(gap(actual, expected) < 1e-5)`. Infinite for a NaN.
template <glm::length_t N, class T>
double gap(const glm::vec<N, T>& a, const glm::vec<N, T>& b) {
    double largest = 0.0;
    for (glm::length_t i = 0; i < N; ++i) {
        const double difference = std::abs(static_cast<double>(a[i]) - static_cast<double>(b[i]));
        largest = std::isnan(difference) ? INFINITY : std::max(largest, difference);
    }
    return largest;
}

template <glm::length_t C, glm::length_t R, class T>
double gap(const glm::mat<C, R, T>& a, const glm::mat<C, R, T>& b) {
    double largest = 0.0;
    for (glm::length_t i = 0; i < C; ++i) {
        largest = std::max(largest, gap(a[i], b[i]));
    }
    return largest;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Every diagnostic, one a line: `CHECK(report(diagnostics) == "")`.
inline std::string report(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.list()) {
        text += diagnostic.toString() + '\n';
    }
    return text;
}

} // namespace bakestone::test
