#pragma once

#include <string>

namespace bakestone::gl {

/// What draws in a context.
struct Driver {
    std::string name;      ///< `GL_RENDERER`, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
    std::string version;   ///< `GL_VERSION`.
    bool es = false;       ///< The context is OpenGL ES.
    bool software = false; ///< It draws on the CPU.

    /// One line for a log or an "about" box.
    [[nodiscard]] std::string toString() const { return name + (es ? ", " : ", OpenGL ") + version; }

    bool operator==(const Driver&) const = default;
};

} // namespace bakestone::gl
