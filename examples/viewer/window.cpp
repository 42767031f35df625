#include "window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace viewer {
namespace {

Window& ownerOf(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

bakestone::Failure lastGlfwError() {
    const char* cause = nullptr;
    glfwGetError(&cause);
    return bakestone::fail("", std::string("cannot open a window: ") +
                                   (cause != nullptr ? cause : "no reason given"));
}

} // namespace

bakestone::Result<std::unique_ptr<Window>> Window::open(const glm::ivec2& size) {
    if (glfwInit() != GLFW_TRUE) {
        return lastGlfwError();
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* handle = glfwCreateWindow(size.x, size.y, "Bakestone", nullptr, nullptr);
    if (handle == nullptr) {
        const bakestone::Failure failure = lastGlfwError();
        glfwTerminate();
        return failure;
    }
    return std::unique_ptr<Window>(new Window(handle));
}

Window::Window(GLFWwindow* handle) : handle_(handle) {
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(handle_, this);
    glfwGetCursorPos(handle_, &cursor_.x, &cursor_.y);
    glfwSetCursorPosCallback(handle_,
                             [](GLFWwindow* from, double x, double y) { ownerOf(from).cursorMoved({x, y}); });
    glfwSetScrollCallback(handle_, [](GLFWwindow* from, double /*x*/, double y) {
        ownerOf(from).input_.scroll += static_cast<float>(y);
    });
    glfwSetKeyCallback(handle_,
                       [](GLFWwindow* from, int key, int /*scancode*/, int action, int /*modifiers*/) {
                           if (action == GLFW_PRESS) {
                               ownerOf(from).input_.keysPressed.push_back(key);
                           }
                       });
    glfwSetDropCallback(handle_, [](GLFWwindow* from, int count, const char** paths) {
        ownerOf(from).input_.filesDropped.assign(paths, paths + count);
    });
}

Window::~Window() {
    glfwTerminate();
}

bool Window::shouldClose() const {
    return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

glm::ivec2 Window::sizeInPixels() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    // A minimised window has no pixels, and would have no aspect.
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

void Window::setTitle(const std::string& title) {
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::close() {
    glfwSetWindowShouldClose(handle_, GLFW_TRUE);
}

Input Window::present() {
    glfwSwapBuffers(handle_);
    glfwPollEvents();
    return std::exchange(input_, {});
}

void Window::cursorMoved(const glm::dvec2& position) {
    int height = 1;
    glfwGetWindowSize(handle_, nullptr, &height);
    const glm::vec2 drag((position - std::exchange(cursor_, position)) /
                         static_cast<double>(std::max(height, 1)));
    if (glfwGetMouseButton(handle_, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) {
        input_.leftDrag += drag;
    } else if (glfwGetMouseButton(handle_, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS) {
        input_.rightDrag += drag;
    }
}

} // namespace viewer
