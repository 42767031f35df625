#pragma once

#include "gl/device.hpp"

namespace bakestone::gl {

/// The buffer texture that a draw list's entries pass through. It is written from start to end and then
/// swapped for fresh storage, so that a write never waits for an earlier draw.
class EntryStream {
public:
    static constexpr std::size_t kTexelBytes = 16;

    struct Space {
        std::byte* bytes = nullptr; ///< Null when the driver is out of memory.
        GLint firstTexel = 0;
    };

    explicit EntryStream(Device& device);

    /// The most texels that one draw can read.
    [[nodiscard]] std::size_t limit() const;

    [[nodiscard]] Space map(std::size_t texels);
    /// Hands what was written to the next draw.
    void unmap();

private:
    Device& device_;
    Object buffer_;
    Object texture_;
    std::size_t capacity_ = 0;
    std::size_t used_ = 0;
};

} // namespace bakestone::gl
