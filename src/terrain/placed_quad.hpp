#pragma once

#include "terrain/smooth_light.hpp"

namespace bakestone {

/// A quad that is known to show, and is yet to be lit.
struct PlacedQuad {
    const PreparedQuad* quad = nullptr;
    PackedOffset position = 0; ///< Of its block.
    int paddedCell = 0;        ///< Its block's place in a `PaddedSection`.
    Color tint;

    void write(SectionQuad& out, const LightSample* samples) const {
        QuadLight light = lightOf(*quad, samples + paddedCell);
        const Bits4 turned = light.prefersOtherDiagonal();
        light.levels = maxOf(light.levels, quad->lightFloors);
        const Bits4 colors = quad->tintIndex == kNoTint ? quad->colors : tinted(quad->colors, tint);
        const PackedQuad packed{quad->positions, light.dimmed(colors), quad->uvs, light.packedLevels(),
                                quad->flags};
        packed.vertices(position).turnedIf(turned).write(out);
    }
};

} // namespace bakestone
