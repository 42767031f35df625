#pragma once

#include <bakestone/core/result.hpp>

#include <glm/vec2.hpp>

#include <memory>
#include <string>
#include <vector>

struct GLFWwindow;

namespace viewer {

/// What the user did since the last frame. Drags are in window heights, x to the right and y down.
struct Input {
    glm::vec2 leftDrag{0.0F};
    glm::vec2 rightDrag{0.0F};
    float scroll = 0.0F;
    std::vector<int> keysPressed; ///< GLFW's codes.
    std::vector<std::string> filesDropped;
};

/// A window with a current OpenGL 3.3 context. There can be one at a time.
class Window {
public:
    [[nodiscard]] static bakestone::Result<std::unique_ptr<Window>> open(const glm::ivec2& size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] bool shouldClose() const;
    [[nodiscard]] glm::ivec2 sizeInPixels() const;
    void setTitle(const std::string& title);
    void close();

    /// Shows the frame that was drawn, and gives the input for the next.
    [[nodiscard]] Input present();

private:
    explicit Window(GLFWwindow* handle);
    void cursorMoved(const glm::dvec2& position);

    GLFWwindow* handle_;
    Input input_;
    glm::dvec2 cursor_{0.0};
};

} // namespace viewer
