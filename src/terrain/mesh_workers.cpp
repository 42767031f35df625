#include "terrain/mesh_workers.hpp"

#include "block/assets_data.hpp"
#include "terrain/column.hpp"
#include "terrain/grid_maths.hpp"
#include "terrain/mesher.hpp"

#include <bakestone/core/executor.hpp>

#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_set>

namespace bakestone {
namespace {

constexpr std::size_t kSectionsPerWorker = 128;
/// At most, on the way to the screen: the mesher's lists, the mesh, and a renderer's and a driver's copies.
constexpr std::uint64_t kPeakBytesPerQuad = 4 * sizeof(SectionQuad);

struct MeshJob {
    std::uint64_t ticket = 0;
    SectionPos position{0};
    std::array<SectionContents, kNeighbourhoodSize> sections;

    [[nodiscard]] Neighbourhood neighbourhood() const {
        Neighbourhood world{.position = position};
        for (std::size_t i = 0; i < sections.size(); ++i) {
            world.sections[i] = &sections[i];
        }
        return world;
    }
};

struct ChargedMesh {
    SectionMesh mesh;
    MemoryCharge charge;
};

} // namespace

struct MeshWorkers::Shared {
    explicit Shared(Assets source) : assets(std::move(source)) {}

    const Assets assets;
    const std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>();
    std::mutex mutex;
    std::deque<MeshJob> waiting;
    std::vector<FinishedMesh> finished;
    std::vector<std::unique_ptr<Mesher>> idleMeshers;
    std::size_t workers = 0; ///< Posted, and not yet out of work.
    std::optional<Diagnostic> refusal;
    std::unordered_set<SectionPos, GridHash> leftOut;
    std::uint64_t roomAtRefusal = 0;

    void refuse(const Diagnostic& cause) {
        const std::scoped_lock lock(mutex);
        if (!refusal) {
            refusal = cause;
            assets.diagnostics().add(cause);
        }
    }

    std::shared_ptr<const SectionMesh> freshMesh(Mesher& mesher, const Neighbourhood& world) {
        const MemoryBudget& budget = AssetsData::of(assets).budget;
        const auto made = std::make_shared<ChargedMesh>();
        Result<MemoryCharge> charge;
        if (mesher.read(world) * kPeakBytesPerQuad > budget.left()) {
            charge = budget.charge(mesher.countQuads(world) * kPeakBytesPerQuad, "the terrain's meshes");
        }
        if (charge) {
            mesher.write(world, made->mesh);
            charge = MemoryCharge();
            if (!made->mesh.quads.empty()) {
                charge = budget.charge(made->mesh.quads.bytes(), "the terrain's meshes");
            }
        }
        if (charge) {
            made->charge = std::move(*charge);
        } else {
            refuse(charge.error());
            made->mesh = {.position = world.position};
            made->mesh.sightLines.fill(SectionView::kAllSides);
            const std::scoped_lock lock(mutex);
            leftOut.insert(world.position);
            roomAtRefusal = budget.left();
        }
        return {made, &made->mesh};
    }

    std::unique_ptr<Mesher> borrowMesher() {
        std::unique_lock lock(mutex);
        if (idleMeshers.empty()) {
            lock.unlock();
            return std::make_unique<Mesher>(assets, library);
        }
        std::unique_ptr<Mesher> mesher = std::move(idleMeshers.back());
        idleMeshers.pop_back();
        return mesher;
    }

    void work() {
        std::unique_ptr<Mesher> mesher = borrowMesher();
        std::unique_lock lock(mutex);
        while (!waiting.empty()) {
            const MeshJob job = std::move(waiting.front());
            waiting.pop_front();
            lock.unlock();
            FinishedMesh result{job.ticket, freshMesh(*mesher, job.neighbourhood())};
            lock.lock();
            finished.push_back(std::move(result));
        }
        idleMeshers.push_back(std::move(mesher));
        --workers;
    }
};

MeshWorkers::MeshWorkers(const Assets& assets, Executor& executor)
    : executor_(executor), shared_(std::make_shared<Shared>(assets)) {}

MeshWorkers::~MeshWorkers() {
    cancel();
}

void MeshWorkers::submit(const Neighbourhood& world, std::uint64_t ticket) {
    MeshJob job{.ticket = ticket, .position = world.position};
    for (std::size_t i = 0; i < job.sections.size(); ++i) {
        job.sections[i] = *world.sections[i];
    }
    const std::scoped_lock lock(shared_->mutex);
    shared_->waiting.push_back(std::move(job));
    ++inFlight_;
}

void MeshWorkers::start() {
    std::size_t more = 0;
    {
        const std::scoped_lock lock(shared_->mutex);
        const std::size_t wanted =
            std::min(std::max<std::size_t>(executor_.concurrency(), 1), shared_->waiting.size());
        more = wanted - std::min(wanted, shared_->workers);
        shared_->workers += more;
    }
    for (; more > 0; --more) {
        executor_.post([shared = shared_] { shared->work(); });
    }
}

void MeshWorkers::cancel() {
    const std::scoped_lock lock(shared_->mutex);
    inFlight_ -= shared_->waiting.size();
    shared_->waiting.clear();
}

void MeshWorkers::collect(std::vector<FinishedMesh>& finished) {
    finished.clear();
    const std::scoped_lock lock(shared_->mutex);
    finished.swap(shared_->finished);
    inFlight_ -= finished.size();
}

void MeshWorkers::refuse(const Diagnostic& cause) {
    shared_->refuse(cause);
}

void MeshWorkers::forgetRefusal() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->refusal.reset();
}

std::optional<Diagnostic> MeshWorkers::refusal() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->refusal;
}

std::vector<SectionPos> MeshWorkers::takeLeftOut() {
    const std::scoped_lock lock(shared_->mutex);
    // Not for every byte that comes free, or a full budget would keep the workers busy in vain.
    const std::uint64_t worthTrying = shared_->roomAtRefusal + shared_->assets.limits().totalBytes / 64;
    if (shared_->leftOut.empty() || AssetsData::of(shared_->assets).budget.left() <= worthTrying) {
        return {};
    }
    std::vector<SectionPos> sections(shared_->leftOut.begin(), shared_->leftOut.end());
    shared_->leftOut.clear();
    return sections;
}

std::size_t MeshWorkers::room() const {
    const std::size_t most = kSectionsPerWorker * std::max<std::size_t>(executor_.concurrency(), 1);
    return most - std::min(most, inFlight_);
}

std::vector<std::shared_ptr<const SectionMesh>>
MeshWorkers::meshNow(std::span<const Neighbourhood> sections) {
    constexpr std::size_t kBatch = 4;
    std::vector<std::shared_ptr<const SectionMesh>> meshes(sections.size());
    std::atomic<std::size_t> next = 0;
    const std::size_t threads =
        std::min(executor_.concurrency() + 1, (sections.size() + kBatch - 1) / kBatch);
    parallelFor(executor_, threads, [&](std::size_t /*thread*/) {
        if (next >= sections.size()) {
            return;
        }
        std::unique_ptr<Mesher> mesher = shared_->borrowMesher();
        for (std::size_t first = next.fetch_add(kBatch); first < sections.size();
             first = next.fetch_add(kBatch)) {
            for (std::size_t i = first; i < std::min(first + kBatch, sections.size()); ++i) {
                meshes[i] = shared_->freshMesh(*mesher, sections[i]);
            }
        }
        const std::scoped_lock lock(shared_->mutex);
        shared_->idleMeshers.push_back(std::move(mesher));
    });
    return meshes;
}

} // namespace bakestone
