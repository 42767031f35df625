#pragma once

#include <cstddef>

namespace bakestone {

/// Has the allocator give freed memory back to the system after a terrain has shrunk. glibc's keeps whatever
/// lies under a block that is still in use, which after a shrinking view is nearly all of it.
class HeapTrimmer {
public:
    /// `bytes` is about what the terrain holds now. Unless it has `settled`, it is still shrinking.
    void follow(std::size_t bytes, bool settled);

private:
    std::size_t most_ = 0; ///< Since the last trimming.
};

} // namespace bakestone
