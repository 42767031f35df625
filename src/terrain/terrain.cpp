#include "terrain/terrain_impl.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <limits>
#include <string>

namespace bakestone {
namespace {

constexpr std::size_t kAllColumns = std::numeric_limits<std::size_t>::max();
/// Loading waits while the workers are this many sections behind.
constexpr std::size_t kLargestBacklog = 2048;

template <class Position>
void sortUnique(std::vector<Position>& positions) {
    std::sort(positions.begin(), positions.end(), GridOrder{});
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
}

} // namespace

Terrain::Impl::Impl(const Assets& source, const World& host, const TerrainOptions& settings)
    : assets(source), world(host), options(settings), area(settings.viewDistance) {
    assert(options.viewDistance >= 0 && options.columnsPerUpdate > 0);
    if (options.executor == nullptr) {
        ownPool = std::make_unique<ThreadPool>();
        options.executor = ownPool.get();
    }
    rebuild();
}

void Terrain::Impl::rebuild() {
    meshedBeforeRebuild += scheduler ? scheduler->sectionsMeshed() : 0;
    scheduler.reset();
    grid.emplace(assets, world, options.computeLight);
    scheduler.emplace(assets, *grid, store, *options.executor);
    for (std::size_t stage = 0; stage < breakingStages.size(); ++stage) {
        breakingStages[stage] = assets.texture(ResourceId("block/destroy_stage_" + std::to_string(stage)));
    }
    edited.clear();
    pin(pinned);
    replan();
}

void Terrain::Impl::moveCamera(const SectionPos& section) {
    const bool sameColumn = camera && columnOf(*camera) == columnOf(section);
    camera = section;
    if (!sameColumn) {
        replan();
    }
}

void Terrain::Impl::replan() {
    wanted.clear();
    unwanted.clear();
    if (!camera) {
        return;
    }
    const ColumnPos center = columnOf(*camera);
    for (auto offset = area.offsets().rbegin(); offset != area.offsets().rend(); ++offset) {
        if (grid->find(center + *offset) == nullptr) {
            wanted.push_back(center + *offset);
        }
    }
    for (std::size_t i = 0; i < grid->outlines().size(); ++i) {
        const ColumnPos& position = grid->outlines()[i].position;
        if (!area.keeps(position - center) && !grid->columns()[i]->pinned) {
            unwanted.push_back(position);
        }
    }
}

void Terrain::Impl::takeEdits() {
    if (!grid->follow(world)) {
        const bool wasShowing = store.meshCount() > 0;
        rebuild();
        if (wasShowing) {
            finish();
        }
    }
    if (!edited.empty()) {
        sortUnique(edited);
        changes.clear();
        grid->reread(world, edited, changes);
        edited.clear();
        scheduler->apply(changes, camera);
    }
}

std::size_t Terrain::Impl::columnBudget() const {
    const auto most = static_cast<std::size_t>(options.columnsPerUpdate);
    // Nobody is waiting for the rim, so its work is spread over more frames.
    const bool keepingUp = !wanted.empty() && area.isOnRim(wanted.back() - columnOf(*camera));
    return keepingUp ? (most + 3) / 4 : most;
}

void Terrain::Impl::unloadColumns(std::size_t most) {
    for (; most > 0 && !unwanted.empty(); --most) {
        Column& column = *grid->find(unwanted.back());
        unwanted.pop_back();
        if (column.pinned) {
            continue;
        }
        for (Column* neighbour : column.around) {
            if (neighbour != nullptr) {
                scheduler->hide(*neighbour);
            }
        }
        grid->unload(column);
    }
}

void Terrain::Impl::loadColumns(std::size_t most) {
    for (std::size_t i = wanted.size(); i-- > 0 && most > 0;) {
        Column* column = grid->find(wanted[i]);
        column = column != nullptr ? column : grid->load(world, wanted[i]);
        if (column == nullptr) {
            continue;
        }
        for (Column* neighbour : column->around) {
            if (neighbour != nullptr) {
                scheduler->show(*neighbour);
            }
        }
        wanted.erase(wanted.begin() + static_cast<std::ptrdiff_t>(i));
        --most;
    }
}

void Terrain::Impl::pin(std::span<const ColumnPos> columns) {
    grid->pin(world, columns);
    for (const std::unique_ptr<Column>& column : grid->columns()) {
        scheduler->show(*column);
    }
}

void Terrain::Impl::finish() {
    unloadColumns(kAllColumns);
    loadColumns(kAllColumns);
    const auto start = std::chrono::steady_clock::now();
    scheduler->finish();
    meshSeconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Terrain::Terrain(const Assets& assets, const World& world, const TerrainOptions& options)
    : impl_(std::make_shared<Impl>(assets, world, options)) {}
Terrain::Terrain(Terrain&&) noexcept = default;
Terrain& Terrain::operator=(Terrain&&) noexcept = default;
Terrain::~Terrain() = default;

void Terrain::update(const glm::dvec3& cameraPosition) {
    impl_->moveCamera(sectionOf(nearestBlock(cameraPosition)));
    impl_->scheduler->collect();
    impl_->takeEdits();
    const std::size_t budget = impl_->columnBudget();
    // Faster than loading, so that memory stays flat at any speed.
    impl_->unloadColumns(budget + 1);
    impl_->loadColumns(impl_->scheduler->pending() < kLargestBacklog ? budget : 0);
    impl_->scheduler->dispatch(*impl_->camera);
}

void Terrain::finish() {
    impl_->takeEdits();
    impl_->finish();
}

void Terrain::load(const BlockBox& box) {
    impl_->takeEdits();
    const std::vector<ColumnPos> columns = impl_->world.columnsWithin(box);
    impl_->pin(columns);
    impl_->pinned.insert(impl_->pinned.end(), columns.begin(), columns.end());
    sortUnique(impl_->pinned);
    impl_->finish();
}

void Terrain::blockChanged(const BlockPos& position) {
    std::vector<SectionPos>& edited = impl_->edited;
    if (edited.empty() || edited.back() != sectionOf(position)) {
        edited.push_back(sectionOf(position));
    }
}

void Terrain::blocksChanged(const BlockBox& box) {
    const HeightRange heights = impl_->world.heights();
    for (const std::unique_ptr<Column>& column : impl_->grid->columns()) {
        BlockBox blocks = blocksOf({column->position.x, 0, column->position.y});
        blocks.min.y = heights.min;
        blocks.max.y = heights.max;
        forEachIn(sectionsOf(overlapOf(blocks, box)),
                  [&](const SectionPos& section) { impl_->edited.push_back(section); });
    }
}

void Terrain::setAssets(const Assets& assets) {
    assert(assets.registry() == impl_->assets.registry() && "a reload must keep the state registry");
    impl_->assets = assets;
    impl_->rebuild();
    impl_->finish();
}

void Terrain::setViewDistance(int chunks) {
    assert(chunks >= 0);
    if (chunks != impl_->options.viewDistance) {
        impl_->options.viewDistance = chunks;
        impl_->area = ViewArea(chunks);
        impl_->replan();
    }
}

const Assets& Terrain::assets() const {
    return impl_->assets;
}

TerrainStats Terrain::stats() const {
    return {.columns = impl_->grid->columns().size(),
            .meshes = impl_->store.meshCount(),
            .quads = impl_->store.quadCount(),
            .pending = impl_->wanted.size() + impl_->edited.size() + impl_->scheduler->pending(),
            .sectionsMeshed = impl_->meshedBeforeRebuild + impl_->scheduler->sectionsMeshed(),
            .meshSeconds = impl_->meshSeconds};
}

std::span<const MeshSlot> Terrain::meshes() const {
    return impl_->store.slots();
}

std::uint64_t Terrain::revision() const {
    return impl_->store.revision();
}

std::weak_ptr<const void> Terrain::watch() const {
    return impl_;
}

} // namespace bakestone
