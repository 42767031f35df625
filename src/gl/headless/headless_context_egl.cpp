#include "gl/headless/context_source.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <sstream>
#include <string_view>

namespace bakestone {
namespace {

/// Each GPU, which is how NVIDIA's driver offers a context with no display, and Mesa's software driver.
std::vector<EGLDeviceEXT> eglDevices() {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    constexpr EGLint kMostDevices = 64;
    std::vector<EGLDeviceEXT> devices(kMostDevices);
    EGLint count = 0;
    const bool listed = query != nullptr && query(kMostDevices, devices.data(), &count) == EGL_TRUE;
    devices.resize(listed ? static_cast<std::size_t>(count) : 0);
    return devices;
}

bool isSoftwareDevice(EGLDeviceEXT device) {
    const auto query =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    const char* extensions = query != nullptr ? query(device, EGL_EXTENSIONS) : nullptr;
    return extensions != nullptr &&
           std::string_view(extensions).find("EGL_MESA_device_software") != std::string_view::npos;
}

EGLContext createEglContext(EGLDisplay display, bool es) {
    constexpr std::array<EGLint, 7> kDesktop = {EGL_CONTEXT_MAJOR_VERSION,
                                                3,
                                                EGL_CONTEXT_MINOR_VERSION,
                                                3,
                                                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                EGL_NONE};
    constexpr std::array<EGLint, 3> kEs = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) != EGL_TRUE) {
        return EGL_NO_CONTEXT;
    }
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, es ? kEs.data() : kDesktop.data());
}

Failure failOfEgl(std::string_view call) {
    std::ostringstream message;
    message << call << " failed with error 0x" << std::hex << eglGetError()
            << ". With no GPU, install Mesa's software driver: on Debian, libegl-mesa0 and libgl1-mesa-dri";
    return fail("", message.str());
}

} // namespace

std::vector<ContextSource> ContextSource::all() {
    std::vector<ContextSource> sources{{Kind::Default, nullptr}};
    for (EGLDeviceEXT device : eglDevices()) {
        sources.push_back({isSoftwareDevice(device) ? Kind::Software : Kind::Gpu, device});
    }
    return sources;
}

Result<HeadlessContext> ContextSource::open(bool es) const {
    EGLDisplay display = eglGetPlatformDisplay(
        kind == Kind::Default ? EGL_PLATFORM_SURFACELESS_MESA : EGL_PLATFORM_DEVICE_EXT, handle, nullptr);
    if (eglInitialize(display, nullptr, nullptr) != EGL_TRUE) {
        return failOfEgl("eglInitialize");
    }
    EGLContext context = createEglContext(display, es);
    if (context == EGL_NO_CONTEXT) {
        return failOfEgl("eglCreateContext");
    }
    // The display is the whole process's, and other contexts may be on it, so it is never terminated.
    std::shared_ptr<void> owner(context, [display](EGLContext finished) {
        if (eglGetCurrentContext() == finished) {
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        }
        eglDestroyContext(display, finished);
    });
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE) {
        return failOfEgl("eglMakeCurrent");
    }
    return adopt(display, std::move(owner));
}

HeadlessContext::GlFunction HeadlessContext::getProcAddress(const char* name) {
    return eglGetProcAddress(name);
}

void HeadlessContext::makeCurrent() const {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_.get());
}

} // namespace bakestone
