#include "block/chisel/bit_surface.hpp"

#include <bakestone/pack/atlas.hpp>

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace bakestone {
namespace {

constexpr float kFlat = 1e-4F;
/// Artists lift an overlay a little off its base to keep the two from flickering.
constexpr float kOverlayGap = 1.0F / 32.0F;

/// By side, whether each of its corners is at the far end of `across` and of `along`, in the game's order.
constexpr std::array<std::array<std::array<bool, 2>, 4>, 6> kCornerEnds = {{
    {{{false, true}, {false, false}, {true, false}, {true, true}}},
    {{{false, false}, {false, true}, {true, true}, {true, false}}},
    {{{true, true}, {true, false}, {false, false}, {false, true}}},
    {{{false, true}, {false, false}, {true, false}, {true, true}}},
    {{{false, true}, {false, false}, {true, false}, {true, true}}},
    {{{true, true}, {true, false}, {false, false}, {false, true}}},
}};

/// A quad of the source block that lies flat and looks towards the side.
struct SideFace {
    const BakedQuad* quad = nullptr;
    Box bounds;
    float area = 0.0F;
};

std::vector<const BakedModel*> modelsOf(const BakedBlock& block, const std::optional<BlockPos>& position) {
    std::vector<const BakedModel*> models;
    models.reserve(block.parts.size());
    for (std::size_t part = 0; part < block.parts.size(); ++part) {
        models.push_back(position ? &block.modelAt(part, *position)
                                  : block.parts[part].variants.front().model.get());
    }
    return models;
}

std::vector<SideFace> facesTowards(std::span<const BakedModel* const> models, Direction side) {
    const auto [across, along] = axesOf(side);
    std::vector<SideFace> faces;
    for (const BakedModel* model : models) {
        for (const BakedQuad& quad : model->allQuads()) {
            if (quad.direction != side) {
                continue;
            }
            Box bounds;
            for (const Vertex& corner : quad.corners()) {
                bounds.include(corner.position);
            }
            const glm::vec3 size = bounds.size();
            if (size[indexOf(axisOf(side))] < kFlat && size[across] * size[along] > kFlat) {
                faces.push_back({&quad, bounds, size[across] * size[along]});
            }
        }
    }
    return faces;
}

bool liesOn(const SideFace& face, const SideFace& base) {
    const glm::vec3 gap =
        glm::max(glm::abs(face.bounds.min - base.bounds.min), glm::abs(face.bounds.max - base.bounds.max));
    return std::max({gap.x, gap.y, gap.z}) < kOverlayGap;
}

bool showsWholeSprite(const SurfaceLayer& layer, const Sprite& sprite) {
    constexpr float kTolerance = 0.1F; // Of the sprite's 16 units; baked coordinates are drawn in a little.
    const glm::vec2 first = sprite.toLocal(layer.uvOrigin);
    const glm::vec2 last = sprite.toLocal(layer.uvOrigin + layer.uvAcross + layer.uvAlong);
    const glm::vec2 error =
        glm::max(glm::abs(glm::min(first, last)), glm::abs(glm::max(first, last) - 16.0F));
    return std::max(error.x, error.y) < kTolerance;
}

/// A slab's half of a texture is continued over the rest of the side. Any other partial face is stretched.
std::optional<SurfaceLayer> spread(const SideFace& face, const Atlas& atlas) {
    const SideAxes axes = axesOf(face.quad->direction);
    const auto onSide = [&](const glm::vec3& p) { return glm::vec2(p[axes.across], p[axes.along]); };
    const std::array<Vertex, 4> corners = face.quad->corners();
    const glm::vec2 first = onSide(corners[0].position);
    const glm::mat2 edges(onSide(corners[1].position) - first, onSide(corners[3].position) - first);
    if (std::abs(glm::determinant(edges)) < kFlat) {
        return std::nullopt;
    }
    const glm::mat2 slope =
        glm::mat2(corners[1].uv - corners[0].uv, corners[3].uv - corners[0].uv) * glm::inverse(edges);

    const SurfaceLayer continued{*face.quad, corners[0].uv - slope * first, slope[0], slope[1]};
    const glm::vec2 size = onSide(face.bounds.size());
    if (size != glm::vec2(1.0F) && showsWholeSprite(continued, atlas.sprite(face.quad->sprite))) {
        return continued;
    }
    return SurfaceLayer{*face.quad, continued.uvOrigin + slope * onSide(face.bounds.min), slope[0] * size.x,
                        slope[1] * size.y};
}

/// A quad with the picture that suits a block best: a plant's particle, or a still fluid.
std::optional<BakedQuad> typicalQuad(const BakedBlock& block, const Atlas& atlas) {
    if (!block.parts.empty()) {
        const BakedModel& model = *block.parts.front().variants.front().model;
        if (const auto quads = model.allQuads(); !quads.empty()) {
            const auto same = std::ranges::find(quads, model.particle, &BakedQuad::sprite);
            return same != quads.end() ? *same : quads.front();
        }
    }
    if (block.fluid == Fluid::None) {
        return std::nullopt;
    }
    const Sprite* still = atlas.find(block.fluid == Fluid::Water ? "block/water_still" : "block/lava_still");
    return BakedQuad{
        .vertices = packQuad({}), .tintIndex = 0, .sprite = still != nullptr ? still->id : SpriteId::Missing};
}

/// The whole of that quad's picture, upright on `side`.
SurfaceLayer uprightLayer(BakedQuad quad, Direction side, const Atlas& atlas) {
    quad.direction = side;
    quad.shade = true;

    // The first corner of every side is the picture's top left.
    const Sprite& sprite = atlas.sprite(quad.sprite);
    quad.layer = std::max(quad.layer, sprite.layer);
    const auto [flipU, flipV] = kCornerEnds[indexOf(side)][0];
    const glm::vec2 start(flipU ? 15.99F : 0.01F, flipV ? 15.99F : 0.01F);
    const glm::vec2 origin = sprite.toAtlas(start);
    const glm::vec2 span = sprite.toAtlas(16.0F - start) - origin;
    return {quad, origin, {span.x, 0.0F}, {0.0F, span.y}};
}

/// Bits of a lamp glow as it does, and all face their side squarely.
void finish(SurfaceLayer& layer, const BakedBlock& block) {
    std::array<Vertex, 4> corners = layer.source.corners();
    for (Vertex& corner : corners) {
        Light light = Light::fromPacked(corner.light);
        light.block = std::max(light.block, block.emission);
        corner.light = light.packed();
        corner.normal = packNormal(offsetOf(layer.source.direction));
    }
    layer.source.vertices = packQuad(corners);
    layer.source.ambientOcclusion = layer.source.ambientOcclusion && block.emission == 0;
}

} // namespace

BakedQuad SurfaceLayer::cut(const BitRectangle& rectangle) const {
    constexpr float kBit = 1.0F / kBitsPerSide;
    const Direction side = source.direction;
    const auto [across, along] = axesOf(side);
    const float depth = static_cast<float>(rectangle.depth + (isPositive(side) ? 1 : 0)) * kBit;

    std::array<Vertex, 4> corners = source.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [farAcross, farAlong] = kCornerEnds[indexOf(side)][i];
        const float a = static_cast<float>(farAcross ? rectangle.acrossEnd : rectangle.acrossBegin) * kBit;
        const float b = static_cast<float>(farAlong ? rectangle.alongEnd : rectangle.alongBegin) * kBit;
        corners[i].position = glm::vec3(depth);
        corners[i].position[across] = a;
        corners[i].position[along] = b;
        corners[i].uv = uvOrigin + uvAcross * a + uvAlong * b;
    }
    BakedQuad quad = source;
    quad.vertices = packQuad(corners);
    return quad;
}

std::vector<SurfaceLayer> surfaceOf(const BakedBlock& block, Direction side, const Atlas& atlas,
                                    const std::optional<BlockPos>& position) {
    const std::vector<const BakedModel*> models = modelsOf(block, position);
    const std::vector<SideFace> faces = facesTowards(models, side);
    std::vector<SurfaceLayer> layers;
    const auto add = [&](std::optional<SurfaceLayer> layer) {
        if (layer) {
            finish(*layer, block);
            layers.push_back(*layer);
        }
    };
    const auto base = std::ranges::max_element(faces, {}, [&](const SideFace& face) {
        const float outwardness = glm::dot(face.bounds.min, glm::vec3(offsetOf(side)));
        return std::pair(face.area, outwardness);
    });
    for (const SideFace& face : faces) {
        if (liesOn(face, *base)) {
            add(spread(face, atlas));
        }
    }
    if (const auto quad = layers.empty() ? typicalQuad(block, atlas) : std::nullopt) {
        add(uprightLayer(*quad, side, atlas));
    }
    return layers;
}

} // namespace bakestone
