#include <bakestone/io/glb_writer.hpp>

#include "core/files.hpp"
#include "core/maths.hpp"
#include "core/quad_poser.hpp"
#include "io/write/gltf_document.hpp"
#include "terrain/grid_maths.hpp"

#include <bakestone/anim/skeleton.hpp>
#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <map>

namespace bakestone {
namespace {

using NodeId = GltfDocument::NodeId;
using GltfQuads = std::vector<GltfDocument::Quad>;

/// In a fixed order, whichever worker finished first.
std::vector<const SectionMesh*> sortedMeshes(const Terrain& terrain) {
    std::vector<const SectionMesh*> meshes;
    for (const MeshSlot& slot : terrain.meshes()) {
        if (slot.mesh) {
            meshes.push_back(slot.mesh.get());
        }
    }
    std::sort(meshes.begin(), meshes.end(), [](const SectionMesh* a, const SectionMesh* b) {
        return GridOrder{}(a->position, b->position);
    });
    return meshes;
}

GltfDocument::Quad toGltfQuad(const SectionQuad& quad, const glm::vec3& offset) {
    GltfDocument::Quad corners;
    std::transform(quad.begin(), quad.end(), corners.begin(), [&offset](const SectionVertex& vertex) {
        return Vertex{.position = vertex.position() + offset, .color = vertex.color, .uv = vertex.uv()};
    });
    return corners;
}

/// The matrix without its scale, shear and mirroring.
glm::mat4 rigidPartOf(const glm::mat4& matrix) {
    const glm::vec3 z = unitOrZero(glm::cross(glm::vec3(matrix[0]), glm::vec3(matrix[1])));
    const glm::vec3 x = unitOrZero(glm::vec3(matrix[0]));
    glm::mat4 rigid(z == glm::vec3(0.0F) || x == glm::vec3(0.0F) ? glm::mat3(1.0F)
                                                                 : glm::mat3(x, glm::cross(z, x), z));
    rigid[3] = matrix[3];
    return rigid;
}

struct PlacedNode {
    NodeId id{};
    glm::mat4 toList{1.0F};            ///< Rigid. What else the bone's matrix does goes into the vertices.
    std::optional<PartMatrix> drawnAt; ///< The bone's matrix, unless it is hidden.
};

/// Where the list has a bone: a mesh with as many parts as the skeleton has bones is the mob's own.
std::optional<PartMatrix> findDrawnBone(const DrawList& list, std::size_t bone, std::size_t boneCount) {
    for (const Batch& batch : list.batches()) {
        if (!batch.instances.empty() && batch.mesh.partCount() == boneCount &&
            !batch.matrices[bone].isHidden()) {
            return batch.matrices[bone];
        }
    }
    return std::nullopt;
}

/// A node for each bone, in their order, and then `mob` itself.
std::vector<PlacedNode> addBoneNodes(GltfDocument& document, NodeId mob, const DrawList& list,
                                     std::span<const Bone> bones) {
    std::vector<PlacedNode> nodes(bones.size() + 1, {.id = mob});
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const PlacedNode& parent =
            bones[i].parent == kNoBone ? nodes.back() : nodes[indexOf(bones[i].parent)];
        PlacedNode& node = nodes[i];
        node.drawnAt = findDrawnBone(list, i, bones.size());
        node.toList =
            rigidPartOf(node.drawnAt ? node.drawnAt->toMat4() : parent.toList * bones[i].rest.matrix());
        const glm::mat4 local = glm::inverse(parent.toList) * node.toList;
        node.id = document.addNode(parent.id, bones[i].name, {glm::vec3(local[3]), glm::quat_cast(local)});
    }
    return nodes;
}

/// Armour has parts of its own, so it is known by their matrices. What follows no bone goes to the last node.
std::size_t nodeMoving(const std::vector<PlacedNode>& nodes, const Mesh& mesh, std::size_t part,
                       const PartMatrix& matrix) {
    if (mesh.partCount() == nodes.size() - 1) {
        return part;
    }
    const auto follows = [&matrix](const PlacedNode& node) {
        return node.drawnAt && node.drawnAt->rows == matrix.rows;
    };
    return static_cast<std::size_t>(std::find_if(nodes.begin(), nodes.end() - 1, follows) - nodes.begin());
}

void addBatch(GltfDocument& document, const Batch& batch, const std::vector<PlacedNode>& nodes) {
    std::map<std::size_t, GltfQuads> quadsByNode;
    for (const QuadVertices& quad : batch.quads) {
        quadsByNode[nodes.size() - 1].push_back(unpackQuad(quad));
    }
    for (std::size_t instance = 0; instance < batch.instances.size(); ++instance) {
        const std::size_t parts = batch.mesh.partCount();
        const std::span<const PartMatrix> matrices =
            std::span(batch.matrices).subspan(instance * parts, parts);
        for (const MeshQuad& quad : batch.mesh.quads()) {
            if (const PartMatrix& matrix = matrices[quad.part]; !matrix.isHidden()) {
                const std::size_t node = nodeMoving(nodes, batch.mesh, quad.part, matrix);
                const QuadPoser toNode(glm::inverse(nodes[node].toList) * matrix.toMat4(),
                                       batch.instances[instance]);
                quadsByNode[node].push_back(unpackQuad(toNode(quad.vertices)));
            }
        }
    }
    for (const auto& [node, quads] : quadsByNode) {
        document.addQuads(nodes[node].id, batch.material, quads);
    }
}

} // namespace

