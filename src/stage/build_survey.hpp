#pragma once

#include "io/build/build_source.hpp"
#include "io/build/missing_blocks.hpp"
#include "terrain/grid_maths.hpp"

#include <map>

namespace bakestone {

/// What one walk through a build tells of it: enough to choose its sprites, cut it into pieces and frame it.
struct BuildSurvey {
    /// One that holds a block.
    struct Section {
        SectionPos position{0};
        std::uint16_t lowest = 0; ///< `cellOf` two corners of the box around its blocks that show.
        std::uint16_t highest = 0;
        std::uint32_t quads = 0; ///< Seldom fewer than it has, and often several times as many.
        bool shows = false;

        [[nodiscard]] WorldBox box() const {
            return {originOf(position) + cellOffset(lowest), originOf(position) + cellOffset(highest) + 1};
        }
    };

    struct Things {
        std::uint32_t entities = 0;
        std::uint64_t bytes = 0; ///< About what its entities and block entities take to draw.
    };

    Assets drawn; ///< They can draw all of it; see `withSpritesFor`.
    std::vector<Section> sections;
    std::map<ColumnPos, Things, GridOrder> things;
    CellCounts cells;
    CountsByName entities;
    BlockBox bounds;          ///< Around the blocks that are not air.
    std::uint64_t blocks = 0; ///< That are not air.
};

/// It makes the source's first walk. `assets` are the stage's, and need not have their sprites.
[[nodiscard]] Result<BuildSurvey> surveyBuild(BuildSource& source, const Assets& assets);

} // namespace bakestone
