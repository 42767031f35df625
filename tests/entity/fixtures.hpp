#pragma once

#include "support/test.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/entity/posed_mob.hpp>
#include <bakestone/entity/rig_builder.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace bakestone::test {

inline const Assets& builtinAssets() {
    static const Assets assets = Assets::load().value();
    return assets;
}

inline Item builtinItem(const ResourceId& id) {
    return builtinAssets().item(id).value();
}

inline Texture solidTexture(int width, int height, Color color = kWhite) {
    return Texture(Image(width, height, color));
}

/// A list to draw into, with all that goes with it.
struct Canvas {
    PoseStack poses;
    DrawList list;
    RenderContext context{poses, list};

    /// Every corner of every quad that would be drawn, batch by batch.
    [[nodiscard]] std::vector<Vertex> vertices() const {
        std::vector<Vertex> all;
        for (const Batch& batch : list.batches()) {
            for (const QuadVertices& quad : DrawList::flatten(batch)) {
                const std::array<Vertex, 4> corners = unpackQuad(quad);
                all.insert(all.end(), corners.begin(), corners.end());
            }
        }
        return all;
    }

    [[nodiscard]] const Batch* batchWith(const Texture& texture) const {
        const auto batches = list.batches();
        const auto found = std::find_if(batches.begin(), batches.end(), [&](const Batch& batch) {
            return batch.material.texture == texture;
        });
        return found == batches.end() ? nullptr : &*found;
    }
};

inline glm::mat4 partMatrix(const MobReport& report, std::string_view name) {
    const auto found = std::find_if(report.parts.begin(), report.parts.end(),
                                    [&](const MobReport::Part& part) { return part.name == name; });
    REQUIRE(found != report.parts.end());
    return found->matrix;
}

/// A box of 16 pixels that stands on the ground, with one of 8 on top and a locator in front of that.
inline RigBuilder snowman() {
    RigBuilder rig(solidTexture(64, 64), {64, 64});
    auto body = rig.addPart("body", {0, 24, 0}).addBox({0, 0}, {-8, -16, -8}, {16, 16, 16});
    body.addChild("head", {0, -16, 0})
        .addBox({0, 32}, {-4, -8, -4}, {8, 8, 8})
        .addLocator("carrot", {0, -4, -4});
    return rig;
}

} // namespace bakestone::test
