#pragma once

#include "support/test.hpp"

#include <bakestone/gl/headless_context.hpp>
#include <bakestone/gl/renderer.hpp>

#include <glad/gl.h>

#include <ostream>
#include <string>

namespace bakestone {
std::ostream& operator<<(std::ostream& out, Color color);
}

namespace bakestone::test {

inline constexpr Color kRed{255, 0, 0};
inline constexpr Color kGreen{0, 255, 0};
inline constexpr Color kBlue{0, 0, 255};
inline constexpr Color kBlack{0, 0, 0};

inline const Material kPlain{.lighting = Lighting::Unlit};
inline const Material kGlassy{.blend = Blend::Translucent, .alphaCutoff = 0.0F, .lighting = Lighting::Unlit};

/// A context with a renderer. It fails the test if the driver reports an error during its life.
class Studio {
public:
    explicit Studio(const gl::RendererOptions& options = {},
                    const gl::Loader& loader = HeadlessContext::getProcAddress,
                    const HeadlessOptions& headless = {});
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio();

    /// `list`, as `camera` sees it under `environment`.
    Image picture(const gl::DrawOptions& options = {});
    Image picture(const Terrain& terrain, const gl::DrawOptions& options = {});
    /// A pixel next to the middle of `picture`.
    Color middle() { return picture().at(capture.size.x / 2, capture.size.y / 2); }

    /// Without it, as on plain ES 3.0, each run of quads is a draw call.
    [[nodiscard]] bool hasMultiDraw() const { return gl.VERSION_3_3 != 0 || gl.EXT_multi_draw_arrays != 0; }

    std::string driverErrors;
    HeadlessContext context;
    GladGLContext gl{}; ///< For playing the host.
    gl::Renderer renderer;

    /// Looks north at the square from (-1, -1) to (1, 1), at 4 pixels a block.
    Camera camera = Camera::orthographic({0.0, 0.0, 10.0}, {0.0, 0.0, 0.0}, 2.0F, 1.0F, 0.0F, 20.0F);
    gl::CaptureOptions capture{.size = {8, 8}};
    Environment environment;
    DrawList list;
};

/// Fills `Studio::camera`'s view, facing it, with a whole texture the right way up.
QuadVertices wall(Color color = kWhite, float z = 0.0F);

/// Rows from the top.
Texture textureOf(int width, std::initializer_list<Color> pixels);

/// Whether no channel differs by more than rounding can explain.
bool near(Color actual, Color expected, int tolerance = 1);
int differingPixels(const Image& a, const Image& b);
int countOf(const Image& image, Color color);

} // namespace bakestone::test

/// Shows both colours when it fails.
#define CHECK_COLOR(actual, ...)                                                                             \
    do {                                                                                                     \
        const ::bakestone::Color seen = (actual);                                                            \
        const ::bakestone::Color wanted = __VA_ARGS__;                                                       \
        CAPTURE(seen, wanted);                                                                               \
        CHECK(::bakestone::test::near(seen, wanted));                                                        \
    } while (false)
