#pragma once

namespace bakestone {

/// Starts to bring the memory at `address` into the cache. Only a hint, so any address will do.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

} // namespace bakestone
