#include "own_library.hpp"

#include <glad/glad.h>

#include <EGL/egl.h>

bool ownLibraryWorks() {
    return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(eglGetProcAddress)) != 0 &&
           glGetError() == GL_NO_ERROR;
}
