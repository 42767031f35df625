#include "block/item/item_mesh.hpp"

#include "block/assets_data.hpp"

#include <bakestone/block/face_bakery.hpp>

#include <glm/geometric.hpp>

#include <algorithm>

namespace bakestone {
namespace {

BakedQuad tintedAndMoved(BakedQuad quad, std::span<const Color> tints, const glm::mat4& transformation) {
    const auto index = static_cast<std::size_t>(quad.tintIndex);
    const Color tint = quad.tintIndex >= 0 && index < tints.size() ? tints[index] : kWhite;
    std::array<Vertex, 4> corners = quad.corners();
    for (Vertex& corner : corners) {
        corner.color = corner.color * tint;
        corner.position = transformation * glm::vec4(corner.position, 1.0F);
    }
    const glm::vec3 normal = faceNormal(corners);
    for (Vertex& corner : corners) {
        corner.normal = packNormal(normal);
    }
    quad.vertices = packQuad(corners);
    quad.direction = nearestDirection(normal);
    return quad;
}

/// With UVs that run from 0 to 1 across its sprite, drawn in a hair as the atlas's are.
QuadVertices offTheAtlas(const BakedQuad& quad, const Atlas& atlas) {
    const std::array<glm::vec2, 4> uvs = FaceBakery::localUvs(quad, atlas.sprite(quad.sprite));
    std::array<Vertex, 4> corners = quad.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i].uv = glm::mix(uvs[i], uvs[(i + 2) % 4], 0.001F) / 16.0F;
    }
    return packQuad(corners);
}

/// A mesh is drawn in one order from every side. Shells inside shells, as in a slime block, blend rightly
/// when the faces nearest the centre come first; layers in one plane keep their order.
void sortInsideOut(std::vector<MeshQuad>& quads) {
    std::ranges::stable_sort(quads, {}, [](const MeshQuad& quad) {
        const Vertex corner = unpackQuad(quad.vertices)[0];
        return glm::dot(unpackNormal(corner.normal), corner.position - 0.5F);
    });
}

} // namespace

ItemMesh makeItemMesh(const Assets& assets, std::span<const BakedQuad> quads, std::span<const Color> tints,
                      const glm::mat4& transformation, const ItemPicture& picture) {
    ItemMesh result{.ownTexture = static_cast<bool>(picture.texture)};
    const AssetsData& data = AssetsData::of(assets);
    if (Result<MemoryCharge> charge = data.budget.chargePiece(
            quads.size() * (sizeof(BakedQuad) + sizeof(MeshQuad)), "meshing more items")) {
        result.charge = std::move(*charge);
    } else {
        data.diagnostics.add(charge.error());
        quads = data.baker->placeholder()->allQuads();
    }
    std::vector<MeshQuad> meshQuads;
    result.quads.reserve(quads.size());
    meshQuads.reserve(quads.size());
    RenderLayer layer = RenderLayer::Cutout; // Solid items join the cutout ones, to be batched with them.
    for (const BakedQuad& quad : quads) {
        result.quads.push_back(tintedAndMoved(quad, tints, transformation));
        const BakedQuad& made = result.quads.back();
        meshQuads.push_back({result.ownTexture ? offTheAtlas(made, assets.atlas()) : made.vertices});
        layer = std::max(layer, quad.layer);
    }
    if (result.ownTexture) {
        layer = picture.translucent ? RenderLayer::Translucent : RenderLayer::Cutout;
    }
    result.material = assets.material(layer);
    result.material.texture = result.ownTexture ? picture.texture : result.material.texture;
    result.material.depth = Depth::TestAndWrite;
    if (layer == RenderLayer::Translucent) {
        sortInsideOut(meshQuads);
    }
    result.mesh = Mesh(std::move(meshQuads));
    return result;
}

glm::mat4 displayMatrix(const UnbakedModel& model, ItemDisplayContext display) {
    const ItemTransform& transform = model.display[static_cast<std::size_t>(display)];
    const bool leftHand = display == ItemDisplayContext::ThirdPersonLeftHand ||
                          display == ItemDisplayContext::FirstPersonLeftHand;
    const float side = leftHand ? -1.0F : 1.0F;
    PoseStack poses;
    poses.translate(transform.translation * glm::vec3(side, 1.0F, 1.0F));
    poses.rotateX(glm::radians(transform.rotation.x));
    poses.rotateY(glm::radians(transform.rotation.y * side));
    poses.rotateZ(glm::radians(transform.rotation.z * side));
    poses.scale(transform.scale);
    poses.translate(glm::vec3(-0.5F));
    return poses.pose();
}

Material glintMaterial(const Assets& assets, const Texture& under) {
    constexpr float kPixelsPerRepeat = 128.0F;
    const std::array<ResourceId, 2> pictures = {"misc/enchanted_glint_item", "misc/enchanted_item_glint"};
    Material glint;
    glint.texture = assets.texture(pictures);
    glint.filter = Filter::Linear;
    glint.wrap = Wrap::Repeat;
    glint.blend = Blend::Glint;
    glint.depth = Depth::Equal;
    glint.lighting = Lighting::Unlit;
    glint.uvMotion = {.scale = glm::vec2(under.image().size()) / kPixelsPerRepeat,
                      .radians = glm::radians(10.0F),
                      .perSecond = {-4.0F / 110.0F, 4.0F / 30.0F}};
    return glint;
}

} // namespace bakestone
