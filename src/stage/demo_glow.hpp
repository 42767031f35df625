#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/core/draw_list.hpp>

namespace bakestone {

/// What hangs in the demo's air: lantern halos, fireflies, chimney smoke and the cauldron's bubbles.
class DemoGlow {
public:
    explicit DemoGlow(const Assets& assets);

    void render(DrawList& list, float seconds) const;

private:
    static void addSmoke(DrawList& list, float seconds);
    void addHalo(DrawList& list, const glm::vec3& center, float size, Color color) const;
    void addSpark(DrawList& list, const glm::vec3& center, float size, Color color) const;

    Material halo_;
};

} // namespace bakestone
