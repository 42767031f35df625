#pragma once

#include "gl/device.hpp"

#include <array>

namespace bakestone::gl {

/// One picture's worth of arguments. It borrows them for the length of a call.
struct View {
    const Camera& camera;
    const Environment& environment;
    const DrawList& list;
    DrawOptions options;
    double time = 0.0; ///< In seconds.
    int supersample = 1;
    /// This view is the picture in the environment's reflection, and shows only what is above its plane.
    bool inMirror = false;
    glm::vec2 mirrorShare{0.0F}; ///< Of the bound mirror's texture that its picture fills; 0 with none.
};

/// The uniform block of shaders/include/frame.glsl, laid out by the std140 rules.
struct FrameBlock {
    static constexpr std::size_t kMaxPointLights = 16;

    glm::mat4 viewProjection{1.0F};
    glm::mat4 fromClip{1.0F};
    glm::vec4 cameraRight{0.0F};
    glm::vec4 cameraUp{0.0F};
    glm::vec4 cameraForward{0.0F};
    glm::vec4 listOrigin{0.0F};
    glm::ivec4 cameraBlock{0};
    glm::vec4 cameraInBlock{0.0F};
    std::array<glm::vec4, 2> lightDirections{};
    glm::vec4 fogColor{0.0F};
    glm::vec4 zenithColor{0.0F};
    glm::vec4 sunDirection{0.0F};
    std::array<glm::vec4, kMaxPointLights> pointLightPlaces{};
    std::array<glm::vec4, kMaxPointLights> pointLightColors{};
    float fogStart = 0.0F;
    float fogPerBlock = 0.0F;
    float pixelSize = 0.0F;
    float hairline = 1.0F;
    float time = 0.0F;
    float daylight = 0.0F;
    std::int32_t pointLightCount = 0;
    std::uint32_t orthographic = 0;
    glm::vec2 mirrorShare{0.0F};
    glm::vec2 rippleShift{0.0F};
    float mirrorHeight = 0.0F;
    float mirrorStrength = 0.0F;
    float mirrorWetness = 0.0F;
    float mirrorRipples = 0.0F;

    [[nodiscard]] static FrameBlock of(const View& view, int viewportHeight);
};

} // namespace bakestone::gl
