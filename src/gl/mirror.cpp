#include "gl/mirror.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone::gl {
namespace {

constexpr int kMirrorIdleFrames = 60;

} // namespace

bool Mirror::isNeeded(const Camera& camera, const Environment& environment) {
    constexpr double kHighest = 1e9;
    const std::optional<Reflection>& reflection = environment.reflection;
    if (!reflection || reflection->mode != Reflection::Mode::Planar ||
        !(std::abs(reflection->height) < kHighest)) {
        return false;
    }
    return camera.isOrthographic() ? camera.forward().y < 0.0F : camera.position.y > reflection->height;
}

Camera Mirror::cameraFor(const Camera& camera, double height) {
    Camera mirrored = camera;
    mirrored.position.y = 2.0 * height - camera.position.y;
    mirrored.view[1] = -camera.view[1];
    return mirrored;
}

bool Mirror::begin(const View& view) {
    const glm::ivec4 viewport = device_.viewport();
    const float asked = view.environment.reflection->resolution;
    const float share = asked > 0.0F ? std::min(asked, 1.0F) : 0.0F;
    size_ = glm::clamp(glm::ivec2(glm::vec2(viewport.z, viewport.w) * share), 1,
                       std::min(device_.maxTargetSide, device_.maxTextureSide));
    const glm::ivec2 needed = glm::max(storage_.size, size_);
    const bool allocated =
        needed == storage_.size || device_.findRoom("a reflection", [&] { allocate(needed); });
    const Api& gl = device_.gl;
    device_.bindTexture(Unit::Mirror, GL_TEXTURE_2D, 0);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, storage_.framebuffer);
    if (!allocated || gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        device_.diagnostics->warn("", "the driver has no room for a reflection, so only the sky is mirrored");
        subject_.reset();
        storage_ = {};
        return false;
    }
    gl.Viewport(0, 0, size_.x, size_.y);
    subject_.emplace(view);
    idleFrames_ = 0;
    return true;
}

bool Mirror::holds(const View& view) const {
    return subject_ == Subject(view);
}

glm::vec2 Mirror::bindPicture() const {
    device_.bindTexture(Unit::Mirror, GL_TEXTURE_2D, storage_.color);
    return glm::vec2(size_) / glm::vec2(storage_.size);
}

void Mirror::sweep() {
    subject_.reset();
    if (storage_.size.x > 0 && ++idleFrames_ > kMirrorIdleFrames) {
        storage_ = {};
    }
}

void Mirror::report(Stats& stats) const {
    constexpr std::size_t kBytesOfAPixel = 8; // Colour and depth.
    stats.textures += storage_.size.x > 0 ? 1 : 0;
    stats.textureBytes += static_cast<std::size_t>(storage_.size.x) * storage_.size.y * kBytesOfAPixel;
}

void Mirror::allocate(const glm::ivec2& size) {
    const Api& gl = device_.gl;
    storage_ = {Object(device_, Object::Kind::Framebuffer), Object(device_, Object::Kind::Texture),
                Object(device_, Object::Kind::Renderbuffer), size};
    device_.bindTexture(Unit::Mirror, GL_TEXTURE_2D, storage_.color);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl.BindRenderbuffer(GL_RENDERBUFFER, storage_.depth);
    gl.RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, storage_.framebuffer);
    gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, storage_.color, 0);
    gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, storage_.depth);
}

} // namespace bakestone::gl
