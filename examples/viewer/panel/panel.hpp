#pragma once

#include "logic/input.hpp"
#include "panel/imgui_painter.hpp"
#include "panel/tabs.hpp"

#include <memory>
#include <string>

namespace viewer {

/// The column of controls at the right of the window. It owns the ImGui context, so there is one at a time.
class Panel {
public:
    /// `scale` is the screen's pixels to one of the font's. The GL context must be current.
    explicit Panel(float scale);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();

    /// Lays it out for this frame, and does what the user asked of it.
    void update(const Input& input, const glm::ivec2& window, Session& session, ViewState& view,
                const FrameFigures& figures);
    void paint() const { painter_->paint(); }

    /// In pixels; 0 while it is hidden, or the window has no room for it.
    [[nodiscard]] int widthIn(const glm::ivec2& window) const;
    [[nodiscard]] static bool wantsMouse();
    [[nodiscard]] static bool wantsKeys();
    /// See `MobTab::slot`.
    [[nodiscard]] const std::string& slot() const { return mob_.slot(); }

    void toggle() { visible_ = !visible_; }
    /// By its name in lower case.
    void showTab(std::string name) { wantedTab_ = std::move(name); }
    [[nodiscard]] const std::string& tab() const { return tab_; }
    /// Shows a line over the picture for a moment.
    void announce(std::string news);

private:
    void drawTabs(Session& session, ViewState& view, const FrameFigures& figures);
    void drawNotices(const Session& session, float width) const;

    float scale_;
    std::unique_ptr<ImGuiPainter> painter_;
    bool visible_ = true;
    std::string tab_;
    std::string wantedTab_;
    std::string news_;
    double newsEnds_ = 0.0; ///< On ImGui's clock.
    BrowseTab browse_;
    MobTab mob_;
};

} // namespace viewer
