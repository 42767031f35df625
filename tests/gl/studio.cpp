#include "studio.hpp"

#include <algorithm>

namespace bakestone {

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << '(' << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

} // namespace bakestone

namespace bakestone::test {
namespace {

void GLAD_API_PTR noteError(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                            GLsizei /*length*/, const GLchar* message, const void* errors) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): OpenGL hands our own pointer back as const
    auto& text = *static_cast<std::string*>(const_cast<void*>(errors));
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
        text.append(message).push_back('\n');
    }
}

GladGLContext watchedApi(bool es, std::string& errors) {
    GladGLContext gl{};
    (es ? gladLoadGLES2Context : gladLoadGLContext)(&gl, HeadlessContext::getProcAddress);
    if (es) {
        gl.DebugMessageCallback = gl.DebugMessageCallbackKHR;
        gl.DebugMessageControl = gl.DebugMessageControlKHR;
    }
    if (gl.KHR_debug != 0) {
        gl.Enable(GL_DEBUG_OUTPUT);
        gl.Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        gl.DebugMessageCallback(noteError, &errors);
        gl.DebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr,
                               GL_FALSE);
    }
    return gl;
}

} // namespace

Studio::Studio(const gl::RendererOptions& options, const gl::Loader& loader, const HeadlessOptions& headless)
    : context(HeadlessContext::create(headless).value()), gl(watchedApi(context.driver().es, driverErrors)),
      renderer(gl::Renderer::create(loader, options).value()) {}

Studio::~Studio() {
    context.makeCurrent();
    CHECK(driverErrors == "");
    CHECK(gl.GetError() == GL_NO_ERROR);
}

Image Studio::picture(const gl::DrawOptions& options) {
    return renderer.capture(capture, [&] { renderer.draw(camera, environment, list, options); }).value();
}

Image Studio::picture(const Terrain& terrain, const gl::DrawOptions& options) {
    return renderer.capture(capture, [&] { renderer.draw(camera, environment, terrain, list, options); })
        .value();
}

QuadVertices wall(Color color, float z) {
    const auto corner = [&](float x, float y) {
        return Vertex{.position = {x, y, z},
                      .color = color,
                      .uv = {(x + 1.0F) / 2.0F, (1.0F - y) / 2.0F},
                      .normal = packNormal({0.0F, 0.0F, 1.0F})};
    };
    return packQuad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

Texture textureOf(int width, std::initializer_list<Color> pixels) {
    Image image(width, static_cast<int>(pixels.size()) / width);
    std::copy(pixels.begin(), pixels.end(), image.pixels().begin());
    return Texture(std::move(image));
}

bool near(Color actual, Color expected, int tolerance) {
    return std::max({std::abs(actual.r - expected.r), std::abs(actual.g - expected.g),
                     std::abs(actual.b - expected.b), std::abs(actual.a - expected.a)}) <= tolerance;
}

int differingPixels(const Image& a, const Image& b) {
    REQUIRE(a.size() == b.size());
    int count = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        count += a.pixels()[i] == b.pixels()[i] ? 0 : 1;
    }
    return count;
}

int countOf(const Image& image, Color color) {
    return static_cast<int>(std::count_if(image.pixels().begin(), image.pixels().end(),
                                          [&](Color pixel) { return near(pixel, color); }));
}

} // namespace bakestone::test
