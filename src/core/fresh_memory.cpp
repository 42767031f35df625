#include "core/fresh_memory.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace bakestone {

void prefault([[maybe_unused]] void* first, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t kWorthACall = std::size_t{256} << 10U;
    if (bytes >= kWorthACall) {
        const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
        if (std::align(page, page, first, bytes) != nullptr) {
            // Before Linux 5.14 it fails, and the pages come one by one.
            madvise(first, bytes / page * page, MADV_POPULATE_WRITE);
        }
    }
#endif
}

} // namespace bakestone
