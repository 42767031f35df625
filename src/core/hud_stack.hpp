#pragma once

#include <bakestone/core/hud.hpp>

#include <array>
#include <span>
#include <vector>

namespace bakestone {

/// Puts things into a flat panel so that they cover each other in the order added, in few draw calls.
///
/// Each icon gets a slab of depth in front of all before it, so opaque ones need no order at all. What is
/// blended joins the earliest pass of its material that it can reach without going behind something it
/// touches.
class HudStack {
public:
    /// Past this many, too little depth would be left for each.
    static constexpr int kMostIcons = 256;

    [[nodiscard]] static HudStack& of(Hud& hud) { return hud.stack(); }

    /// For a new panel. It drops the handles that it held.
    void reset();

    /// An empty list, to fill for one of the two calls below.
    [[nodiscard]] DrawList& sketch();
    /// Adds the sketch, which is of blended quads in pixels.
    void addFlat(Hud& hud);
    /// Adds the sketch as an orthographic camera on +z sees it from -0.5 to 0.5, shaded by two lights.
    void addIcon(Hud& hud, const PixelRect& area, const std::array<glm::vec3, 2>& lights);

private:
    /// Rectangles are left, top, right, bottom.
    struct Pass {
        Material material;
        std::vector<glm::vec4> covered;
    };

    /// Some of `quads_`.
    struct Piece {
        const Material* material = nullptr;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    void projectRange(const Batch& batch, std::size_t first, std::size_t count,
                      const std::array<glm::vec3, 2>& lights);
    void place(DrawList& list, const Material& material, std::span<const BakedQuad> quads);
    [[nodiscard]] std::size_t passFor(const Material& material, const glm::vec4& area);

    DrawList sketch_;
    std::vector<Pass> passes_;
    std::size_t passCount_ = 0; ///< The rest of `passes_` only keep their memory.
    std::vector<BakedQuad> quads_;
    std::vector<Piece> pieces_;
    std::vector<const OrderedGroup*> groups_;
};

} // namespace bakestone
