#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace bakestone {

/// Where background work runs. A host with a job system implements this; otherwise use `ThreadPool`.
class Executor {
public:
    virtual ~Executor() = default;

    /// Runs `job` once, at some time, on any thread. Called from any thread. Jobs do not throw.
    virtual void post(std::function<void()> job) = 0;

    /// How many jobs can run beside the caller. With 0, `post` runs the job before it returns.
    [[nodiscard]] virtual std::size_t concurrency() const = 0;
};

/// Worker threads over one queue. Its destructor finishes the jobs that were posted.
class ThreadPool final : public Executor {
public:
    /// One worker for each core but the caller's, at least 1 and at most 8.
    ThreadPool();
    explicit ThreadPool(std::size_t workers);
    ~ThreadPool() override;

    void post(std::function<void()> job) override;
    [[nodiscard]] std::size_t concurrency() const override;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// Calls `body` for 0 to `count` - 1 on the executor's threads and the caller's, and returns when all are
/// done. It never waits for a job to start, so it is safe inside a job. The first exception reaches the
/// caller.
void parallelFor(Executor& executor, std::size_t count, const std::function<void(std::size_t)>& body);

} // namespace bakestone
