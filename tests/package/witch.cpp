// Draws the witch before and after the host has used a library of its own, which must change nothing.
#include <bakestone/entity/witch.hpp>

#include "own_library.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/core/orbit_camera.hpp>
#include <bakestone/gl/renderer.hpp>
#include <bakestone/io/picture_writer.hpp>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <cstdio>

using namespace bakestone;

namespace {

void makeContextCurrent() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    eglInitialize(display, nullptr, nullptr);
    eglBindAPI(EGL_OPENGL_API);
    const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                   eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data()));
}

Image drawWitch() {
    const Assets assets = Assets::load().value();
    PoseStack poses;
    DrawList list;
    WitchRenderer(assets).render(MobState{.mainHand = assets.item("potion").value()}, {poses, list});

    const Camera camera = OrbitCamera{.target = {0, 1.2, 0}}.camera(1.0F);
    gl::Renderer renderer = gl::Renderer::create(eglGetProcAddress).value();
    return renderer.capture({.size = {128, 128}}, [&] { renderer.draw(camera, {}, list); }).value();
}

} // namespace

int main() try {
    makeContextCurrent();
    const Image before = drawWitch();
    const bool works = ownLibraryWorks();
    const Image after = drawWitch();
    const bool saved = writePng("witch.png", after).has_value();

    // She is about 0.6 by 2.4 blocks in a view 2.9 blocks square: a sixth of it.
    const auto covered = std::ranges::count(after.pixels(), 255, &Color::a);
    const bool same = std::ranges::equal(before.pixels(), after.pixels());
    std::printf("own library works: %d, same picture: %d, pixels covered: %td\n", works, same, covered);
    return saved && works && same && covered > 128 * 128 / 10 && covered < 128 * 128 / 3 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
