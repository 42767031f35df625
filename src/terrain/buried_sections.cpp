#include "terrain/buried_sections.hpp"

#include "terrain/terrain_impl.hpp"
#include "terrain/terrain_link.hpp"

#include <glm/gtc/matrix_access.hpp>

#include <numeric>

namespace bakestone {
namespace {

/// The cells of a section's wall through which rays may pass. Along x, bit 0 is the cell nearest the eye.
using RayWall = std::array<std::uint16_t, kSectionSide>;
constexpr std::uint16_t kWholeRayRow = 0xFFFF;
constexpr RayWall kOpenRayWall = [] {
    RayWall wall;
    wall.fill(kWholeRayRow);
    return wall;
}();

/// Across x, y and z: by y with a bit for each z, by z with a bit for each x, and by y with one for each x.
using RayWalls = std::array<RayWall, 3>;

/// The cells of a row that are not opaque.
unsigned clearCellsOf(const SectionBlocks& blocks, std::span<const std::uint8_t> isClear, std::size_t first,
                      bool mirrored) {
    unsigned row = 0;
    for (unsigned x = 0; x < kSectionSide; ++x) {
        row |= unsigned{isClear[blocks.indices[first + x]]} << (mirrored ? kSectionSide - 1 - x : x);
    }
    return row;
}

/// Turns where rays enter a section into where they leave it. `away` is 1 or -1 on each axis.
void passRays(const SectionBlocks& blocks, std::span<const std::uint8_t> isClear, const glm::ivec3& away,
              RayWalls& walls) {
    const bool allClear = std::ranges::count(isClear, 0) == 0;
    for (unsigned stepY = 0; stepY < kSectionSide; ++stepY) {
        const unsigned y = away.y > 0 ? stepY : kSectionSide - 1 - stepY;
        const unsigned acrossX = std::exchange(walls[0][y], 0);
        for (unsigned stepZ = 0; stepZ < kSectionSide; ++stepZ) {
            const unsigned z = away.z > 0 ? stepZ : kSectionSide - 1 - stepZ;
            unsigned row = walls[1][z] | walls[2][y] | (acrossX >> z & 1U);
            if (row != 0) {
                const unsigned clear =
                    allClear ? kWholeRayRow : clearCellsOf(blocks, isClear, y << 8U | z << 4U, away.x < 0);
                row &= clear;
                row |= ((row + clear) ^ clear) & clear; // The carry runs to the end of each clear stretch.
            }
            walls[0][y] |= static_cast<std::uint16_t>(row >> 15U << z);
            walls[1][z] = walls[2][y] = static_cast<std::uint16_t>(row);
        }
    }
}

bool sticksOutOfItsCell(const PaletteEntry& entry) {
    constexpr float kRounding = 1e-3F;
    const Box& bounds = entry.block->shape.bounds;
    const glm::vec2 offset = entry.block->placement.maxOffset;
    const Box cell{glm::vec3(offset.x, offset.y, offset.x) - kRounding,
                   glm::vec3(-offset.x, 0.0F, -offset.x) + (1.0F + kRounding)};
    return !bounds.empty() && (cell.empty() || !cell.contains(bounds.min) || !cell.contains(bounds.max));
}

class RaySweep {
public:
    RaySweep(const ColumnGrid& grid, const Camera& camera)
        : grid_(grid), camera_(camera), eye_(sectionOf(nearestBlock(camera.position))),
          nearPlane_(glm::row(camera.viewProjection(), 3) + glm::row(camera.viewProjection(), 2)),
          sections_(grid.columns().size() * grid.levels()) {}

    void run(std::vector<Column*> columns) {
        std::ranges::sort(columns, {}, [&](const Column* column) {
            return stepsFromEye(0, column->position.x) + stepsFromEye(2, column->position.y);
        });
        std::vector<std::size_t> levels(grid_.levels());
        std::iota(levels.begin(), levels.end(), 0U);
        std::ranges::sort(levels, {}, [&](std::size_t level) {
            return stepsFromEye(1, grid_.bottom() + static_cast<int>(level));
        });
        for (Column* column : columns) {
            for (const std::size_t level : levels) {
                visit({column, level});
            }
        }
    }

    /// True too of what has not been swept.
    [[nodiscard]] bool isEntered(const SectionRef& where) const { return stateOf(where).entered; }

private:
    struct State {
        bool entered = true;
        RayWalls exits{kOpenRayWall, kOpenRayWall, kOpenRayWall};
    };

