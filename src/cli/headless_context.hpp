#pragma once

#include <bakestone/core/result.hpp>

#include <memory>

namespace bakestone::cli {

/// An OpenGL 3.3 core context that shows nothing, so draw into a framebuffer of your own. It comes from EGL,
/// which needs no display, or from a hidden GLFW window: see `BAKESTONE_CONTEXT`.
class HeadlessContext {
public:
    using GlFunction = void (*)();

    /// Makes the context current on this thread.
    [[nodiscard]] static Result<HeadlessContext> create();

    static GlFunction getProcAddress(const char* name);

    /// For a thread that uses more than one.
    void makeCurrent() const;

private:
    HeadlessContext() = default;

    void* display_ = nullptr; ///< EGL alone has one.
    std::shared_ptr<void> context_;
};

} // namespace bakestone::cli
