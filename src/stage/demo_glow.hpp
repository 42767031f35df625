#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/core/draw_list.hpp>

namespace bakestone {

/// The demo's small lights: lantern halos, fireflies, and the bubbles over the cauldron.
class DemoGlow {
public:
    explicit DemoGlow(const Assets& assets);

    void render(DrawList& list, float seconds) const;

private:
    void addHalo(DrawList& list, const glm::vec3& centre, float size, Color color) const;
    void addSpark(DrawList& list, const glm::vec3& centre, float size, Color color) const;

    Material halo_;
};

} // namespace bakestone
