#include "gl/headless/context_source.hpp"
#include "gl/headless/glfw_window.hpp"

namespace bakestone {

std::vector<ContextSource> ContextSource::all() {
    return {{Kind::Default, nullptr}};
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): with EGL there are several sources
Result<HeadlessContext> ContextSource::open(bool es) const {
    return openGlfwWindow(1, 1, false, es).and_then([](GLFWwindow* window) {
        // GLFW is the whole process's, and other contexts may be on it, so it is never terminated.
        return adopt(nullptr, std::shared_ptr<GLFWwindow>(window, glfwDestroyWindow));
    });
}

HeadlessContext::GlFunction HeadlessContext::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

void HeadlessContext::makeCurrent() const {
    glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_.get()));
}

} // namespace bakestone
