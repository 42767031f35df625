#include "terrain/mesh_supply.hpp"

#include "terrain/terrain_impl.hpp"

#include <bakestone/core/precondition.hpp>

#include <numeric>

namespace bakestone {

std::span<const MeshSlot> MeshSupply::slots() const {
    return terrain_.store.slots();
}

void MeshSupply::changedSince(std::uint64_t revision, std::vector<std::uint32_t>& changed) const {
    const MeshStore& store = terrain_.store;
    if (store.revision() - revision > MeshStore::kRevisionsKept) {
        changed.resize(store.slots().size());
        std::iota(changed.begin(), changed.end(), 0U);
        return;
    }
    changed.clear();
    while (revision < store.revision()) {
        changed.push_back(store.changedAt(++revision));
    }
}

float MeshSupply::overhang() const {
    return terrain_.store.overhang();
}

std::shared_ptr<const SectionMesh> MeshSupply::ready(std::uint32_t slot) const {
    const std::scoped_lock lock(terrain_.supplyMutex);
    return slots()[slot].mesh;
}

std::vector<std::shared_ptr<const SectionMesh>> MeshSupply::take(std::span<const std::uint32_t> slots) const {
    const std::scoped_lock lock(terrain_.supplyMutex);
    terrain_.scheduler->fill(slots);
    std::vector<std::shared_ptr<const SectionMesh>> meshes;
    meshes.reserve(slots.size());
    for (const std::uint32_t slot : slots) {
        meshes.push_back(this->slots()[slot].mesh);
    }
    return meshes;
}

void MeshSupply::release(std::uint32_t slot, std::uint64_t revision) const {
    const std::scoped_lock lock(terrain_.supplyMutex);
    if (slots()[slot].revision == revision) {
        terrain_.store.release(slot);
    }
}

std::size_t Terrain::slotCount() const {
    return impl_->store.slots().size();
}

const SectionSlot& Terrain::slot(std::uint32_t index) const {
    detail::precondition(index < slotCount(), "a slot's number is below slotCount()");
    return impl_->store.slots()[index];
}

std::shared_ptr<const SectionMesh> Terrain::mesh(std::uint32_t index) const {
    return slot(index).used ? MeshSupply(*this).take({&index, 1}).front() : nullptr;
}

void Terrain::release(std::uint32_t index) const {
    MeshSupply(*this).release(index, slot(index).revision);
}

std::span<const MeshSlot> Terrain::meshes() const {
    const std::span<const MeshSlot> slots = impl_->store.slots();
    if (impl_->wholeAt.load(std::memory_order_acquire) != revision()) {
        const std::scoped_lock lock(impl_->supplyMutex);
        impl_->store.keepAll();
        std::vector<std::uint32_t> missing;
        for (std::uint32_t index = 0; index < slots.size(); ++index) {
            if (slots[index].used && !slots[index].mesh) {
                missing.push_back(index);
            }
        }
        impl_->scheduler->fill(missing);
        impl_->wholeAt.store(revision(), std::memory_order_release);
    }
    return slots;
}

} // namespace bakestone
