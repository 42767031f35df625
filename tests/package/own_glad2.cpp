#include "own_library.hpp"

#include <glad/gl.h>

#include <EGL/egl.h>

bool ownLibraryWorks() {
#ifdef GLAD_OPTION_GL_MX
    GladGLContext gl{};
    return gladLoadGLContext(&gl, eglGetProcAddress) != 0 && gl.GetError() == GL_NO_ERROR;
#else
    return gladLoadGL(eglGetProcAddress) != 0 && glGetError() == GL_NO_ERROR;
#endif
}
