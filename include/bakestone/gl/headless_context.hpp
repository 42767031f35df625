#pragma once

#include <bakestone/core/result.hpp>
#include <bakestone/gl/driver.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace bakestone {

struct HeadlessOptions {
    enum class Api : std::uint8_t {
        Any,     ///< OpenGL where the GPU has 3.3, and else OpenGL ES.
        Desktop, ///< OpenGL 3.3 core or later.
        Es,      ///< OpenGL ES 3.0 or later.
    };

    /// A place in `HeadlessContext::gpus()`, from 0; a part of a name there, in any case; or "software".
    /// Empty takes the first real GPU that works, and else a software driver.
    std::string gpu{};
    Api api = Api::Any;
};

/// An OpenGL or OpenGL ES context for a program with no window, such as a server or a test. Link
/// `bakestone::headless` for it. It has no pixels of its own, so draw inside `gl::Renderer::capture` or into
/// a framebuffer of yours.
///
/// Copies share one context, which ends with the last of them. Destroy its renderers before that.
///
/// Use and destroy it on the thread that created it. With EGL, which needs no display, any thread may create
/// one. With `BAKESTONE_CONTEXT=GLFW`, the default on Windows and macOS, it is a hidden window, and only the
/// main thread may.
class HeadlessContext {
public:
    using GlFunction = void (*)();

    /// Makes the new context current on this thread. When none can be had as asked, it says what there is.
    [[nodiscard]] static Result<HeadlessContext> create(const HeadlessOptions& options = {});
    /// Every driver that gives a context, real GPUs first. It starts each, so it is slow, and it leaves no
    /// context current.
    [[nodiscard]] static std::vector<gl::Driver> gpus(HeadlessOptions::Api api = HeadlessOptions::Api::Any);

    /// The loader for `gl::Renderer::create`. A context must be current.
    [[nodiscard]] static GlFunction getProcAddress(const char* name);

    /// For a thread that uses more than one.
    void makeCurrent() const;

    [[nodiscard]] const gl::Driver& driver() const { return driver_; }

private:
    friend struct ContextSource;

    HeadlessContext() = default;

    void* display_ = nullptr; ///< EGL alone has one.
    std::shared_ptr<void> context_;
    gl::Driver driver_;
};

} // namespace bakestone
