#include "terrain/mesh_scheduler.hpp"

#include "block/assets_data.hpp"
#include "terrain/mesh_forecast.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace bakestone {
namespace {

/// In sections along each axis: it takes in every edit within 48 blocks, and the sections that touch it.
constexpr int kUrgentReach = 4;
/// Bounds the memory that `finish` needs beside the meshes.
constexpr std::size_t kSectionsPerRound = 4096;

/// To the nearest of them.
double squaredGap(const SectionPos& section, std::span<const SectionPos> viewpoints) {
    double least = std::numeric_limits<double>::max();
    for (const SectionPos& viewpoint : viewpoints) {
        const glm::dvec3 gap(section - viewpoint);
        least = std::min(least, gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
    }
    return least;
}

bool isUrgent(const SectionPos& section, std::span<const SectionPos> viewpoints) {
    return std::ranges::any_of(viewpoints, [&](const SectionPos& viewpoint) {
        return BlockBox{viewpoint - kUrgentReach, viewpoint + kUrgentReach}.contains(section);
    });
}

} // namespace

void MeshScheduler::show(Column& column) {
    if (!std::exchange(column.shown, true)) {
        remesh(column);
    }
}

void MeshScheduler::remesh(Column& column) {
    for (std::size_t level = 0; level < column.sections.size(); ++level) {
        invalidate({&column, level});
    }
}

void MeshScheduler::hide(Column& column) {
    if (column.shown) {
        column.shown = false;
        for (std::size_t level = 0; level < column.sections.size(); ++level) {
            column.sections[level].dirty = false;
            setTicket(column.sections[level], 0);
            store_.drop(column.views[level]);
        }
    }
}

void MeshScheduler::setTicket(LoadedSection& section, std::uint64_t ticket) {
    awaited_ -= section.ticket != 0 ? 1 : 0;
    awaited_ += ticket != 0 ? 1 : 0;
    section.ticket = ticket;
}

void MeshScheduler::invalidate(const SectionRef& where) {
    LoadedSection& section = where.section();
    setTicket(section, 0);
    if (!section.contents.blocks->hasBlocks) {
        section.dirty = false;
        store_.drop(where.view());
    } else if (!section.dirty) {
        section.dirty = true;
        dirty_.push_back(grid_.positionOf(where));
    }
}

std::vector<SectionPos> MeshScheduler::invalidate(std::span<const SectionChange> changes) {
    std::vector<SectionPos> affected;
    for (const SectionChange& change : changes) {
        for (std::size_t i = 0; i < kNeighbourhoodSize; ++i) {
            const SectionRef where{change.where.column->around[i % 9], change.where.level + i / 9 - 1};
            if ((change.affected >> i & 1U) == 0 || !where || !where.column->shown ||
                where.level >= grid_.levels()) {
                continue;
            }
            invalidate(where);
            affected.push_back(grid_.positionOf(where));
        }
    }
    return affected;
}

void MeshScheduler::apply(std::span<const SectionChange> changes, std::span<const SectionPos> viewpoints) {
    std::vector<SectionPos> urgent = invalidate(changes);
    std::erase_if(urgent, [&](const SectionPos& position) { return !isUrgent(position, viewpoints); });
    meshNow(urgent, true);
}

void MeshScheduler::applyNow(std::span<const SectionChange> changes) {
    meshNow(invalidate(changes), true);
}

void MeshScheduler::hurry(std::span<const SectionPos> edited, std::span<const SectionPos> viewpoints) {
    for (const SectionPos& section : edited) {
        for (std::size_t i = 0; i < kNeighbourhoodSize && isUrgent(section, viewpoints); ++i) {
            if (const SectionRef where = grid_.find(section + neighbourOffset(i))) {
                store_.markUrgent(where.view());
            }
        }
    }
}

void MeshScheduler::collect() {
    workers_.collect(finished_);
    for (FinishedMesh& result : finished_) {
        const SectionRef where = grid_.find(result.mesh->position);
        if (where && where.section().ticket == result.ticket) {
            publish(where, std::move(result.mesh), false);
        }
    }
    finished_.clear();
    for (const SectionPos& position : workers_.takeLeftOut()) {
        if (const SectionRef where = grid_.find(position); where && where.column->shown) {
            invalidate(where);
        }
    }
}

void MeshScheduler::dispatch(std::span<const SectionPos> viewpoints) {
    std::erase_if(dirty_, [&](const SectionPos& position) {
        const SectionRef where = grid_.find(position);
        return !where || !where.section().dirty;
    });
    const auto end = dirty_.begin() + static_cast<std::ptrdiff_t>(std::min(workers_.room(), dirty_.size()));
    std::partial_sort(dirty_.begin(), end, dirty_.end(), [&](const SectionPos& a, const SectionPos& b) {
        return squaredGap(a, viewpoints) < squaredGap(b, viewpoints);
    });
    for (const SectionPos& position : std::span(dirty_.begin(), end)) {
        const SectionRef where = grid_.find(position);
        if (where.section().dirty) {
            where.section().dirty = false;
            setTicket(where.section(), ++lastTicket_);
            workers_.submit(hidden_.apply(grid_, grid_.neighbourhood(where)), lastTicket_);
        }
    }
    dirty_.erase(dirty_.begin(), end);
    workers_.start();
}

void MeshScheduler::finish() {
    workers_.cancel();
    collect();
    for (const std::unique_ptr<Column>& column : grid_.columns()) {
        for (std::size_t level = 0; level < column->sections.size(); ++level) {
            if (column->sections[level].ticket != 0) {
                invalidate({column.get(), level});
            }
        }
    }
    for (std::size_t first = 0; first < dirty_.size(); first += kSectionsPerRound) {
        meshNow(std::span(dirty_).subspan(first, std::min(kSectionsPerRound, dirty_.size() - first)), false);
    }
    dirty_.clear();
}

Result<void> MeshScheduler::checkRoom() const {
    constexpr std::uint64_t kBytesPerQuad = 2 * sizeof(SectionQuad);
    std::vector<SectionRef> waiting;
    for (const SectionPos& position : dirty_) {
        if (const SectionRef where = grid_.find(position); where && where.section().dirty) {
            waiting.push_back(where);
        }
    }
    const MemoryBudget& budget = AssetsData::of(assets_).budget;
    const std::uint64_t quads = forecastQuads(assets_, grid_, waiting, budget.left() / kBytesPerQuad);
    return budget.charge(quads * kBytesPerQuad, "the terrain's meshes")
        .map([](const MemoryCharge& /*givenBack*/) {});
}

void MeshScheduler::meshNow(std::span<const SectionPos> positions, bool urgent) {
    std::vector<Neighbourhood> sections;
    for (const SectionPos& position : positions) {
        const SectionRef where = grid_.find(position);
        if (where && where.section().dirty) {
            where.section().dirty = false;
            sections.push_back(hidden_.apply(grid_, grid_.neighbourhood(where)));
        }
    }
    if (sections.empty()) {
        return;
    }
    for (std::shared_ptr<const SectionMesh>& mesh : workers_.meshNow(sections)) {
        const SectionRef where = grid_.find(mesh->position);
        publish(where, std::move(mesh), urgent);
    }
}

void MeshScheduler::publish(const SectionRef& where, std::shared_ptr<const SectionMesh> mesh, bool urgent) {
    setTicket(where.section(), 0);
    store_.put(where.view(), std::move(mesh), urgent);
    ++sectionsMeshed_;
}

} // namespace bakestone
