#include "terrain/mesh_store.hpp"

namespace bakestone {

void MeshStore::put(SectionView& view, MadeMesh made, bool urgent) {
    const std::array<std::uint8_t, 6> sightLines = made.mesh->sightLines;
    sightRevision_ += made.sealed || view.sightLines != sightLines ? 1 : 0;
    if (made.mesh->quads.empty() && !made.sealed) {
        drop(view);
    } else {
        allowOverhang(made.mesh->overhang);
        MeshSlot& slot = slotFor(view, made.mesh->position);
        slot.urgent = urgent;
        slot.sealed = made.sealed;
        view.sealed = made.sealed;
        takeMesh(view.slot, std::move(made));
    }
    view.sightLines = sightLines;
}

void MeshStore::drop(SectionView& view) {
    view.sightLines.fill(view.unhindered);
    view.sealed = false;
    if (view.slot != SectionView::kNoSlot) {
        free_.push_back(view.slot);
        clear(std::exchange(view.slot, SectionView::kNoSlot));
        ++sightRevision_;
    }
}

void MeshStore::outdate(const SectionView& view) {
    if (view.slot != SectionView::kNoSlot) {
        ledgers_[view.slot].outdated = true;
    }
}

void MeshStore::renew(SectionView& view, const SectionPos& position) {
    MeshSlot& slot = slotFor(view, position);
    slot.urgent = false;
    forgetMesh(view.slot);
}

void MeshStore::fill(std::uint32_t slot, MadeMesh made) {
    ledgers_[slot].filledSightLines = made.mesh->sightLines;
    takeMesh(slot, std::move(made));
}

void MeshStore::release(std::uint32_t slot) {
    if (!keepsAll_) {
        forgetMesh(slot);
    }
}

bool MeshStore::adopt(SectionView& view) {
    if (view.slot == SectionView::kNoSlot) {
        return false;
    }
    const Ledger& ledger = ledgers_[view.slot];
    if (ledger.outdated || !ledger.filledSightLines || ledger.quads == 0) {
        return false;
    }
    sightRevision_ += view.sightLines != *ledger.filledSightLines ? 1 : 0;
    view.sightLines = *ledger.filledSightLines;
    view.sealed = false;
    slots_[view.slot].sealed = false;
    return true;
}

void MeshStore::markUrgent(const SectionView& view) {
    if (view.slot != SectionView::kNoSlot) {
        slots_[view.slot].urgent = true;
    }
}

void MeshStore::markBoxed(const SectionView& view, std::uint64_t urgentAfter) {
    if (view.slot != SectionView::kNoSlot) {
        MeshSlot& slot = slots_[view.slot];
        slot.boxed = true;
        slot.urgent = slot.urgent || slot.revision > urgentAfter;
    }
}

void MeshStore::holdSlots() {
    for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot].used) {
            held_.emplace(slots_[slot].position, slot);
            clear(slot);
        }
    }
}

void MeshStore::releaseSlots() {
    for (const auto& [position, slot] : held_) {
        free_.push_back(slot);
    }
    held_.clear();
}

MeshSlot& MeshStore::slotFor(SectionView& view, const SectionPos& position) {
    if (view.slot == SectionView::kNoSlot) {
        if (const auto held = held_.find(position); held != held_.end()) {
            view.slot = held->second;
            held_.erase(held);
        } else if (free_.empty()) {
            ledgers_.resize(slots_.size() + 1);
            slots_.emplace_back();
            view.slot = static_cast<std::uint32_t>(slots_.size() - 1);
        } else {
            view.slot = free_.back();
            free_.pop_back();
        }
    }
    ledgers_[view.slot].outdated = false;
    ledgers_[view.slot].filledSightLines.reset();
    revise(view.slot);
    MeshSlot& slot = slots_[view.slot];
    slot.position = position;
    slot.used = true;
    return slot;
}

void MeshStore::revise(std::uint32_t slot) {
    slots_[slot].revision = ++revision_;
    changed_[revision_ % kRevisionsKept] = slot;
}

void MeshStore::forgetMesh(std::uint32_t slot) {
    if (const std::shared_ptr<const SectionMesh> mesh = std::exchange(slots_[slot].mesh, nullptr)) {
        bytes_ -= mesh->quads.bytes();
    }
}

void MeshStore::clear(std::uint32_t slot) {
    takeMesh(slot, {});
    slots_[slot] = {};
    revise(slot);
}

void MeshStore::takeMesh(std::uint32_t slot, MadeMesh made) {
    forgetMesh(slot);
    Ledger& ledger = ledgers_[slot];
    quads_ -= std::exchange(ledger.quads, 0);
    sealed_ -= std::exchange(ledger.unmeshed, made.sealed) ? 1 : 0;
    ledger.charge = std::move(made.charge);
    if (made.sealed) {
        ++sealed_;
    } else if (made.mesh) {
        ledger.quads = static_cast<std::uint32_t>(made.mesh->quads.size());
        quads_ += ledger.quads;
        bytes_ += made.mesh->quads.bytes();
        slots_[slot].mesh = std::move(made.mesh);
    }
}

} // namespace bakestone
