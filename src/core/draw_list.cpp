#include <bakestone/core/draw_list.hpp>

#include "core/batch_table.hpp"
#include "core/prefetch.hpp"
#include "core/quad_poser.hpp"
#include "core/safely_finite.hpp"

#include <bakestone/core/precondition.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace bakestone {
namespace {

void includeEntries(Box& box, std::span<const QuadVertices> quads) {
    for (const QuadVertices& quad : quads) {
        for (const Vertex& corner : unpackQuad(quad)) {
            box.include(corner.position);
        }
    }
}

void includeEntries(Box& box, std::span<const Billboard> billboards) {
    for (const Billboard& billboard : billboards) {
        const float reach = glm::length(billboard.size) / 2.0F;
        box.include(Box{billboard.center - reach, billboard.center + reach});
    }
}

void includeEntries(Box& box, std::span<const Segment> segments) {
    for (const Segment& segment : segments) {
        box.include(segment.from.position);
        box.include(segment.to.position);
    }
}

template <class Entry>
glm::vec3 centerOfLast(const std::vector<Entry>& entries, std::size_t count) {
    Box box;
    includeEntries(box, std::span(entries).last(count));
    return box.center();
}

/// Visits the runs that are left when the entries that are not safely finite are taken out: nearly always
/// just one.
template <class Entry, class Visit>
void forEachTameRun(std::span<const Entry> entries, Visit visit) {
    while (!entries.empty()) {
        const auto end =
            std::ranges::find_if_not(entries, [](const Entry& entry) { return isSafelyFinite(entry); });
        visit(std::span(entries.begin(), end));
        entries = {end == entries.end() ? end : end + 1, entries.end()};
    }
}

glm::vec3 centerOfParts(const Mesh& mesh, std::span<const PartMatrix> matrices) {
    Box box;
    for (std::size_t part = 0; part < matrices.size(); ++part) {
        if (!mesh.partBounds()[part].empty() && !matrices[part].isHidden()) {
            box.include(matrices[part].transformPoint(mesh.partBounds()[part].center()));
        }
    }
    return box.center();
}

} // namespace

std::size_t Batch::size() const {
    return quads.size() + instances.size() + billboards.size() + segments.size() + stills.size();
}

struct DrawList::Impl {
    glm::dvec3 origin{0.0};
    LayerMask layers = kDefaultLayer;
    BatchTable batches;
    std::vector<OrderedGroup> groups;
    std::vector<BatchRange> ranges;
    std::vector<PointLight> lights;
    int openGroups = 0;

    /// Adds `count` entries to their batch with `append` and, if they are blended, gives them a place in the
    /// order. `center` is asked only when no group is open.
    template <class Append, class Center>
    void add(Batch::Kind kind, const Mesh& mesh, const Material& material, std::size_t count, Append append,
             Center center) {
        if (count == 0) {
            return;
        }
        const std::uint32_t index = batches.indexFor(kind, mesh, material, layers);
        Batch& batch = batches[index];
        append(batch);
        if (material.isBlended()) {
            if (openGroups == 0) {
                startGroup(center(batch));
            }
            extendGroup(
                {index, static_cast<std::uint32_t>(batch.size() - count), static_cast<std::uint32_t>(count)});
        }
    }

    void startGroup(const glm::vec3& center) {
        groups.push_back({center, static_cast<std::uint32_t>(ranges.size()), 0});
    }

    void extendGroup(const BatchRange& range) {
        OrderedGroup& group = groups.back();
        if (group.rangeCount > 0 && ranges.back().batch == range.batch) {
            ranges.back().count += range.count;
        } else {
            ranges.push_back(range);
            ++group.rangeCount;
        }
    }
};

DrawList::DrawList(const glm::dvec3& origin) : impl_(std::make_unique<Impl>()) {
    impl_->origin = origin;
}

DrawList::DrawList(DrawList&&) noexcept = default;
DrawList& DrawList::operator=(DrawList&&) noexcept = default;
DrawList::~DrawList() = default;

