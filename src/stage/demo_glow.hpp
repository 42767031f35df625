#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/core/draw_list.hpp>

#include <string_view>
#include <vector>

namespace bakestone {

/// What hangs in the demo's air: lantern halos, fireflies, chimney smoke and the cauldron's bubbles.
class DemoGlow {
public:
    explicit DemoGlow(const Assets& assets);

    /// "halo", "fireflies", "brew" or "smoke". Any other name is passed over.
    void place(std::string_view name, const glm::dvec3& position);
    void render(DrawList& list, float seconds) const;

private:
    /// `halo` is the material of a soft light, and `at` is in the list's coordinates.
    using Effect = void (*)(DrawList& list, const Material& halo, const glm::vec3& at, float seconds);

    Material halo_;
    std::vector<std::pair<Effect, glm::dvec3>> placed_;
};

} // namespace bakestone
