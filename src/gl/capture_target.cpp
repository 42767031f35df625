#include "gl/capture_target.hpp"

#include "core/memory_budget.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <glm/ext/vector_uint2_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include <algorithm>
#include <bit>
#include <vector>

namespace bakestone::gl {
namespace {

/// Rows of the finished picture that are read at a time, so that the samples are never all copied at once.
constexpr int kBandRows = 64;

/// Light that was added over nothing has colour but no alpha. It is given as much as it needs to show.
Color straightMean(const glm::u64vec4& sum, std::uint64_t samples) {
    const std::uint64_t alpha = std::max({sum.r, sum.g, sum.b, sum.a});
    const auto byte = [](std::uint64_t top, std::uint64_t bottom) {
        return static_cast<std::uint8_t>((top + bottom / 2) / bottom);
    };
    return alpha == 0 ? kTransparent
                      : Color{byte(sum.r * 255, alpha), byte(sum.g * 255, alpha), byte(sum.b * 255, alpha),
                              byte(alpha, samples)};
}

/// The square of premultiplied samples that starts at `first`, as one pixel.
Color resolve(const Color* first, std::size_t rowLength, std::size_t side) {
    glm::u64vec4 sum(0);
    for (std::size_t y = 0; y < side; ++y) {
        for (const Color sample : std::span(first + y * rowLength, side)) {
            sum += glm::u64vec4(sample.r, sample.g, sample.b, sample.a);
        }
    }
    return straightMean(sum, side * side);
}

void resolveRow(const Color* samples, std::size_t side, std::span<Color> pixels) {
    for (Color& pixel : pixels) {
        const bool isStraight =
            side == 1 && (samples->a == 255 || std::bit_cast<std::uint32_t>(*samples) == 0);
        pixel = isStraight ? *samples : resolve(samples, pixels.size() * side, side);
        samples += side;
    }
}

} // namespace

TargetGuard::TargetGuard(const Device& device)
    : gl_(device.gl), draw_(device.integer(GL_DRAW_FRAMEBUFFER_BINDING)),
      read_(device.integer(GL_READ_FRAMEBUFFER_BINDING)),
      renderbuffer_(device.integer(GL_RENDERBUFFER_BINDING)), viewport_(device.viewport()) {}

TargetGuard::~TargetGuard() {
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, read_);
    gl_.BindRenderbuffer(GL_RENDERBUFFER, renderbuffer_);
    gl_.Viewport(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
}

Result<void> CaptureTarget::bind(const CaptureOptions& options, const Limits& limits) {
    if (options.size.x < 1 || options.size.y < 1 || options.supersample < 1) {
        return fail("", "a picture's width, height and supersampling must be at least 1");
    }
    const glm::u64vec2 size = glm::u64vec2(options.size) * static_cast<std::uint64_t>(options.supersample);
    if (std::max(size.x, size.y) > static_cast<std::uint64_t>(device_.maxTargetSide)) {
        return fail("", fmt::format("a picture of {} by {} samples is past this driver's limit of {} a side",
                                    size.x, size.y, device_.maxTargetSide));
    }
    if (size.x * size.y > limits.outputPixels) {
        return fail(
            "", pastLimit("the picture's pixel count", size.x * size.y, limits.outputPixels, "outputPixels"));
    }
    // Colour and depth for each sample, and then the picture.
    const std::uint64_t pixels = static_cast<std::uint64_t>(options.size.x) * options.size.y;
    if (const auto room =
            MemoryBudget(limits).charge(size.x * size.y * 8 + pixels * sizeof(Color), "the picture");
        !room) {
        return fail(room.error());
    }
    const Api& gl = device_.gl;
    const auto allocate = [&] {
        size_ = size;
        color_ = {};
        depth_ = {};
        framebuffer_ = Object(device_, Object::Kind::Framebuffer);
        gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        color_ = attach(GL_COLOR_ATTACHMENT0, GL_RGBA8);
        depth_ = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    };
    const bool allocated = size_ == glm::ivec2(size) || device_.findRoom("the picture", allocate);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (!allocated || gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        size_ = glm::ivec2(0);
        return fail("",
                    fmt::format("the driver has no room for a picture of {} by {} samples", size.x, size.y));
    }
    gl.Viewport(0, 0, size_.x, size_.y);
    return {};
}

Image CaptureTarget::read(int supersample) const {
    const auto side = static_cast<std::size_t>(supersample);
    const auto rowLength = static_cast<std::size_t>(size_.x);
    Image image(size_.x / supersample, size_.y / supersample);
    std::vector<Color> band(rowLength * side * static_cast<std::size_t>(std::min(kBandRows, image.height())));
    device_.gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    for (int bottom = 0; bottom < image.height(); bottom += kBandRows) {
        const int rows = std::min(kBandRows, image.height() - bottom);
        device_.gl.ReadPixels(0, bottom * supersample, size_.x, rows * supersample, GL_RGBA, GL_UNSIGNED_BYTE,
                              band.data());
        for (int row = 0; row < rows; ++row) {
            resolveRow(&band[static_cast<std::size_t>(row) * side * rowLength], side,
                       {&image.at(0, image.height() - 1 - bottom - row), rowLength / side});
        }
    }
    return image;
}

Object CaptureTarget::attach(GLenum attachment, GLenum format) const {
    Object storage(device_, Object::Kind::Renderbuffer);
    device_.gl.BindRenderbuffer(GL_RENDERBUFFER, storage);
    device_.gl.RenderbufferStorage(GL_RENDERBUFFER, format, size_.x, size_.y);
    device_.gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return storage;
}

} // namespace bakestone::gl
