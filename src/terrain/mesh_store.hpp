#pragma once

#include "terrain/column.hpp"

#include <bakestone/terrain/terrain.hpp>

#include <algorithm>
#include <vector>

namespace bakestone {

/// The slots that renderers read meshes from.
class MeshStore {
public:
    [[nodiscard]] std::span<const MeshSlot> slots() const { return slots_; }
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] std::size_t meshCount() const { return slots_.size() - free_.size(); }
    [[nodiscard]] std::size_t quadCount() const { return quads_; }
    /// The largest that any of its meshes has had.
    [[nodiscard]] float overhang() const { return overhang_; }

    void put(SectionView& view, std::shared_ptr<const SectionMesh> mesh, bool urgent) {
        // The slot that is freed last is the first to be taken, so the section keeps its own.
        drop(view);
        view.sightLines = mesh->sightLines;
        if (mesh->quads.empty()) {
            return;
        }
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        view.slot = free_.back();
        free_.pop_back();
        quads_ += mesh->quads.size();
        overhang_ = std::max(overhang_, mesh->overhang);
        slots_[view.slot] = {std::move(mesh), ++revision_, urgent};
    }

    void drop(SectionView& view) {
        view.sightLines.fill(view.unhindered);
        if (view.slot != SectionView::kNoSlot) {
            quads_ -= slots_[view.slot].mesh->quads.size();
            slots_[view.slot] = {nullptr, ++revision_, false};
            free_.push_back(view.slot);
            view.slot = SectionView::kNoSlot;
        }
    }

private:
    std::vector<MeshSlot> slots_;
    std::vector<std::uint32_t> free_;
    std::uint64_t revision_ = 0;
    std::size_t quads_ = 0;
    float overhang_ = 0.0F;
};

} // namespace bakestone
