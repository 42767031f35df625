#include "terrain/prepared_model.hpp"

#include "terrain/padded_section.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

constexpr float kPlaneTolerance = 1e-4F;
/// Keeps a vertex inside `SectionVertex::kMargin`, with a block to spare for a plant's offset.
constexpr float kFurthestOverhang = 6.0F;

/// NaN gives `low`.
float confined(float value, float low, float high) {
    return value > low ? std::min(value, high) : low;
}

/// Rounds towards the middle of the quad, so that it never reaches into the next sprite.
std::uint32_t packTowards(float value, float middle) {
    const float scaled = confined(value, 0.0F, 1.0F) * 65535.0F;
    const auto below = static_cast<std::uint32_t>(scaled);
    return value < middle && static_cast<float>(below) < scaled ? below + 1 : below;
}

bool liesOnWall(const Box& bounds, Direction side) {
    const int axis = indexOf(axisOf(side));
    return isPositive(side) ? bounds.min[axis] > 1.0F - kPlaneTolerance : bounds.max[axis] < kPlaneTolerance;
}

void addFootprint(FaceMask& mask, const Box& bounds, Direction side) {
    if (!liesOnWall(bounds, side)) {
        mask.bits.fill(~std::uint64_t{0});
        return;
    }
    const auto first = [&](int axis) {
        return static_cast<int>(confined(bounds.min[axis] * 16.0F + 0.01F, 0, 16));
    };
    const auto end = [&](int axis) {
        return static_cast<int>(confined(bounds.max[axis] * 16.0F + 0.99F, 0, 16));
    };
    const FaceAxes axes = faceAxesOf(side);
    const std::uint64_t row =
        ((std::uint64_t{1} << end(axes.u)) - 1) & ~((std::uint64_t{1} << first(axes.u)) - 1);
    for (int v = first(axes.v); v < end(axes.v); ++v) {
        mask.bits[static_cast<std::size_t>(v) / 4] |= row << (v % 4 * 16);
    }
}

/// Says whether every vertex lies on a corner of the face.
bool weighCorners(PreparedQuad& quad, const std::array<Vertex, 4>& vertices) {
    const FaceAxes axes = faceAxesOf(quad.direction);
    bool onCorners = true;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const auto share = [&](int axis) {
            return static_cast<int>(std::lrint(confined(vertices[i].position[axis], 0.0F, 1.0F) * 256.0F));
        };
        const int u = share(axes.u);
        const int v = share(axes.v);
        const int both = u * v / 256;
        const std::array<int, 4> weights = {256 - u - v + both, u - both, both, v - both};
        std::copy(weights.begin(), weights.end(), quad.weights[i].begin());
        quad.corners[i] =
            static_cast<std::uint8_t>(std::max_element(weights.begin(), weights.end()) - weights.begin());
        onCorners = onCorners && weights[quad.corners[i]] == 256;
    }
    return onCorners;
}

void packVertices(PreparedQuad& quad, const std::array<Vertex, 4>& vertices, bool shade,
                  std::uint8_t emission) {
    const glm::vec2 middleUv = (vertices[0].uv + vertices[1].uv + vertices[2].uv + vertices[3].uv) / 4.0F;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Vertex& vertex = vertices[i];
        quad.positions[i] = packOffset(vertex.position);
        quad.colors[i] = bitsOf(shade ? vertex.color * shadeOf(quad.direction) : vertex.color);
        quad.uvs[i] = packTowards(vertex.uv.x, middleUv.x) | packTowards(vertex.uv.y, middleUv.y) << 16U;
        const Light floor = Light::fromPacked(vertex.light);
        quad.lightFloors[i] =
            static_cast<std::uint16_t>(std::max(floor.block, emission) << 4U | floor.sky << 12U);
        quad.glows = quad.glows || quad.lightFloors[i] != 0;
        quad.oneColor = quad.oneColor && quad.colors[i] == quad.colors[0];
    }
}

PreparedQuad prepareQuad(const BakedQuad& baked, const std::array<Vertex, 4>& vertices, const Box& bounds,
                         std::optional<Direction> cullFace, const ModelSetting& setting) {
    PreparedQuad quad{.flags = flagBits(setting.surfaceTag, baked.direction, false),
                      .tintIndex = baked.tintIndex,
                      .direction = baked.direction};
    packVertices(quad, vertices, baked.shade, setting.emission);

    const glm::vec3 normal = faceNormal(vertices);
    const bool flat = bounds.size()[indexOf(axisOf(baked.direction))] < kPlaneTolerance;
    const bool square = flat && glm::dot(normal, glm::vec3(offsetOf(baked.direction))) > 0.9999F;
    quad.run = runOf(baked.layer, square ? indexOf(baked.direction) : kAnyFacing);
    const float outward = glm::dot(normal, (vertices[0].position + vertices[2].position) / 2.0F - 0.5F);
    quad.depth = static_cast<CellDepth>(
        confined(outward * 240.0F + kCentreDepth + 0.5F, kInnerSkinDepth + 1, kOuterSkinDepth));

    quad.flush = flat && (setting.fullCube || liesOnWall(bounds, baked.direction));
    if (cullFace || quad.flush) {
        quad.lightStep =
            static_cast<std::int16_t>(PaddedSection::kSteps[indexOf(cullFace.value_or(baked.direction))]);
    }
    if (setting.smooth && baked.ambientOcclusion) {
        quad.lighting =
            weighCorners(quad, vertices) ? PreparedQuad::Lighting::Corners : PreparedQuad::Lighting::Blended;
    }
    return quad;
}

} // namespace

PreparedModel::PreparedModel(const BakedModel& model, const ModelSetting& setting) {
    quads.reserve(model.allQuads().size());
    for (std::size_t list = 0; list <= kUnculled; ++list) {
        const std::optional<Direction> cullFace =
            list < kUnculled ? std::optional(kDirections[list]) : std::nullopt;
        for (const BakedQuad& baked : model.quads(cullFace)) {
            std::array<Vertex, 4> vertices = baked.corners();
            Box bounds;
            for (Vertex& vertex : vertices) {
                for (int axis = 0; axis < 3; ++axis) {
                    float& coordinate = vertex.position[axis];
                    coordinate = confined(coordinate, -kFurthestOverhang, 1.0F + kFurthestOverhang);
                    overhang = std::max({overhang, -coordinate, coordinate - 1.0F});
                }
                bounds.include(vertex.position);
            }
            quads.push_back(prepareQuad(baked, vertices, bounds, cullFace, setting));
            if (cullFace) {
                addFootprint(footprints[list], bounds, *cullFace);
            }
            lists |= 1U << list;
        }
        listStarts[list + 1] = static_cast<std::uint32_t>(quads.size());
    }
}

} // namespace bakestone
