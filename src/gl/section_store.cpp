#include "gl/section_store.hpp"

#include <bakestone/block/assets.hpp>

#include <algorithm>

namespace bakestone::gl {

void SectionStore::dropStale(const Terrain& terrain) {
    const Texture& atlas = terrain.assets().atlas().texture();
    if (atlases_.empty() || atlases_.back().texture != atlas) {
        // A host may go back to assets that it had before.
        const auto known = std::ranges::find(atlases_, atlas, &AtlasInUse::texture);
        if (known != atlases_.end()) {
            std::swap(*known, atlases_.back());
        } else {
            atlases_.push_back({atlas});
        }
    }
    const auto unused = [](const AtlasInUse& old) { return old.sections == 0; };
    atlases_.erase(std::remove_if(atlases_.begin(), atlases_.end() - 1, unused), atlases_.end() - 1);

    if (std::exchange(revision_, terrain.revision()) == terrain.revision()) {
        return;
    }
    const std::span<const MeshSlot> slots = terrain.meshes();
    sections_.resize(slots.size());
    revisions_.resize(slots.size());
    behind_.clear();
    for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
        if (revisions_[slot] == slots[slot].revision) {
            continue;
        }
        ResidentSection& section = sections_[slot];
        const std::shared_ptr<const SectionMesh>& mesh = slots[slot].mesh;
        if (section.mesh == mesh) {
            revisions_[slot] = slots[slot].revision;
            continue;
        }
        // An older mesh of the same place stands in until the new one is uploaded: better than a hole.
        if (section.mesh && !(mesh && mesh->position == section.mesh->position)) {
            drop(section);
        }
        if (mesh) {
            behind_.push_back(slot);
        }
    }
}

void SectionStore::leaveOldAtlases(const Terrain& terrain) {
    if (atlases_.size() == 1) {
        return;
    }
    std::size_t noBudget = 0;
    for (const std::uint32_t index : behind_) {
        if (ResidentSection& section = sections_[index];
            section.mesh && section.atlas != atlases_.back().texture.identity()) {
            upload(section, terrain.meshes()[index].mesh, noBudget);
        }
    }
    atlases_.erase(atlases_.begin(), atlases_.end() - 1);
}

std::size_t SectionStore::uploadVisible(const Terrain& terrain, std::span<const VisibleSection> visible,
                                        std::size_t& budget) {
    const std::span<const MeshSlot> slots = terrain.meshes();
    std::size_t waiting = 0;
    for (const bool urgent : {true, false}) {
        for (const VisibleSection& seen : behind_.empty() ? visible.first(0) : visible) {
            const MeshSlot& slot = slots[seen.slot];
            const std::shared_ptr<const SectionMesh>& held = sections_[seen.slot].mesh;
            if ((slot.urgent || (slot.boxed && !held)) != urgent || slot.mesh == held) {
                continue;
            }
            if (urgent || budget > 0) {
                upload(sections_[seen.slot], slot.mesh, budget);
            } else {
                ++waiting;
            }
        }
    }
    return waiting;
}

void SectionStore::uploadAhead(const Terrain& terrain, std::size_t& budget) {
    for (; budget > 0 && !behind_.empty(); behind_.pop_back()) {
        const std::shared_ptr<const SectionMesh>& mesh = terrain.meshes()[behind_.back()].mesh;
        if (mesh != sections_[behind_.back()].mesh && !upload(sections_[behind_.back()], mesh, budget)) {
            return;
        }
    }
}

void SectionStore::compact() {
    constexpr std::size_t kBytesInAFrame = std::size_t{1} << 20U;
    const bool opaque = opaque_.wantsMoves();
    const bool translucent = translucent_.wantsMoves();
    std::size_t moved = 0;
    for (ResidentSection& section :
         opaque || translucent ? std::span(sections_) : std::span<ResidentSection>()) {
        moved += opaque_.move(section.opaque);
        const std::size_t bytes = translucent_.move(section.translucent);
        if (bytes > 0) {
            section.order.reset(); // Its indices are written when it next shows.
        }
        moved += bytes;
        if (moved >= kBytesInAFrame) {
            return;
        }
    }
}

void SectionStore::sort(ResidentSection& section, const Camera& camera) {
    const TranslucentOrder order(camera, section.mesh->position);
    if (std::exchange(section.order, order) != order) {
        order.sort(*section.mesh, section.sorted);
        translucent_.reorder(section.translucent, section.sorted);
    }
}

void SectionStore::report(Stats& stats) const {
    for (const AtlasInUse& atlas : atlases_) {
        stats.sections += atlas.sections;
    }
    stats.sectionBytes += opaque_.bytes() + translucent_.bytes() + shapes_->bytes();
}

bool SectionStore::upload(ResidentSection& section, const std::shared_ptr<const SectionMesh>& mesh,
                          std::size_t& budget) {
    if (section.mesh) {
        drop(section);
    }
    const QuadRange blended = mesh->range(RenderLayer::Translucent);
    std::optional<QuadPool::Place> opaque = opaque_.add(mesh->quads, {0, blended.first});
    std::optional<QuadPool::Place> translucent =
        opaque ? translucent_.add(mesh->quads, blended) : std::nullopt;
    if (!translucent) {
        if (opaque) {
            opaque_.remove(*opaque);
        }
        budget = 0;
        return false;
    }
    section.mesh = mesh;
    section.atlas = atlases_.back().texture.identity();
    section.runStarts = mesh->runStarts;
    section.opaque = std::move(*opaque);
    section.translucent = std::move(*translucent);
    for (const std::uint16_t cell : mesh->translucentCells) {
        section.translucentCells.include(originOf(mesh->position) + cellOffset(cell % kSectionCells));
    }
    ++atlases_.back().sections;
    budget -= std::min(budget, mesh->quads.bytes());
    return true;
}

void SectionStore::drop(ResidentSection& section) {
    opaque_.remove(section.opaque);
    translucent_.remove(section.translucent);
    for (AtlasInUse& atlas : atlases_) {
        atlas.sections -= atlas.texture.identity() == section.atlas ? 1 : 0;
    }
    section = {};
}

} // namespace bakestone::gl
