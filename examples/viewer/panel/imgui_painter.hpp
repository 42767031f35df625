#pragma once

#include <memory>

namespace viewer {

/// Draws what `ImGui::Render` made, with OpenGL 3.3. ImGui's own back ends come only as example sources,
/// which many systems do not install. Both contexts must be current for all of its life.
class ImGuiPainter {
public:
    /// Uploads the font, which is the one texture that it knows.
    ImGuiPainter();
    ImGuiPainter(const ImGuiPainter&) = delete;
    ImGuiPainter& operator=(const ImGuiPainter&) = delete;
    ~ImGuiPainter();

    /// Over the whole of the bound framebuffer.
    void paint() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace viewer
