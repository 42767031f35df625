#include "block/block_shape.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <functional>

namespace bakestone {
namespace {

constexpr int kCells = 16;
constexpr float kFlatness = 1e-4F;

/// Sixteenths of a block: by z, then x, with a bit for each y.
using CellGrid = std::array<std::array<std::uint32_t, kCells>, kCells>;

/// Bits `first` up to but not including `end`.
std::uint32_t bitRun(int first, int end) {
    return end > first ? ((1U << static_cast<unsigned>(end - first)) - 1) << static_cast<unsigned>(first) : 0;
}

glm::ivec3 nearestCell(const glm::vec3& point) {
    return {glm::round(glm::clamp(point, 0.0F, 1.0F) * float{kCells})};
}

/// The quad as a flat box, if it is a rectangle square to the axes.
std::optional<Box> asRectangle(const BakedQuad& quad) {
    const std::array<Vertex, 4> corners = quad.corners();
    Box bounds;
    glm::vec3 sum(0.0F);
    for (const Vertex& corner : corners) {
        bounds.include(corner.position);
        sum += corner.position;
    }
    glm::vec3 error = glm::abs(sum / 4.0F - bounds.center());
    for (const Vertex& corner : corners) {
        error = glm::max(error, glm::min(corner.position - bounds.min, bounds.max - corner.position));
    }
    const float depth = bounds.size()[indexOf(axisOf(quad.direction))];
    return std::max({error.x, error.y, error.z, depth}) < kFlatness ? std::optional(bounds) : std::nullopt;
}

/// Marks the sixteenths that a rectangle covers wholly, seen along `axis`.
void markCovered(FaceMask& mask, const Box& rectangle, Axis axis) {
    constexpr float kSlack = 0.05F; // Artists pull faces in by a hair to stop flicker.
    const glm::ivec3 first(glm::ceil(glm::clamp(rectangle.min, 0.0F, 1.0F) * float{kCells} - kSlack));
    const glm::ivec3 end(glm::floor(glm::clamp(rectangle.max, 0.0F, 1.0F) * float{kCells} + kSlack));
    const int u = axis == Axis::X ? 2 : 0;
    const int v = axis == Axis::Y ? 2 : 1;
    const std::uint64_t row = bitRun(first[u], end[u]);
    for (int line = first[v]; line < end[v]; ++line) {
        mask.bits[static_cast<std::size_t>(line / 4)] |= row << static_cast<unsigned>(line % 4 * kCells);
    }
}

/// The opaque quads of a model, seen from each side.
struct OpaqueCover {
    std::array<FaceMask, 6> onWall{};   ///< Those that lie in the cell's wall and face out of it.
    std::array<FaceMask, 6> anywhere{}; ///< All that face that way.

    explicit OpaqueCover(const BakedModel& model) {
        for (const BakedQuad& quad : model.allQuads()) {
            if (const auto rectangle = quad.layer == RenderLayer::Solid ? asRectangle(quad) : std::nullopt) {
                const Axis axis = axisOf(quad.direction);
                const float wall = isPositive(quad.direction) ? 1.0F : 0.0F;
                markCovered(anywhere[indexOf(quad.direction)], *rectangle, axis);
                if (std::abs(rectangle->min[indexOf(axis)] - wall) < 20 * kFlatness) {
                    markCovered(onWall[indexOf(quad.direction)], *rectangle, axis);
                }
            }
        }
    }

