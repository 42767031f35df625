#pragma once

#include <cstddef>
#include <vector>

namespace bakestone {

/// Tells the system that all of this memory is about to be written. Mapping it in one go takes a fraction of
/// the time that a fault for each page does. Does nothing where the system has no such call.
void prefault(void* first, std::size_t bytes);

/// An empty vector with room for `count` values, all of which are about to be written.
template <class T>
[[nodiscard]] std::vector<T> roomFor(std::size_t count) {
    std::vector<T> values;
    values.reserve(count);
    prefault(values.data(), count * sizeof(T));
    return values;
}

} // namespace bakestone