struct GlbWriter::Impl {
    glm::dvec3 origin;
    GltfDocument document;

    void addList(const DrawList& list, std::string name, std::span<const Bone> bones) {
        const NodeId top =
            document.addNode(GltfDocument::kRoot, std::move(name), {glm::vec3(list.origin() - origin)});
        const std::vector<PlacedNode> nodes = addBoneNodes(document, top, list, bones);
        for (const Batch& batch : list.batches()) {
            if (batch.material.blend != Blend::Glint) {
                addBatch(document, batch, nodes);
            }
        }
    }

    void addLayer(NodeId node, const Material& material, std::span<const SectionMesh* const> meshes,
                  RenderLayer layer) {
        GltfQuads quads;
        for (const SectionMesh* mesh : meshes) {
            const glm::vec3 offset(glm::dvec3(originOf(mesh->position)) - origin);
            for (const SectionQuad& quad : mesh->quadsOf(layer)) {
                quads.push_back(toGltfQuad(quad, offset));
                if (quads.size() == GltfDocument::kQuadsInPrimitive) {
                    document.addQuads(node, material, quads);
                    quads.clear();
                }
            }
        }
        document.addQuads(node, material, quads);
    }
};

GlbWriter::GlbWriter(const glm::dvec3& origin) : impl_(std::make_unique<Impl>(Impl{.origin = origin})) {}
GlbWriter::GlbWriter(GlbWriter&&) noexcept = default;
GlbWriter& GlbWriter::operator=(GlbWriter&&) noexcept = default;
GlbWriter::~GlbWriter() = default;

void GlbWriter::add(const Terrain& terrain) {
    const std::vector<const SectionMesh*> meshes = sortedMeshes(terrain);
    const NodeId top = impl_->document.addNode(GltfDocument::kRoot, "terrain");
    for (const auto& [layer, name] :
         {std::pair(RenderLayer::Solid, "solid"), std::pair(RenderLayer::Cutout, "cutout"),
          std::pair(RenderLayer::Translucent, "translucent")}) {
        const auto hasQuads = [layer](const SectionMesh* mesh) { return mesh->range(layer).count > 0; };
        if (std::any_of(meshes.begin(), meshes.end(), hasQuads)) {
            Material material = terrain.assets().material(layer);
            material.cull = Cull::Back; // the mesher makes a quad for each side that shows
            impl_->addLayer(impl_->document.addNode(top, name), material, meshes, layer);
        }
    }
}

void GlbWriter::add(const DrawList& list) {
    impl_->addList(list, "model", {});
}

void GlbWriter::addMob(const DrawList& list, const Skeleton& skeleton) {
    impl_->addList(list, "mob", skeleton.bones());
}

Result<std::vector<std::byte>> GlbWriter::encode() const {
    return impl_->document.encode();
}

Result<void> GlbWriter::write(const std::filesystem::path& path) const {
    const Result<std::vector<std::byte>> bytes = encode();
    return bytes ? writeFile(path, *bytes) : fail(displayName(path), bytes.error().message);
}

} // namespace bakestone