    template <class Operation>
    void combine(const OpaqueCover& other, Operation operation) {
        for (std::size_t side = 0; side < onWall.size(); ++side) {
            for (std::size_t word = 0; word < onWall[side].bits.size(); ++word) {
                onWall[side].bits[word] = operation(onWall[side].bits[word], other.onWall[side].bits[word]);
                anywhere[side].bits[word] =
                    operation(anywhere[side].bits[word], other.anywhere[side].bits[word]);
            }
        }
    }
};

/// Takes the largest box that grows from the lowest run of cells in one column out of the grid.
Box takeBox(CellGrid& grid, int x, int z) {
    const int y = std::countr_zero(grid[z][x]);
    const int top = y + std::countr_one(grid[z][x] >> static_cast<unsigned>(y));
    const std::uint32_t run = bitRun(y, top);
    const auto holdsRun = [&](std::uint32_t column) { return (column & run) == run; };
    const auto right =
        static_cast<int>(std::find_if_not(grid[z].begin() + x, grid[z].end(), holdsRun) - grid[z].begin());
    int back = z;
    for (; back < kCells && std::all_of(grid[back].begin() + x, grid[back].begin() + right, holdsRun);
         ++back) {
        std::for_each(grid[back].begin() + x, grid[back].begin() + right,
                      [&](std::uint32_t& column) { column &= ~run; });
    }
    return {glm::vec3(x, y, z) / float{kCells}, glm::vec3(right, top, back) / float{kCells}};
}

/// What lies under an upward quad, down to a downward one or the floor.
std::vector<Box> enclosedBoxes(const BakedModel& model) {
    CellGrid tops{};
    CellGrid bottoms{};
    for (const BakedQuad& quad : model.allQuads()) {
        if (const auto rectangle = axisOf(quad.direction) == Axis::Y ? asRectangle(quad) : std::nullopt) {
            const glm::ivec3 first = nearestCell(rectangle->min);
            const glm::ivec3 end = nearestCell(rectangle->max);
            CellGrid& faces = quad.direction == Direction::Up ? tops : bottoms;
            for (int z = first.z; z < end.z; ++z) {
                for (int x = first.x; x < end.x; ++x) {
                    faces[z][x] |= bitRun(first.y, first.y + 1);
                }
            }
        }
    }
    CellGrid solid{};
    for (int z = 0; z < kCells; ++z) {
        for (int x = 0; x < kCells; ++x) {
            for (std::uint32_t left = tops[z][x] & ~bottoms[z][x]; left != 0; left &= left - 1) {
                const int top = std::countr_zero(left);
                const std::uint32_t below = (bottoms[z][x] & ~tops[z][x] & bitRun(0, top)) | 1U;
                solid[z][x] |= bitRun(static_cast<int>(std::bit_width(below)) - 1, top);
            }
        }
    }
    std::vector<Box> boxes;
    for (int z = 0; z < kCells; ++z) {
        for (int x = 0; x < kCells; ++x) {
            while (solid[z][x] != 0) {
                boxes.push_back(takeBox(solid, x, z));
            }
        }
    }
    return boxes;
}

void addVolumes(BlockShape& shape, const BakedModel& model) {
    const std::vector<Box> boxes = model.boxes ? *model.boxes : enclosedBoxes(model);
    shape.boxes.insert(shape.boxes.end(), boxes.begin(), boxes.end());
}

void addBounds(BlockShape& shape, const BakedModel& model) {
    for (const BakedQuad& quad : model.allQuads()) {
        for (const Vertex& corner : quad.corners()) {
            shape.bounds.include(corner.position);
        }
    }
}

void finishShape(BlockShape& shape, const OpaqueCover& cover) {
    for (const Direction side : kDirections) {
        // A wall is seen through from behind, so it hides a neighbour only where something else faces inward.
        FaceMask& mask = shape.occlusion[indexOf(side)];
        for (std::size_t word = 0; word < mask.bits.size(); ++word) {
            mask.bits[word] =
                cover.onWall[indexOf(side)].bits[word] & cover.anywhere[indexOf(opposite(side))].bits[word];
        }
    }
    shape.opaqueCube = std::all_of(shape.occlusion.begin(), shape.occlusion.end(),
                                   [](const FaceMask& mask) { return mask.full(); });
    shape.fullCube = shape.opaqueCube || fillsCell(shape.boxes);
    shape.darkensCorners = shape.opaqueCube;
    if (shape.fullCube && !shape.opaqueCube) {
        shape.occlusion = {}; // Through its clear sides, the others are seen from behind.
    }
}

} // namespace

bool fillsCell(std::span<const Box> boxes) {
    CellGrid grid{};
    for (const Box& box : boxes) {
        const glm::ivec3 first = nearestCell(box.min);
        const glm::ivec3 end = nearestCell(box.max);
        for (int z = first.z; z < end.z; ++z) {
            for (int x = first.x; x < end.x; ++x) {
                grid[z][x] |= bitRun(first.y, end.y);
            }
        }
    }
    return std::all_of(grid.begin(), grid.end(), [](const auto& row) {
        return std::count(row.begin(), row.end(), bitRun(0, kCells)) == kCells;
    });
}

BlockShape BlockShape::of(const BakedModel& model) {
    BlockShape shape;
    addVolumes(shape, model);
    addBounds(shape, model);
    finishShape(shape, OpaqueCover(model));
    return shape;
}

BlockShape shapeOfParts(std::span<const BakedBlock::Part> parts, std::size_t occluding) {
    BlockShape shape;
    OpaqueCover cover{BakedModel()};
    for (const BakedBlock::Part& part : parts) {
        addVolumes(shape, *part.variants.front().model);
        for (const BakedBlock::Variant& variant : part.variants) {
            addBounds(shape, *variant.model);
        }
    }
    for (const BakedBlock::Part& part : parts.first(occluding)) {
        OpaqueCover common(*part.variants.front().model);
        for (const BakedBlock::Variant& variant : std::span(part.variants).subspan(1)) {
            common.combine(OpaqueCover(*variant.model), std::bit_and());
        }
        cover.combine(common, std::bit_or());
    }
    finishShape(shape, cover);
    return shape;
}

} // namespace bakestone
