#include "game/app/window.hpp"

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include <string>

namespace game {

bakestone::Result<Window> Window::open(const glm::ivec2& size) {
    GLFWwindow* handle = nullptr;
    if (glfwInit() == GLFW_TRUE) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        handle = glfwCreateWindow(size.x, size.y, "Witchwater", nullptr, nullptr);
    }
    if (handle == nullptr) {
        const char* cause = nullptr;
        glfwGetError(&cause);
        const std::string reason = cause != nullptr ? cause : "no reason given";
        glfwTerminate();
        return bakestone::fail("", "cannot open a window (" + reason + "); --autoplay needs none");
    }
    return Window(handle);
}

Window::Window(GLFWwindow* handle) : handle_(handle, [](GLFWwindow*) { glfwTerminate(); }) {
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(1);
    glfwSetInputMode(handle, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
    glfwSetInputMode(handle, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetInputMode(handle, GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
}

bool Window::shouldClose() const {
    return glfwWindowShouldClose(handle_.get()) == GLFW_TRUE;
}

glm::ivec2 Window::sizeInPixels() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(handle_.get(), &size.x, &size.y);
    return glm::max(size, 1); // A minimised window has no pixels, and would have no aspect.
}

glm::vec2 Window::cursor() const {
    glm::dvec2 position(0.0);
    glm::ivec2 size(0);
    glfwGetCursorPos(handle_.get(), &position.x, &position.y);
    glfwGetWindowSize(handle_.get(), &size.x, &size.y);
    return glm::clamp(position / glm::dvec2(glm::max(size, 1)), 0.0, 1.0);
}

bool Window::isDown(int key) const {
    return glfwGetKey(handle_.get(), key) == GLFW_PRESS;
}

bool Window::isButtonDown() const {
    return glfwGetMouseButton(handle_.get(), GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
}

void Window::showPlace(const std::string& name) {
    glfwSetWindowTitle(handle_.get(), (name + " - Witchwater").c_str());
}

void Window::present() {
    glfwSwapBuffers(handle_.get());
    glfwPollEvents();
}

} // namespace game
