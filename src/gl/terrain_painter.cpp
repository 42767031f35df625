#include "gl/terrain_painter.hpp"

#include "core/prefetch.hpp"

#include <bakestone/block/assets.hpp>

#include <algorithm>
#include <bit>
#include <limits>

namespace bakestone::gl {
namespace {

/// Lets a `HandleCache` hold a terrain's store.
struct TerrainHandle {
    const Terrain& terrain;

    [[nodiscard]] const void* identity() const { return terrain.watch().lock().get(); }
    [[nodiscard]] std::weak_ptr<const void> watch() const { return terrain.watch(); }
};

} // namespace

void TerrainPainter::beginFrame(std::optional<std::size_t> budget) {
    stores_.sweep();
    budget_ = budget;
}

void TerrainPainter::prepare(const View& view, const Terrain& terrain) {
    const bool culling = view.options.culling;
    terrain_ = &terrain;
    store_ = &stores_.get(TerrainHandle{terrain}, [&] { return SectionStore(device_, pipeline_); });
    wet_ = view.environment.reflection && view.environment.reflection->wetness > 0.0F;
    catchUp(terrain);
    if (view.inMirror) {
        prepareMirrored(view, terrain);
        return;
    }
    visible_ = finder_.find(terrain, view.camera, {.frustum = culling, .caves = culling, .facing = culling});

    std::size_t unlimited = std::numeric_limits<std::size_t>::max();
    device_.stats.sectionsWaiting = store_->uploadVisible(terrain, visible_, budget_ ? *budget_ : unlimited);
    if (budget_) {
        store_->uploadAhead(terrain, *budget_);
    }
    store_->compact();

    // This is the frame's first visit to each, and they lie anywhere.
    constexpr std::size_t kAhead = 8;
    translucent_.clear();
    for (std::size_t i = 0; i < visible_.size(); ++i) {
        const ResidentSection& later = (*store_)[visible_[std::min(i + kAhead, visible_.size() - 1)].slot];
        prefetch(std::as_bytes(std::span(&later, 1)));
        if (ResidentSection& section = (*store_)[visible_[i].slot]; section.translucent.count > 0) {
            translucent_.push_back(&section);
        }
    }
    std::reverse(translucent_.begin(), translucent_.end());
}

void TerrainPainter::catchUp(const Terrain& terrain) {
    store_->dropStale(terrain);
    if (!budget_) {
        store_->leaveOldAtlases(terrain);
    }
}

/// The camera is underground, where what hides things is clipped away. The budget is left to the true view.
void TerrainPainter::prepareMirrored(const View& view, const Terrain& terrain) {
    const bool culling = view.options.culling;
    const double plane = view.environment.reflection->height;
    const MeshSupply supply(terrain);
    const std::span<const MeshSlot> slots = supply.slots();
    const double height = double{kSectionSide} + supply.overhang();
    aboveMirror_.clear();
    for (const VisibleSection& seen :
         finder_.find(terrain, view.camera, {.frustum = culling, .caves = false, .facing = culling})) {
        if (originOf(slots[seen.slot].position).y + height > plane) {
            aboveMirror_.push_back(seen);
        }
    }
    visible_ = aboveMirror_;

    std::size_t budget = budget_ ? 0 : std::numeric_limits<std::size_t>::max();
    store_->uploadVisible(terrain, visible_, budget);

    translucent_.clear();
    for (auto seen = visible_.rbegin(); seen != visible_.rend(); ++seen) {
        // The layer of blocks that the plane lies in is the water itself.
        if (ResidentSection& section = (*store_)[seen->slot];
            section.translucent.count > 0 && section.translucentCells.max.y + 0.5 > plane) {
            translucent_.push_back(&section);
        }
    }
}

void TerrainPainter::drawOpaque() {
    for (const RenderLayer layer : {RenderLayer::Solid, RenderLayer::Cutout}) {
        for (const AtlasInUse& atlas : store_->atlases()) {
            drawLayer(layer, atlas.texture);
        }
    }
}

void TerrainPainter::drawLayer(RenderLayer layer, const Texture& atlas) {
    const auto hasLayer = [&, identity = atlas.identity()](const VisibleSection& seen) {
        const ResidentSection& section = (*store_)[seen.slot];
        return section.range(layer).count > 0 && section.atlas == identity;
    };
    if (std::none_of(visible_.begin(), visible_.end(), hasLayer) || !use(layer, atlas)) {
        return;
    }
    for (const VisibleSection& seen : visible_) {
        if (hasLayer(seen)) {
            queueFacings((*store_)[seen.slot], layer, seen.facings);
        }
    }
    store_->opaque().flush();
}

void TerrainPainter::queueTranslucent(const ResidentSection& section, const QuadRange& range) {
    if (section.atlas != atlasInUse_) {
        store_->translucent().flush();
        const auto own = std::ranges::find(store_->atlases(), section.atlas,
                                           [](const AtlasInUse& atlas) { return atlas.texture.identity(); });
        if (!use(RenderLayer::Translucent, own->texture)) {
            return;
        }
    }
    store_->translucent().queue(section.translucent, range);
}

bool TerrainPainter::use(RenderLayer layer, const Texture& atlas) {
    const Assets& assets = terrain_->assets();
    const bool blended = layer == RenderLayer::Translucent;
    // Translucent faces leave depth alone, so that nothing ever vanishes behind one.
    const Material material{.texture = atlas,
                            .blend = blended ? Blend::Translucent : Blend::Opaque,
                            .alphaCutoff =
                                layer == RenderLayer::Cutout ? assets.material(layer).alphaCutoff : 0.0F,
                            .depth = blended ? Depth::Test : Depth::TestAndWrite,
                            .reflective = blended || (wet_ && layer == RenderLayer::Solid),
                            .lighting = Lighting::Lightmap,
                            .surface = surfaces_[static_cast<std::size_t>(layer)]};
    if (pipeline_.use(Geometry::Terrain, material) == nullptr) {
        return false;
    }
    atlasInUse_ = atlas.identity();
    if (layer == RenderLayer::Cutout) {
        // Just enough for an overlay to win against a solid face in its plane that has other corners.
        device_.gl.Enable(GL_POLYGON_OFFSET_FILL);
        device_.gl.PolygonOffset(-1.0F / 32.0F, -2.0F);
    }
    return true;
}

void TerrainPainter::setSurface(RenderLayer layer, SurfaceShader shader) {
    surfaces_[static_cast<std::size_t>(layer)] = std::move(shader);
}

void TerrainPainter::report(Stats& stats) const {
    stores_.forEach([&](const SectionStore& store) { store.report(stats); });
}

/// Buckets that follow one another, with nothing but empty ones between, are one run. Where each run
/// would cost a draw call, so are all of them: the driver drops the backs of those between.
void TerrainPainter::queueFacings(const ResidentSection& section, RenderLayer layer, unsigned facings) {
    const bool multiDraw = device_.gl.MultiDrawElements != nullptr;
    QuadRange run;
    const auto finishRun = [&] {
        if (run.count > 0) {
            store_->opaque().queue(section.opaque, run);
        }
    };
    for (; facings != 0; facings &= facings - 1) {
        const QuadRange bucket = section.range(layer, static_cast<std::size_t>(std::countr_zero(facings)), 1);
        if (bucket.count == 0) {
            continue;
        }
        if (run.count == 0 || (multiDraw && bucket.first != run.first + run.count)) {
            finishRun();
            run.first = bucket.first;
        }
        run.count = bucket.first + bucket.count - run.first;
    }
    finishRun();
}

} // namespace bakestone::gl
