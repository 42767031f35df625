#pragma once

#include "terrain/column.hpp"
#include "terrain/made_mesh.hpp"

#include <bakestone/terrain/terrain.hpp>

#include <atomic>
#include <optional>
#include <unordered_map>
#include <vector>

namespace bakestone {

/// The slots that renderers read meshes from.
///
/// A slot and its revision name what a section looks like. The mesh in it is only a cache of that: `release`
/// and `fill` come and go with no new revision, and change nothing but `MeshSlot::mesh` and the counts, so
/// that they can run beside readers of the rest.
class MeshStore {
public:
    static constexpr std::uint64_t kRevisionsKept = 1024;

    [[nodiscard]] std::span<const MeshSlot> slots() const { return slots_; }
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// The slot that changed at one of the last `kRevisionsKept` revisions.
    [[nodiscard]] std::uint32_t changedAt(std::uint64_t revision) const {
        return changed_[revision % kRevisionsKept];
    }
    /// It grows whenever a sealed section may have come into sight.
    [[nodiscard]] std::uint64_t sightRevision() const { return sightRevision_; }
    [[nodiscard]] std::size_t meshCount() const { return slots_.size() - free_.size() - held_.size(); }
    /// Of the sections that have been meshed, released or not.
    [[nodiscard]] std::size_t quadCount() const { return quads_; }
    /// The sealed sections that have not been meshed.
    [[nodiscard]] std::size_t sealedCount() const { return sealed_; }
    /// Of the meshes that it has not released.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// The largest that any of its meshes has had, or may have.
    [[nodiscard]] float overhang() const { return overhang_; }
    void allowOverhang(float blocks) { overhang_ = std::max(overhang_, blocks); }

    void put(SectionView& view, MadeMesh made, bool urgent);
    void drop(SectionView& view);
    /// Notes that the section has changed since its revision.
    void outdate(const SectionView& view);
    /// Gives the section a new revision with no mesh, and a slot if it has none.
    void renew(SectionView& view, const SectionPos& position);

    /// For a slot that is about to be filled: its old charge must not count against the new one.
    void refund(std::uint32_t slot) { ledgers_[slot].charge = {}; }
    void fill(std::uint32_t slot, MadeMesh made);
    void release(std::uint32_t slot);
    /// If `fill` has done what `put` would for the section as it now is, makes that count. False if not.
    bool adopt(SectionView& view);

    /// From now on, no mesh is released and no section should be sealed.
    void keepAll() { keepsAll_ = true; }
    [[nodiscard]] bool keepsAll() const { return keepsAll_; }

    void markUrgent(const SectionView& view);
    void markBoxed(const SectionView& view, std::uint64_t urgentAfter);

    /// Drops every mesh, for a grid that is about to go. Until `releaseSlots`, a slot waits for the next mesh
    /// of its section, so that a renderer can go on drawing the old one.
    void holdSlots();
    void releaseSlots();

private:
    /// What is known of a slot's mesh, even once that is released.
    struct Ledger {
        MemoryCharge charge; ///< After a release it stands for the renderer's copy.
        std::uint32_t quads = 0;
        bool unmeshed = false; ///< Counted in `sealed_`.
        bool outdated = false;
        std::optional<std::array<std::uint8_t, 6>> filledSightLines;
    };

    /// The section's own, or else a free one.
    MeshSlot& slotFor(SectionView& view, const SectionPos& position);
    void revise(std::uint32_t slot);
    void forgetMesh(std::uint32_t slot);
    void clear(std::uint32_t slot);
    void takeMesh(std::uint32_t slot, MadeMesh made);

    std::vector<MeshSlot> slots_;
    std::vector<Ledger> ledgers_; ///< By slot.
    std::vector<std::uint32_t> free_;
    std::unordered_map<SectionPos, std::uint32_t, GridHash> held_;
    std::uint64_t revision_ = 0;
    std::array<std::uint32_t, kRevisionsKept> changed_{};
    std::uint64_t sightRevision_ = 0;
    std::atomic<std::size_t> quads_ = 0;
    std::atomic<std::size_t> sealed_ = 0;
    std::size_t bytes_ = 0;
    float overhang_ = 0.0F;
    bool keepsAll_ = false;
};

} // namespace bakestone
