#include "terrain/prepared_model.hpp"
#include "terrain/terrain_impl.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace bakestone {
namespace {

/// The union of some boxes, as the filled cells of the grid that their own planes make.
class BoxUnion {
public:
    /// False if there are too many planes, as there are in a rounded model.
    [[nodiscard]] bool build(std::span<const Box> boxes) {
        for (const Box& box : boxes) {
            for (int axis = 0; axis < 3; ++axis) {
                if (!addPlane(axis, box.min[axis]) || !addPlane(axis, box.max[axis])) {
                    return false;
                }
            }
        }
        for (const Box& box : boxes) {
            const glm::ivec3 first = planesAt(box.min);
            forEachIn({first, planesAt(box.max) - 1},
                      [&](const glm::ivec3& cell) { filled_[cell.z + 1][cell.y + 1] |= 1U << (cell.x + 1); });
        }
        return true;
    }

    /// Calls `visit(from, to)` for each straight crease of the surface.
    template <class Visit>
    void forEachEdge(Visit&& visit) const {
        for (int axis = 0; axis < 3; ++axis) {
            BlockBox starts{glm::ivec3(0), counts_ - 1};
            starts.max[axis] = 0;
            forEachIn(starts, [&](glm::ivec3 point) {
                glm::ivec3 from = point;
                for (; point[axis] < counts_[axis]; ++point[axis]) {
                    if (!isCrease(point, axis)) {
                        if (from != point) {
                            visit(pointAt(from), pointAt(point));
                        }
                        from[axis] = point[axis] + 1;
                    }
                }
            });
        }
    }

private:
    static constexpr int kMostPlanes = 24;
    static constexpr float kSamePlane = 1e-3F;

    [[nodiscard]] int planeAt(int axis, float value) const {
        const float* planes = planes_[axis].data();
        return static_cast<int>(std::lower_bound(planes, planes + counts_[axis], value - kSamePlane) -
                                planes);
    }

    [[nodiscard]] glm::ivec3 planesAt(const glm::vec3& point) const {
        return {planeAt(0, point.x), planeAt(1, point.y), planeAt(2, point.z)};
    }

    [[nodiscard]] glm::vec3 pointAt(const glm::ivec3& planes) const {
        return {planes_[0][planes.x], planes_[1][planes.y], planes_[2][planes.z]};
    }

    bool addPlane(int axis, float value) {
        float* planes = planes_[axis].data();
        const int place = planeAt(axis, value);
        if (place < counts_[axis] && planes[place] <= value + kSamePlane) {
            return true;
        }
        if (counts_[axis] == kMostPlanes) {
            return false;
        }
        std::copy_backward(planes + place, planes + counts_[axis], planes + counts_[axis] + 1);
        planes[place] = value;
        ++counts_[axis];
        return true;
    }

    [[nodiscard]] bool isFilled(const glm::ivec3& cell) const {
        return (filled_[cell.z + 1][cell.y + 1] >> (cell.x + 1) & 1U) != 0;
    }

    /// Whether the surface bends along the line from `point` to the next plane of `axis`.
    [[nodiscard]] bool isCrease(const glm::ivec3& point, int axis) const {
        glm::ivec3 u(0);
        glm::ivec3 v(0);
        u[(axis + 1) % 3] = 1;
        v[(axis + 2) % 3] = 1;
        const bool a = isFilled(point);
        const bool b = isFilled(point - u);
        const bool c = isFilled(point - v);
        const bool d = isFilled(point - u - v);
        return (a != b || c != d) && (a != c || b != d);
    }

    std::array<std::array<float, kMostPlanes>, 3> planes_{};
    glm::ivec3 counts_{0};
    std::array<std::array<std::uint32_t, kMostPlanes + 1>, kMostPlanes + 1>
        filled_{}; ///< With a margin of one.
};

glm::mat4 poseOfBlock(const DrawList& list, const BakedBlock& block, const BlockPos& position) {
    return glm::translate(glm::mat4(1.0F), list.relative(glm::dvec3(position)) + block.offsetAt(position));
}

} // namespace

void Terrain::addSelectionOutline(DrawList& list, const BlockPos& position, Color color) const {
    const BakedBlock& block = *impl_->grid->entryAt(position).block;
    const BlockShape& shape = block.shape;
    if (shape.bounds.empty()) {
        return;
    }
    // A little larger than the block, so that its faces do not hide the lines.
    glm::mat4 pose = glm::translate(poseOfBlock(list, block, position), shape.bounds.center());
    pose = glm::translate(glm::scale(pose, glm::vec3(1.006F)), -shape.bounds.center());

    BoxUnion solid;
    bool drawn = false;
    if (solid.build(shape.boxes)) {
        solid.forEachEdge([&](const glm::vec3& from, const glm::vec3& to) {
            list.addLine(pose * glm::vec4(from, 1.0F), pose * glm::vec4(to, 1.0F), color);
            drawn = true;
        });
    }
    if (!drawn) {
        list.addOutline(shape.bounds, color, pose);
    }
}

void Terrain::addBreakingOverlay(DrawList& list, const BlockPos& position, float progress) const {
    const BakedBlock& block = *impl_->grid->entryAt(position).block;
    const auto stages = static_cast<float>(impl_->breakingStages.size());
    const float stage = progress > 0.0F ? std::min(progress * stages, stages - 1.0F) : 0.0F;
    const Material cracks{.texture = impl_->breakingStages[static_cast<std::size_t>(stage)],
                          .wrap = Wrap::Repeat,
                          .blend = Blend::Multiply,
                          .depth = Depth::Test,
                          .decal = true,
                          .lighting = Lighting::Unlit};
    const glm::mat4 pose = poseOfBlock(list, block, position);
    for (std::size_t part = 0; part < block.parts.size(); ++part) {
        for (const BakedQuad& quad : block.modelAt(part, position).allQuads()) {
            const FaceAxes axes = faceAxesOf(quad.direction);
            std::array<Vertex, 4> corners = quad.corners();
            for (Vertex& corner : corners) {
                corner.uv = {corner.position[axes.u], 1.0F - corner.position[axes.v]};
                corner.color = kWhite;
            }
            list.addQuad(packQuad(corners), cracks, pose);
        }
    }
}

} // namespace bakestone
