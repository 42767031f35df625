#include "viewer/window.hpp"

#include "gl/headless/glfw_window.hpp"

#include <algorithm>
#include <cmath>

namespace viewer {
namespace {

Window& ownerOf(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

} // namespace

bakestone::Result<std::unique_ptr<Window>> Window::open(const glm::ivec2& size) {
    return bakestone::openGlfwWindow(size.x, size.y, true, false).map([](GLFWwindow* handle) {
        return std::unique_ptr<Window>(new Window(handle));
    });
}

Window::Window(GLFWwindow* handle) : handle_(handle) {
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(handle_, this);
    glfwSetCursorPosCallback(handle_,
                             [](GLFWwindow* from, double x, double y) { ownerOf(from).cursorMoved({x, y}); });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* from, int button, int action, int /*modifiers*/) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            ownerOf(from).events_.push(
                InputQueue::ButtonChange{static_cast<Button>(button), action == GLFW_PRESS});
        }
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* from, double /*x*/, double y) {
        ownerOf(from).events_.push(InputQueue::Scroll{static_cast<float>(y)});
    });
    glfwSetKeyCallback(handle_,
                       [](GLFWwindow* from, int key, int /*scancode*/, int action, int /*modifiers*/) {
                           if (action != GLFW_REPEAT) {
                               ownerOf(from).events_.push(InputQueue::KeyChange{key, action == GLFW_PRESS});
                           }
                       });
    glfwSetCharCallback(handle_, [](GLFWwindow* from, unsigned int code) {
        ownerOf(from).events_.push(InputQueue::Character{code});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* from, int count, const char** paths) {
        std::for_each(paths, paths + count,
                      [&](const char* path) { ownerOf(from).events_.push(InputQueue::Drop{path}); });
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

float Window::scale() const {
    float scale = 1.0F;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return std::max(std::round(scale), 1.0F);
}

void Window::setTitle(const std::string& title) {
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::close() {
    glfwSetWindowShouldClose(handle_, GLFW_TRUE);
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

const Input& Window::awaitInput(double timeout) {
    if (timeout > 0.0 && events_.empty()) {
        glfwWaitEventsTimeout(timeout);
    } else {
        glfwPollEvents();
    }
    return events_.nextFrame();
}

void Window::cursorMoved(const glm::dvec2& position) {
    // On some screens a window's own units are larger than pixels.
    int height = 1;
    glfwGetWindowSize(handle_, nullptr, &height);
    events_.push(
        InputQueue::Move{position * static_cast<double>(sizeInPixels().y) / std::max<double>(height, 1.0)});
}

} // namespace viewer