    /// 0 where the eye is level with the section, and rays go both ways.
    [[nodiscard]] int awayAlong(int axis, int coordinate) const {
        if (camera_.isOrthographic()) {
            return forward_[axis] < 0.0F ? -1 : 1;
        }
        return glm::sign(coordinate - eye_[axis]);
    }
    [[nodiscard]] std::int64_t stepsFromEye(int axis, int coordinate) const {
        return std::int64_t{coordinate - eye_[axis]} * awayAlong(axis, coordinate);
    }

    [[nodiscard]] const State& stateOf(const SectionRef& where) const {
        static constexpr State kUnswept;
        return where && where.level < grid_.levels()
                   ? sections_[where.column->index * grid_.levels() + where.level]
                   : kUnswept;
    }

    /// Rays begin there, even inside the ground.
    [[nodiscard]] bool touchesNearPlane(const SectionPos& position) const {
        const glm::dvec3 normal = nearPlane_;
        const glm::dvec3 nearest = glm::dvec3(originOf(position)) +
                                   glm::dvec3(glm::lessThan(normal, glm::dvec3(0.0))) * double{kSectionSide};
        return glm::dot(normal, nearest - camera_.position) + nearPlane_.w <= glm::length(normal);
    }

    void visit(const SectionRef& where) {
        const SectionPos position = grid_.positionOf(where);
        if (touchesNearPlane(position)) {
            return;
        }
        const glm::ivec3 away(awayAlong(0, position.x), awayAlong(1, position.y), awayAlong(2, position.z));
        const std::array before = {SectionRef{where.column->neighbour(-away.x, 0), where.level},
                                   SectionRef{where.column, where.level - static_cast<std::size_t>(away.y)},
                                   SectionRef{where.column->neighbour(0, -away.z), where.level}};
        RayWalls walls{};
        for (int axis = 0; axis < 3; ++axis) {
            walls[axis] = away[axis] != 0 ? stateOf(before[axis]).exits[axis] : RayWall{};
        }
        State& state = sections_[where.column->index * grid_.levels() + where.level];
        state.entered = walls != RayWalls{};
        if (!state.entered) {
            state.exits = {};
        } else if (const SectionBlocks& blocks = *where.section().contents.blocks;
                   away.x * away.y * away.z != 0 && blocks.hasBlocks) {
            isClear_.clear();
            for (const PaletteEntry& entry : blocks.palette) {
                isClear_.push_back(entry.block->shape.opaqueCube ? 0 : 1);
            }
            passRays(blocks, isClear_, away, walls);
            state.exits = walls;
        }
    }

    const ColumnGrid& grid_;
    const Camera& camera_;
    glm::vec3 forward_ = camera_.forward();
    SectionPos eye_;
    glm::dvec4 nearPlane_; ///< From the camera's position, and facing away from it.
    std::vector<State> sections_;
    std::vector<std::uint8_t> isClear_;
};

} // namespace

std::vector<SectionRef> findBuriedSections(const ColumnGrid& grid, const BlockBox& box,
                                           const Camera& camera) {
    const BlockBox inner = sectionsOf(box);
    const auto columnsIn = [&](const BlockBox& area) {
        std::vector<Column*> columns;
        for (const std::unique_ptr<Column>& column : grid.columns()) {
            if (area.contains({column->position.x, area.min.y, column->position.y})) {
                columns.push_back(column.get());
            }
        }
        return columns;
    };
    RaySweep sweep(grid, camera);
    sweep.run(columnsIn({inner.min - 1, inner.max + 1}));

    std::vector<SectionRef> buried;
    for (Column* column : columnsIn(inner)) {
        for (std::size_t level = 0; level < grid.levels(); ++level) {
            bool shows = sweep.isEntered({column, level});
            if (!shows &&
                std::ranges::any_of(column->sections[level].contents.blocks->palette, sticksOutOfItsCell)) {
                for (std::size_t i = 0; i < kNeighbourhoodSize; ++i) {
                    shows = shows || sweep.isEntered({column->around[i % 9], level + i / 9 - 1});
                }
            }
            if (!shows) {
                buried.push_back({column, level});
            }
        }
    }
    return buried;
}

void TerrainLink::readFor(const BlockBox& box, const Camera& camera) const {
    Terrain::Impl& self = *terrain_.impl_;
    self.coverage.boxes.add(box, self.world.columnsWithin(box));
    self.streamer->replan();
    self.streamer->finish();
    for (const SectionRef& where : findBuriedSections(grid(), box, camera)) {
        where.section().dirty = false;
    }
}

} // namespace bakestone