void DrawList::clear(const glm::dvec3& origin) {
    detail::precondition(impl_->openGroups == 0, "beginGroup without endGroup");
    impl_->origin = origin;
    impl_->layers = kDefaultLayer;
    impl_->batches.clear();
    impl_->groups.clear();
    impl_->ranges.clear();
    impl_->lights.clear();
}

const glm::dvec3& DrawList::origin() const {
    return impl_->origin;
}

void DrawList::setLayers(LayerMask layers) {
    impl_->layers = layers;
}

LayerMask DrawList::layers() const {
    return impl_->layers;
}

void DrawList::addQuads(std::span<const BakedQuad> quads, const Material& material, const glm::mat4& pose,
                        const Shading& shading) {
    if (!isSafelyFinite(pose)) {
        return;
    }
    const QuadPoser posed(pose, shading);
    forEachTameRun(quads, [&](std::span<const BakedQuad> run) {
        const auto append = [&](Batch& batch) {
            for (const BakedQuad& quad : run) {
                batch.quads.push_back(posed(quad.vertices));
            }
        };
        impl_->add(Batch::Kind::Quads, {}, material, run.size(), append,
                   [&](const Batch& batch) { return centerOfLast(batch.quads, run.size()); });
    });
}

void DrawList::addQuad(const QuadVertices& quad, const Material& material, const glm::mat4& pose,
                       const Shading& shading) {
    const BakedQuad baked{.vertices = quad};
    addQuads({&baked, 1}, material, pose, shading);
}

void DrawList::addInstance(const Mesh& mesh, const Material& material, std::span<const PartMatrix> matrices,
                           const Shading& shading) {
    detail::precondition(matrices.size() == mesh.partCount(), "an instance needs one matrix for each part");
    const auto append = [&](Batch& batch) {
        batch.instances.push_back(shading);
        batch.matrices.insert(batch.matrices.end(), matrices.begin(), matrices.end());
        if (batch.matrices.capacity() - batch.matrices.size() >= matrices.size()) {
            // Where the next instance will go.
            prefetch(
                std::as_bytes(std::span(batch.matrices.data() + batch.matrices.size(), matrices.size())));
        }
        if (!allAreSafelyFinite(matrices)) [[unlikely]] {
            for (PartMatrix& matrix : std::span(batch.matrices).last(matrices.size())) {
                matrix = isSafelyFinite(matrix) ? matrix : PartMatrix::hidden();
            }
        }
    };
    impl_->add(Batch::Kind::Instances, mesh, material, 1, append, [&](const Batch& batch) {
        return centerOfParts(mesh, std::span(batch.matrices).last(matrices.size()));
    });
}

void DrawList::addInstance(const Mesh& mesh, const Material& material, const glm::mat4& pose,
                           const Shading& shading) {
    const PartMatrix matrix(pose);
    addInstance(mesh, material, std::span(&matrix, 1), shading);
}

void DrawList::addStill(const StillMesh& mesh, const Material& material) {
    const glm::vec3 at = relative(mesh.origin());
    impl_->add(
        Batch::Kind::Stills, {}, material, mesh.quads().empty() || !areSafelyFinite(at) ? 0 : 1,
        [&](Batch& batch) { batch.stills.push_back({mesh, at}); },
        [&](const Batch& /*batch*/) { return at + mesh.bounds().center(); });
}

void DrawList::addBillboards(std::span<const Billboard> billboards, const Material& material) {
    forEachTameRun(billboards, [&](std::span<const Billboard> run) {
        impl_->add(
            Batch::Kind::Billboards, {}, material, run.size(),
            [&](Batch& batch) { batch.billboards.insert(batch.billboards.end(), run.begin(), run.end()); },
            [&](const Batch& batch) { return centerOfLast(batch.billboards, run.size()); });
    });
}

void DrawList::addSegments(std::span<const Segment> segments, const Material& material) {
    forEachTameRun(segments, [&](std::span<const Segment> run) {
        impl_->add(
            Batch::Kind::Segments, {}, material, run.size(),
            [&](Batch& batch) { batch.segments.insert(batch.segments.end(), run.begin(), run.end()); },
            [&](const Batch& batch) { return centerOfLast(batch.segments, run.size()); });
    });
}

