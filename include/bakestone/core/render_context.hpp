#pragma once

#include <bakestone/core/draw_list.hpp>
#include <bakestone/core/light.hpp>
#include <bakestone/core/pose_stack.hpp>

#include <optional>

namespace bakestone {

/// How mobs and effects ask about the world. `Terrain` is one; a host with terrain of its own writes another.
class WorldProbe {
public:
    virtual ~WorldProbe() = default;

    [[nodiscard]] virtual Light lightAt(const glm::dvec3& point) const = 0;

    /// The height of the first solid surface at or below `point`, if it is within `reach` blocks.
    [[nodiscard]] virtual std::optional<double> groundBelow(const glm::dvec3& point, double reach) const = 0;
};

/// What every renderer and layer is handed. It borrows all that it points to.
struct RenderContext {
    PoseStack& poses;
    DrawList& list;
    const WorldProbe* probe = nullptr; ///< With none, things stand under open sky and cast no shadow.
    float partialTick = 0.0F; ///< How far the frame is from the previous tick to the current one, 0..1.

    [[nodiscard]] Light lightAt(const glm::dvec3& point) const {
        return probe != nullptr ? probe->lightAt(point) : Light{};
    }
};

} // namespace bakestone
