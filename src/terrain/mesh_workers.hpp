#pragma once

#include "terrain/made_mesh.hpp"
#include "terrain/section_contents.hpp"

#include <bakestone/core/diagnostic.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace bakestone {

class Assets;
class Executor;

struct MeshOrder {
    Neighbourhood world;
    bool surveyOnly = false; ///< Sight lines are enough.
};

struct FinishedMesh {
    std::uint64_t ticket = 0;
    MadeMesh made;
};

/// Meshes sections on an executor. Its jobs own all that they read, so nothing ever waits for them to end.
/// A section for which the assets' memory budget has no room gets an empty mesh. One thread at a time may
/// call it.
class MeshWorkers {
public:
    MeshWorkers(const Assets& assets, Executor& executor);
    MeshWorkers(const MeshWorkers&) = delete;
    MeshWorkers& operator=(const MeshWorkers&) = delete;
    ~MeshWorkers();

    /// Drops all its work, and any refusal. Gives the sections that had no room.
    [[nodiscard]] std::vector<SectionPos> setAssets(const Assets& assets);

    /// Takes a snapshot of the order's world. Sections are started in the order given, from the next `start`.
    void submit(const MeshOrder& order, std::uint64_t ticket);
    void start();
    /// Drops the sections that no worker has started.
    void cancel();
    /// Replaces `finished` with the results since the last call.
    void collect(std::vector<FinishedMesh>& finished);
    /// Throws, once, what a worker has thrown. The section that it had will never be finished.
    void throwFailure();

    /// How many more it can take: about a frame's work in all, so that the order can follow the camera.
    [[nodiscard]] std::size_t room() const;

    /// Meshes these at once, on this thread and any idle worker.
    [[nodiscard]] std::vector<MadeMesh> meshNow(std::span<const MeshOrder> orders);

    /// Reports that something was left out for want of memory, unless it has since `forgetRefusal`.
    void refuse(const Diagnostic& cause);
    void forgetRefusal();
    [[nodiscard]] std::optional<Diagnostic> refusal() const;
    /// The sections that had no room, once there is more.
    [[nodiscard]] std::vector<SectionPos> takeLeftOut();

private:
    struct Shared;

    Executor& executor_;
    std::shared_ptr<Shared> shared_;
};

} // namespace bakestone
