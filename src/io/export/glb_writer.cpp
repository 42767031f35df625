#include <bakestone/io/glb_writer.hpp>

#include "core/files.hpp"
#include "core/maths.hpp"
#include "core/quad_poser.hpp"
#include "entity/mob_maths.hpp"
#include "io/export/gltf_document.hpp"
#include "terrain/grid_maths.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/entity/posed_mob.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <map>

namespace bakestone {
namespace {

using NodeId = GltfDocument::NodeId;
using GltfQuads = std::vector<GltfDocument::Quad>;

constexpr float kDecalGap = 1.0F / 2048.0F; // in blocks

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

/// Whether they are equal but for rounding.
bool nearlyEqual(const glm::mat4& a, const glm::mat4& b) {
    const glm::mat4 gap = a - b;
    return glm::length(gap[0]) + glm::length(gap[1]) + glm::length(gap[2]) + glm::length(gap[3]) < 1e-3F;
}

/// Hangs the contents of one list on a node, or on the bones under it.
class ListExporter {
public:
    ListExporter(GltfDocument& document, const DrawList& list, NodeId top)
        : document_(document), list_(list), top_{.id = top} {}

    void addBones(const PosedMob& mob);
    void addContents();

private:
    struct Node {
        NodeId id{};
        glm::mat4 drawnAt{1.0F};
        glm::mat4 fromList{1.0F}; ///< Rigid. Whatever else `drawnAt` does goes into the vertices.
    };

    [[nodiscard]] const Node& nodeMoving(const Mesh& mesh, std::size_t part, const glm::mat4& matrix) const;
    void addEntries(const Batch& batch, std::size_t first, std::size_t count);
    void addInstance(const Batch& batch, std::size_t instance, std::map<NodeId, GltfQuads>& quads) const;

    GltfDocument& document_;
    const DrawList& list_;
    Node top_;
    std::vector<Node> bones_;
    std::span<const PartMesh> body_;
    float decalLift_ = 0.0F;
};

void ListExporter::addBones(const PosedMob& mob) {
    body_ = mob.model.rig().meshes();
    for (const Bone& bone : mob.model.rig().skeleton().bones()) {
        glm::dmat4 inList = mob.worldMatrix(static_cast<BoneId>(bones_.size()));
        inList[3] -= glm::dvec4(list_.origin(), 0.0);
        const glm::mat4 drawnAt = isFinite(glm::mat4(inList)) ? glm::mat4(inList) : glm::mat4(1.0F);
        const glm::mat4 rigid = rigidPartOf(drawnAt);
        const Node& parent = bone.parent == kNoBone ? top_ : bones_[indexOf(bone.parent)];
        const glm::mat4 local = parent.fromList * rigid;
        const NodeId id =
            document_.addNode(parent.id, bone.name, {glm::vec3(local[3]), glm::quat_cast(local)});
        bones_.push_back({id, drawnAt, glm::inverse(rigid)});
    }
}

/// The body's meshes name their bones. Armour and other layers are known by their matrices.
const ListExporter::Node& ListExporter::nodeMoving(const Mesh& mesh, std::size_t part,
                                                   const glm::mat4& matrix) const {
    for (const PartMesh& own : body_) {
        if (own.mesh == mesh) {
            return bones_[indexOf(own.bones[part])];
        }
    }
    // Of bones that coincide, the last is the innermost: a limb, and not the group around it.
    const auto found = std::find_if(bones_.rbegin(), bones_.rend(), [&matrix](const Node& bone) {
        return nearlyEqual(bone.drawnAt, matrix);
    });
    return found != bones_.rend() ? *found : top_;
}

void ListExporter::addInstance(const Batch& batch, std::size_t instance,
                               std::map<NodeId, GltfQuads>& quads) const {
    const std::size_t parts = batch.mesh.partCount();
    std::vector<const Node*> nodes(parts);
    for (const MeshQuad& quad : batch.mesh.quads()) {
        if (const PartMatrix& drawnAt = batch.matrices[instance * parts + quad.part]; !drawnAt.isHidden()) {
            const glm::mat4 matrix = drawnAt.toMat4();
            const Node*& node = nodes[quad.part];
            node = node != nullptr ? node : &nodeMoving(batch.mesh, quad.part, matrix);
            const QuadPoser toNode(node->fromList * matrix, batch.instances[instance]);
            quads[node->id].push_back(unpackQuad(toNode(quad.vertices)));
        }
    }
}

/// glTF has no depth offset, so a decal is lifted off its surface.
void addStill(const PlacedStill& still, const Material& material, GltfQuads& quads) {
    constexpr float kLift = 1.0F / 512.0F;
    const float lift = material.decal ? kLift : 0.0F;
    for (const QuadVertices& quad : still.mesh.quads()) {
        std::array<Vertex, 4>& corners = quads.emplace_back(unpackQuad(quad));
        const glm::vec3 shift = still.origin + faceNormal(corners) * lift;
        for (Vertex& corner : corners) {
            corner.position += shift;
        }
    }
}

void ListExporter::addEntries(const Batch& batch, std::size_t first, std::size_t count) {
    std::map<NodeId, GltfQuads> quads;
    for (std::size_t entry = first; entry < first + count; ++entry) {
        if (batch.kind == Batch::Kind::Instances) {
            addInstance(batch, entry, quads);
        } else if (batch.kind == Batch::Kind::Stills) {
            addStill(batch.stills[entry], batch.material, quads[top_.id]);
        } else if (batch.kind == Batch::Kind::Quads) {
            // glTF has no draw order, so the pieces of a flat character are stacked a little apart.
            const bool stacked = batch.material.decal && !bones_.empty();
            decalLift_ += stacked ? kDecalGap : 0.0F;
            for (Vertex& corner : quads[top_.id].emplace_back(unpackQuad(batch.quads[entry]))) {
                corner.position += unpackNormal(corner.normal) * (stacked ? decalLift_ : 0.0F);
            }
        }
    }
    for (const auto& [node, ofNode] : quads) {
        document_.addQuads(node, batch.material, ofNode);
    }
}

void ListExporter::addContents() {
    for (const Batch& batch : list_.batches()) {
        if (!batch.material.isBlended() && batch.material.depth != Depth::Mask) {
            addEntries(batch, 0, batch.size());
        }
    }
    for (const OrderedGroup& group : list_.groups()) {
        for (const BatchRange& range : list_.rangesOf(group)) {
            if (const Batch& batch = list_.batches()[range.batch]; batch.material.blend != Blend::Glint) {
                addEntries(batch, range.first, range.count);
            }
        }
    }
}

} // namespace

struct GlbWriter::Impl {
    glm::dvec3 origin;
    GltfDocument document;

    ListExporter exporterOf(const DrawList& list, std::string name) {
        const NodeTransform place{.translation = glm::vec3(list.origin() - origin)};
        return {document, list, document.addNode(GltfDocument::kRoot, std::move(name), place)};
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
    if (!list.batches().empty()) {
        impl_->exporterOf(list, "model").addContents();
    }
}

void GlbWriter::addMob(const DrawList& list, const PosedMob& mob) {
    ListExporter exporter = impl_->exporterOf(list, "mob");
    exporter.addBones(mob);
    exporter.addContents();
}

Result<std::vector<std::byte>> GlbWriter::encode() const {
    return impl_->document.encode();
}

Result<void> GlbWriter::write(const std::filesystem::path& path) const {
    const Result<std::vector<std::byte>> bytes = encode();
    return bytes ? writeFile(path, *bytes) : fail(displayName(path), bytes.error().message);
}

} // namespace bakestone
