#pragma once

#include <cstddef>
#include <span>

namespace bakestone {

/// Starts to bring the memory at `address` into the cache. Only a hint, so any address will do.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

inline void prefetch(std::span<const std::byte> bytes) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t offset = 0; offset < bytes.size(); offset += kCacheLine) {
        prefetch(&bytes[offset]);
    }
}

} // namespace bakestone