void DrawList::addLine(const glm::vec3& from, const glm::vec3& to, Color color) {
    const Segment line{{.position = from, .color = color}, {.position = to, .color = color}};
    addSegments({&line, 1}, {.blend = color.a == 255 ? Blend::Opaque : Blend::Translucent,
                             .alphaCutoff = 0.0F,
                             .cull = Cull::None,
                             .decal = true,
                             .lighting = Lighting::Unlit});
}

void DrawList::addOutline(const Box& box, Color color, const glm::mat4& pose) {
    const auto corner = [&](int index) { return glm::vec3(pose * glm::vec4(box.corner(index), 1.0F)); };
    for (int index = 0; index < 8; ++index) {
        for (const int axisBit : {1, 2, 4}) {
            if ((index & axisBit) == 0) {
                addLine(corner(index), corner(index | axisBit), color);
            }
        }
    }
}

void DrawList::addLight(const PointLight& light) {
    if (areSafelyFinite(light.position, light.radius, light.color)) {
        impl_->lights.push_back(light);
        impl_->lights.back().layers = impl_->layers;
    }
}

void DrawList::beginGroup(const glm::vec3& center) {
    if (impl_->openGroups++ == 0) {
        impl_->startGroup(center);
    }
}

void DrawList::beginScatteredGroup() {
    beginGroup(glm::vec3(0.0F));
    if (impl_->openGroups == 1) {
        impl_->groups.back().scattered = true;
    }
}

void DrawList::beginCoatingGroup() {
    beginScatteredGroup();
    if (impl_->openGroups == 1) {
        impl_->groups.back().coating = true;
    }
}

void DrawList::endGroup() {
    detail::precondition(impl_->openGroups > 0, "endGroup without beginGroup");
    if (--impl_->openGroups == 0 && impl_->groups.back().rangeCount == 0) {
        impl_->groups.pop_back();
    }
}

std::span<const Batch> DrawList::batches() const {
    return impl_->batches.inUse();
}

std::span<const OrderedGroup> DrawList::groups() const {
    return impl_->groups;
}

std::span<const BatchRange> DrawList::rangesOf(const OrderedGroup& group) const {
    return std::span(impl_->ranges).subspan(group.firstRange, group.rangeCount);
}

std::span<const PointLight> DrawList::lights() const {
    return impl_->lights;
}

std::vector<QuadVertices> DrawList::flatten(const Batch& batch) {
    std::vector<QuadVertices> quads = batch.quads;
    for (std::size_t instance = 0; instance < batch.instances.size(); ++instance) {
        std::optional<QuadPoser> posed;
        std::optional<std::uint16_t> posedPart;
        for (const MeshQuad& quad : batch.mesh.quads()) {
            const PartMatrix& matrix = batch.matrices[instance * batch.mesh.partCount() + quad.part];
            if (matrix.isHidden()) {
                continue;
            }
            if (std::exchange(posedPart, quad.part) != quad.part) {
                posed.emplace(matrix.toMat4(), batch.instances[instance]);
            }
            quads.push_back(posed.value()(quad.vertices));
        }
    }
    for (const PlacedStill& still : batch.stills) {
        for (const QuadVertices& quad : still.mesh.quads()) {
            std::array<Vertex, 4> corners = unpackQuad(quad);
            for (Vertex& corner : corners) {
                corner.position += still.origin;
            }
            quads.push_back(packQuad(corners));
        }
    }
    return quads;
}

WorldBox DrawList::bounds() const {
    Box box;
    for (const Batch& batch : batches()) {
        includeEntries(box, flatten(batch));
        includeEntries(box, batch.billboards);
        includeEntries(box, batch.segments);
    }
    return box.empty() ? WorldBox{}
                       : WorldBox{origin() + glm::dvec3(box.min), origin() + glm::dvec3(box.max)};
}

} // namespace bakestone
