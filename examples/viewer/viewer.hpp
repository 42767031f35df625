#pragma once

#include "cli/console.hpp"
#include "window.hpp"

#include <bakestone/gl/renderer.hpp>

#include <memory>

namespace viewer {

/// Shows one subject at a time under an orbit camera. It borrows all but the subject.
class Viewer {
public:
    Viewer(const bakestone::cli::Options& options, bakestone::Stage& stage, Window& window,
           bakestone::gl::Renderer& renderer);

    void show(std::unique_ptr<bakestone::Subject> subject);
    /// Until the window is closed.
    void run();

private:
    void handle(const Input& input);
    void press(int key);
    void openDropped(const std::string& file);
    void resetCamera();
    void draw();
    void saveScreenshot();
    [[nodiscard]] float aspect() const;

    const bakestone::cli::Options& options_;
    bakestone::Stage& stage_;
    Window& window_;
    bakestone::gl::Renderer& renderer_;

    std::unique_ptr<bakestone::Subject> subject_;
    bakestone::OrbitCamera orbit_;
    bakestone::DrawList list_;
    bakestone::cli::FaultPrinter faults_;
    double seconds_;
    bool paused_ = false;
};

} // namespace viewer
