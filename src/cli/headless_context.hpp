#pragma once

#include <bakestone/core/result.hpp>

#include <memory>

namespace bakestone::cli {

/// An OpenGL 3.3 core context that needs no display. It has no default framebuffer.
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

    void* display_ = nullptr;
    std::shared_ptr<void> context_;
};

} // namespace bakestone::cli
