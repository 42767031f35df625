#include "terrain/mesh_workers.hpp"

#include "terrain/mesher.hpp"

#include <bakestone/core/executor.hpp>

#include <atomic>
#include <deque>
#include <mutex>

namespace bakestone {
namespace {

constexpr std::size_t kSectionsPerWorker = 128;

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

std::shared_ptr<const SectionMesh> freshMesh(Mesher& mesher, const Neighbourhood& world) {
    auto mesh = std::make_shared<SectionMesh>();
    mesher.mesh(world, *mesh);
    return mesh;
}

} // namespace

struct MeshWorkers::Shared {
    explicit Shared(Assets source) : assets(std::move(source)) {}

    const Assets assets;
    std::mutex mutex;
    std::deque<MeshJob> waiting;
    std::vector<FinishedMesh> finished;
    std::vector<std::unique_ptr<Mesher>> idleMeshers;
    std::size_t workers = 0; ///< Posted, and not yet out of work.

    std::unique_ptr<Mesher> borrowMesher() {
        std::unique_lock lock(mutex);
        if (idleMeshers.empty()) {
            lock.unlock();
            return std::make_unique<Mesher>(assets);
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
                meshes[i] = freshMesh(*mesher, sections[i]);
            }
        }
        const std::scoped_lock lock(shared_->mutex);
        shared_->idleMeshers.push_back(std::move(mesher));
    });
    return meshes;
}

} // namespace bakestone
