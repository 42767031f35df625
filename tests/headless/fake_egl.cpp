#include "fake_egl.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <list>
#include <map>
#include <string_view>

namespace bakestone::test {
namespace {

struct FakeContext {
    const FakeDisplay* display = nullptr;
    bool es = false;
};

struct FakeEgl {
    std::vector<FakeDisplay> displays;
    std::list<FakeContext> contexts;
    FakeContext* current = nullptr;
    bool es = true;
};

FakeEgl& fake() {
    static FakeEgl egl;
    return egl;
}

EGLBoolean fakeQueryDevices(EGLint most, EGLDeviceEXT* devices, EGLint* count) {
    *count = std::min(most, static_cast<EGLint>(fake().displays.size()) - 1);
    for (EGLint i = 0; i < *count; ++i) {
        devices[i] = &fake().displays[i + 1];
    }
    return EGL_TRUE;
}

const char* fakeDeviceString(EGLDeviceEXT device, EGLint /*name*/) {
    return static_cast<FakeDisplay*>(device)->saysSoftware ? "EGL_MESA_device_software"
                                                           : "EGL_EXT_device_drm";
}

const unsigned char* fakeGetString(unsigned name) {
    constexpr unsigned kRenderer = 0x1F01;
    const FakeContext* context = fake().current;
    if (context == nullptr) {
        return nullptr;
    }
    const char* version = context->es ? "OpenGL ES 3.1" : "4.6";
    return reinterpret_cast<const unsigned char*>(name == kRenderer ? context->display->name.c_str()
                                                                    : version);
}

} // namespace

std::vector<FakeDisplay>& fakeDisplays() {
    return fake().displays;
}

const FakeDisplay* currentFakeDisplay() {
    return fake().current != nullptr ? fake().current->display : nullptr;
}

int liveFakeContexts() {
    return static_cast<int>(fake().contexts.size());
}

} // namespace bakestone::test

using namespace bakestone::test;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* name) {
    using Function = void (*)();
    const std::map<std::string_view, Function> functions = {
        {"eglQueryDevicesEXT", reinterpret_cast<Function>(fakeQueryDevices)},
        {"eglQueryDeviceStringEXT", reinterpret_cast<Function>(fakeDeviceString)},
        {"glGetString", reinterpret_cast<Function>(fakeGetString)}};
    return functions.contains(name) ? functions.at(name) : nullptr;
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* device, const EGLAttrib* /*attributes*/) {
    return platform == EGL_PLATFORM_DEVICE_EXT ? device : fake().displays.data();
}

EGLBoolean eglInitialize(EGLDisplay display, EGLint* /*major*/, EGLint* /*minor*/) {
    auto& known = *static_cast<FakeDisplay*>(display);
    known.started = true;
    return known.fault == FakeDisplay::Fault::Initialize ? EGL_FALSE : EGL_TRUE;
}

EGLBoolean eglBindAPI(EGLenum api) {
    fake().es = api == EGL_OPENGL_ES_API;
    return EGL_TRUE;
}

EGLContext eglCreateContext(EGLDisplay display, EGLConfig /*config*/, EGLContext /*shared*/,
                            const EGLint* /*attributes*/) {
    const auto* known = static_cast<FakeDisplay*>(display);
    return fake().es || known->hasDesktop ? &fake().contexts.emplace_back(FakeContext{known, fake().es})
                                          : EGL_NO_CONTEXT;
}

EGLBoolean eglDestroyContext(EGLDisplay /*display*/, EGLContext context) {
    fake().contexts.remove_if([&](const FakeContext& known) { return &known == context; });
    return EGL_TRUE;
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface /*draw*/, EGLSurface /*read*/, EGLContext context) {
    if (static_cast<FakeDisplay*>(display)->fault == FakeDisplay::Fault::MakeCurrent) {
        return EGL_FALSE;
    }
    fake().current = static_cast<FakeContext*>(context);
    return EGL_TRUE;
}

EGLContext eglGetCurrentContext() {
    return fake().current;
}

EGLint eglGetError() {
    return EGL_BAD_ACCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
