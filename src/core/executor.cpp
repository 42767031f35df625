#include <bakestone/core/executor.hpp>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace bakestone {
namespace {

/// Shared with the helping jobs, which may start long after the loop has ended.
class SharedLoop {
public:
    SharedLoop(std::size_t count, const std::function<void(std::size_t)>& body)
        : count_(count), body_(body) {}

    void work() {
        std::size_t done = 0;
        for (std::size_t index = next_++; index < count_; index = next_++, ++done) {
            try {
                body_(index);
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                failure_ = failure_ ? failure_ : std::current_exception();
            }
        }
        const std::scoped_lock lock(mutex_);
        done_ += done;
        progress_.notify_one();
    }

    void wait() {
        std::unique_lock lock(mutex_);
        progress_.wait(lock, [&] { return done_ == count_; });
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    std::size_t count_;
    const std::function<void(std::size_t)>& body_;
    std::atomic<std::size_t> next_ = 0;
    std::mutex mutex_;
    std::condition_variable progress_;
    std::size_t done_ = 0;
    std::exception_ptr failure_;
};

} // namespace

struct ThreadPool::Impl {
    std::mutex mutex;
    std::condition_variable wake;
    std::deque<std::function<void()>> jobs;
    bool stopping = false;
    std::vector<std::thread> workers;

    /// Empty once the pool is stopping and has nothing left to do.
    std::function<void()> takeJob() {
        std::unique_lock lock(mutex);
        wake.wait(lock, [&] { return stopping || !jobs.empty(); });
        std::function<void()> job;
        if (!jobs.empty()) {
            job = std::move(jobs.front());
            jobs.pop_front();
        }
        return job;
    }
};

ThreadPool::ThreadPool() : ThreadPool(std::clamp(std::thread::hardware_concurrency(), 2U, 9U) - 1) {}

ThreadPool::ThreadPool(std::size_t workers) : impl_(std::make_unique<Impl>()) {
    try {
        for (std::size_t i = 0; i < workers; ++i) {
            impl_->workers.emplace_back([impl = impl_.get()] {
                while (const std::function<void()> job = impl->takeJob()) {
                    job();
                }
            });
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the threads that it has will do
    }
}

ThreadPool::~ThreadPool() {
    {
        const std::scoped_lock lock(impl_->mutex);
        impl_->stopping = true;
    }
    impl_->wake.notify_all();
    for (std::thread& worker : impl_->workers) {
        worker.join();
    }
}

void ThreadPool::post(std::function<void()> job) {
    if (impl_->workers.empty()) {
        job();
        return;
    }
    {
        const std::scoped_lock lock(impl_->mutex);
        impl_->jobs.push_back(std::move(job));
    }
    impl_->wake.notify_one();
}

std::size_t ThreadPool::concurrency() const {
    return impl_->workers.size();
}

void parallelFor(Executor& executor, std::size_t count, const std::function<void(std::size_t)>& body) {
    const auto loop = std::make_shared<SharedLoop>(count, body);
    try {
        for (std::size_t helper = 1; helper < count && helper <= executor.concurrency(); ++helper) {
            executor.post([loop] { loop->work(); });
        }
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): those posted must not outlive `body`
    }
    loop->work();
    loop->wait();
}

} // namespace bakestone
