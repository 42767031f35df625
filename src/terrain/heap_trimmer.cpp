#include "terrain/heap_trimmer.hpp"

#include <algorithm>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bakestone {

void HeapTrimmer::follow(std::size_t bytes, bool settled) {
    // Trimming takes milliseconds, and less than this will soon be used again.
    constexpr std::size_t kWorthTrimming = std::size_t{16} << 20U;
    most_ = std::max(most_, bytes);
    if (settled && most_ - bytes > std::max(kWorthTrimming, most_ / 4)) {
        most_ = bytes;
#ifdef __GLIBC__
        malloc_trim(0);
#endif
    }
}

} // namespace bakestone
