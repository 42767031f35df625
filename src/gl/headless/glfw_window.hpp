#pragma once

#include <bakestone/core/result.hpp>

#ifndef GLFW_INCLUDE_NONE
#define GLFW_INCLUDE_NONE
#endif
#include <GLFW/glfw3.h>

namespace bakestone {

/// Starts GLFW, and opens a window whose context is current: OpenGL 3.3 core, or OpenGL ES 3.0. For the main
/// thread only.
[[nodiscard]] inline Result<GLFWwindow*> openGlfwWindow(int width, int height, bool visible, bool es) {
    // On macOS, GLFW would leave the folder that relative paths start from.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    glfwInitHint(GLFW_COCOA_MENUBAR, visible ? GLFW_TRUE : GLFW_FALSE);
    if (glfwInit() == GLFW_TRUE) {
        glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_CLIENT_API, es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, es ? 0 : 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, es ? GLFW_OPENGL_ANY_PROFILE : GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, es ? GLFW_FALSE : GLFW_TRUE);
        if (GLFWwindow* window = glfwCreateWindow(width, height, "Bakestone", nullptr, nullptr)) {
            glfwMakeContextCurrent(window);
            return window;
        }
    }
    const char* cause = nullptr;
    glfwGetError(&cause);
    return fail("", std::string("cannot open a window: ") + (cause != nullptr ? cause : "no reason given"));
}

} // namespace bakestone
