#include "cli/glfw_window.hpp"
#include "cli/headless_context.hpp"

namespace bakestone::cli {

Result<HeadlessContext> HeadlessContext::create() {
    return openGlfwWindow(1, 1, false).map([](GLFWwindow* window) {
        // GLFW is the whole process's, and other contexts may be on it, so it is never terminated.
        HeadlessContext headless;
        headless.context_ = std::shared_ptr<GLFWwindow>(window, glfwDestroyWindow);
        return headless;
    });
}

HeadlessContext::GlFunction HeadlessContext::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

void HeadlessContext::makeCurrent() const {
    glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_.get()));
}

} // namespace bakestone::cli
