#pragma once

#include <bakestone/core/render_context.hpp>

namespace bakestone {

class Assets;

/// The round shadow under a mob or a dropped item. It follows steps in the ground, and fades with height and
/// in the dark. Immutable.
class BlobShadow {
public:
    explicit BlobShadow(const Assets& assets);

    /// Under feet at `position` in the world; `radius` is in blocks. It needs the context's probe.
    void render(const glm::dvec3& position, float radius, const RenderContext& context) const;

private:
    Material material_;
};

} // namespace bakestone
