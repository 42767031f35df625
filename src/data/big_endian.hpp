#pragma once

#include <cstddef>
#include <utility>

namespace bakestone {

template <class Unsigned>
[[nodiscard]] Unsigned loadBigEndian(const std::byte* bytes) {
    // Unrolled, which compilers turn into one load and a byte swap.
    return [bytes]<std::size_t... I>(std::index_sequence<I...>) {
        return static_cast<Unsigned>(
            ((static_cast<Unsigned>(bytes[I]) << (8 * (sizeof(Unsigned) - 1 - I))) | ...));
    }(std::make_index_sequence<sizeof(Unsigned)>());
}

} // namespace bakestone
