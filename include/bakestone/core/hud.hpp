#pragma once

#include <bakestone/core/camera.hpp>
#include <bakestone/core/draw_list.hpp>
#include <bakestone/core/environment.hpp>
#include <bakestone/core/font.hpp>
#include <bakestone/core/image.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bakestone {

class HudStack;

/// What is drawn over the world, in the order added, in pixels from the top left of the viewport. Plain data,
/// like a `DrawList`: keep it from frame to frame and `clear` it, and it stops allocating.
class Hud {
public:
    /// A view of its own into a rectangle of the screen.
    struct Scene {
        PixelRect area;
        Camera camera;
        Environment environment;
    };

    struct Panel {
        std::optional<Scene> scene; ///< With none, `list` is flat and in the screen's pixels.
        DrawList list;
        int depth = 0; ///< A flat list reaches from z = 0 to this, towards the viewer: one for each icon.
    };

    Hud();
    Hud(Hud&&) noexcept;
    Hud& operator=(Hud&&) noexcept;
    ~Hud();

    void clear();

    void addRect(const PixelRect& area, Color color);
    /// `uv` is the part of `texture` to show: left, top, right, bottom.
    void addImage(const PixelRect& area, const Texture& texture, Color tint = kWhite,
                  const glm::vec4& uv = {0.0F, 0.0F, 1.0F, 1.0F});
    /// `position` is at the top of the first line.
    void addText(const Font& font, std::string_view text, const glm::ivec2& position,
                 const TextStyle& style = {});
    void addText(const Font& font, const StyledText& text, const glm::ivec2& position,
                 const TextStyle& style = {});

    /// Gives an empty list to fill, with a mob perhaps. It is drawn with a depth of its own, and the
    /// reference lasts until the next thing is added. It shares no draw call with anything else.
    [[nodiscard]] DrawList& addScene(const PixelRect& area, const Camera& camera,
                                     const Environment& environment = {});

    [[nodiscard]] std::span<const Panel> panels() const { return std::span(panels_).first(used_); }

private:
    friend class HudStack;

    HudStack& stack();
    Panel& flatPanel(bool forIcon);
    Panel& addPanel(const std::optional<Scene>& scene);

    std::vector<Panel> panels_;
    std::size_t used_ = 0;
    std::unique_ptr<HudStack> stack_;
};

} // namespace bakestone
