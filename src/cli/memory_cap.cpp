#include "cli/memory_cap.hpp"

#include "cli/options.hpp"
#include "cli/output_guard.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <fstream>
#include <string_view>

#ifdef __linux__
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace bakestone::cli {
namespace {

constexpr std::uint64_t kCapMegabyte = std::uint64_t{1} << 20U;

// A signal handler can reach nothing else.
std::array<char, 160> outOfMemory = {"error: there is not enough memory for this input\n"};

#ifdef __linux__

std::optional<std::uint64_t> capOn(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? std::optional(limit.rlim_cur)
                                                                               : std::nullopt;
}

void onCrashUnderCap(int /*number*/) {
    // Several threads may run out at once.
    static std::atomic_flag ending;
    while (ending.test_and_set()) {
        pause();
    }
    OutputGuard::awaitDrafts();
    const std::string_view text = outOfMemory.data();
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
    _exit(static_cast<int>(ExitCode::BadInput));
}

void catchCrashes() {
    // The main thread's stack grows as it is used, so it may be what has no room.
    static std::array<char, 65536> spareStack;
    const stack_t stack{.ss_sp = spareStack.data(), .ss_flags = 0, .ss_size = spareStack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = onCrashUnderCap;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP}) {
        sigaction(number, &action, nullptr);
    }
}

/// The driver's libraries allocate as they are loaded, and abort if they cannot, so this runs before them.
[[gnu::used, gnu::section(".preinit_array")]] void (*const kBeforeLibraries)() = [] {
    if (capOn(RLIMIT_AS) || capOn(RLIMIT_DATA)) {
        catchCrashes();
    }
};

/// By default each thread reserves 64 MB for an arena of its own, and 8 MB for its stack.
void reserveLittle() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1); // NOLINT(concurrency-mt-unsafe): there is one thread
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 2 * kCapMegabyte);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
#endif
}

/// Each piece of a world needs what the last one freed, and memory that has gone back to the system is slow
/// to touch again.
void keepWhatIsFreed() {
#ifdef __GLIBC__
    // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread
    mallopt(M_TRIM_THRESHOLD, 128 * kCapMegabyte);
    mallopt(M_MMAP_THRESHOLD, 16 * kCapMegabyte);
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

/// Of a line of /proc/self/status, in bytes. 0 if it is not there.
std::uint64_t statusBytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    std::uint64_t kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == key) {
            status >> kilobytes;
        }
    }
    return kilobytes * 1024;
}

#endif

} // namespace

#ifdef __linux__

std::optional<std::uint64_t> memoryCap() {
    const std::optional<std::uint64_t> space = capOn(RLIMIT_AS);
    const std::optional<std::uint64_t> data = capOn(RLIMIT_DATA);
    return space && data ? std::min(space, data) : std::max(space, data);
}

void prepareForMemoryCap() {
    if (const std::optional<std::uint64_t> cap = memoryCap()) {
        std::snprintf(outOfMemory.data(), outOfMemory.size(),
                      "error: there is not enough memory for this input: the process is capped at %s MB\n",
                      std::to_string(*cap / kCapMegabyte).c_str());
        catchCrashes();
        reserveLittle();
    } else {
        keepWhatIsFreed();
    }
}

Result<void> checkMemoryNeverRanOut() {
    // A driver reports a large allocation that fails. It hides only small ones, which fail only at the cap.
    constexpr std::uint64_t kLargestHidden = 4 * kCapMegabyte;
    const std::optional<std::uint64_t> space = capOn(RLIMIT_AS);
    const std::optional<std::uint64_t> data = capOn(RLIMIT_DATA);
    if (!space && !data) {
        return {};
    }
    // No peak is kept of data alone, but what is not data only grows.
    const std::uint64_t peak = statusBytes("VmPeak:");
    const std::uint64_t dataPeak = peak - std::min(peak, statusBytes("VmSize:") - statusBytes("VmData:"));
    if ((space && peak + kLargestHidden > *space) || (data && dataPeak + kLargestHidden > *data)) {
        return fail("", "there is not enough memory for this input: the process has reached its cap of " +
                            std::to_string(memoryCap().value_or(0) / kCapMegabyte) + " MB");
    }
    return {};
}

#else

std::optional<std::uint64_t> memoryCap() {
    return std::nullopt;
}

void prepareForMemoryCap() {}

Result<void> checkMemoryNeverRanOut() {
    return {};
}

#endif

void sayOutOfMemory() {
    std::fputs(outOfMemory.data(), stderr);
}

} // namespace bakestone::cli
