#pragma once

#include "gl/device.hpp"

namespace bakestone::gl {

/// Puts the host's framebuffers and viewport back at the end of its lifetime.
class TargetGuard {
public:
    explicit TargetGuard(const Device& device);
    TargetGuard(const TargetGuard&) = delete;
    TargetGuard& operator=(const TargetGuard&) = delete;
    ~TargetGuard();

private:
    const Api& gl_;
    GLint draw_;
    GLint read_;
    GLint renderbuffer_;
    glm::ivec4 viewport_;
};

/// An off-screen picture with depth, kept from one capture to the next.
class CaptureTarget {
public:
    explicit CaptureTarget(Device& device) : device_(device) {}

    /// Makes it the framebuffer and the viewport, or says why a picture like that cannot be had.
    [[nodiscard]] Result<void> bind(const CaptureOptions& options, const Limits& limits);
    /// What it holds, with straight alpha and the top row first.
    [[nodiscard]] Image read(int supersample) const;

private:
    [[nodiscard]] Object attach(GLenum attachment, GLenum format) const;

    Device& device_;
    Object framebuffer_;
    Object color_;
    Object depth_;
    glm::ivec2 size_{0};
};

} // namespace bakestone::gl
