#include "core/name_index.hpp"

#include <chrono>
#include <functional>
#include <random>

namespace bakestone {

std::uint32_t NameIndex::hashOf(std::string_view name) {
    static const std::uint64_t kSecretFactor = [] {
        const auto now = std::chrono::steady_clock::now().time_since_epoch();
        return std::mt19937_64(static_cast<std::uint64_t>(now.count()))() | 1U;
    }();
    return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name)*kSecretFactor >> 32U);
}

} // namespace bakestone
