#pragma once

#include <bakestone/core/result.hpp>

#include <glm/vec2.hpp>

#include <memory>
#include <string>

struct GLFWwindow;

namespace game {

/// A window with a current OpenGL 3.3 context. There can be one at a time.
class Window {
public:
    [[nodiscard]] static bakestone::Result<Window> open(const glm::ivec2& size);

    [[nodiscard]] bool shouldClose() const;
    [[nodiscard]] glm::ivec2 sizeInPixels() const;
    /// From (0, 0) at the top left to (1, 1).
    [[nodiscard]] glm::vec2 cursor() const;

    // A press counts at least once, even if it was over before anybody asked. Keys are GLFW's.
    [[nodiscard]] bool isDown(int key) const;
    [[nodiscard]] bool isButtonDown() const;

    /// Adds the name of a place to the title.
    void showPlace(const std::string& name);

    /// Shows the frame that was drawn, and takes in what the user has done.
    void present();

private:
    explicit Window(GLFWwindow* handle);

    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
};

} // namespace game
