#include "cli/output_guard.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <thread>

namespace bakestone::cli {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr std::array kInterrupts = {SIGINT, SIGTERM};
#else
constexpr std::array kInterrupts = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

// A signal handler can reach nothing else.
std::atomic<int> openDrafts = 0;
std::atomic<int> pendingInterrupt = 0;
std::atomic<bool> ending = false;

void endIfInterrupted() {
    if (const int number = pendingInterrupt; number != 0 && openDrafts == 0) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

void onInterrupt(int number) {
    pendingInterrupt = number;
    endIfInterrupted();
}

/// Whether a file is under an `assets` of the pack, an overlay's included, or in a folder of a Bedrock pack.
/// What lies at the top, such as pack.png, is an author's to draw.
bool isContentOf(const fs::path& pack, const fs::path& file) {
    std::error_code ignored;
    bool content = false;
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::equivalent(folder, pack, ignored)) {
            return content;
        }
        content = content || lowerCase(displayName(folder.filename())) == "assets" ||
                  fs::exists(folder.parent_path() / "manifest.json", ignored);
    }
    return false;
}

} // namespace

OutputGuard::OutputGuard() {
    fileObserver() = this;
    for (const int number : kInterrupts) {
        if (std::signal(number, onInterrupt) == SIG_IGN) {
            std::signal(number, SIG_IGN); // As under nohup.
        }
    }
}

OutputGuard::~OutputGuard() {
    fileObserver() = nullptr;
}

void OutputGuard::fileRead(const fs::path& file) {
    const std::scoped_lock lock(mutex_);
    unstamped_.insert(file.native());
}

void OutputGuard::packOpened(const fs::path& folder) {
    const std::scoped_lock lock(mutex_);
    packs_.insert(folder);
}

std::optional<std::string> OutputGuard::objectionTo(const fs::path& file) {
    const std::scoped_lock lock(mutex_);
    if (wasRead(file)) {
        return "it is one of the files that this command reads";
    }
    std::error_code ignored;
    for (const fs::path& pack : packs_) {
        if (isContentOf(pack, fs::canonical(file, ignored)) ||
            isContentOf(pack, fs::absolute(file, ignored).lexically_normal()) || isHardLinkInto(pack, file)) {
            return "it is a part of the pack " + displayName(pack);
        }
    }
    return std::nullopt;
}

void OutputGuard::draftBegun() {
    // Once an interrupt has come, a new draft would only keep it waiting.
    for (++openDrafts; pendingInterrupt != 0 || ending; ++openDrafts) {
        draftEnded();
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
}

void OutputGuard::draftEnded() {
    --openDrafts;
    endIfInterrupted();
}

void OutputGuard::awaitDrafts() {
    ending = true;
    // The thread that has crashed may be one with a draft.
    for (int turn = 0; turn < 200 && openDrafts > 0; ++turn) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

OutputGuard::Stamp OutputGuard::stampOf(const fs::path& file) {
    std::error_code ignored;
    return {fs::file_size(file, ignored), fs::last_write_time(file, ignored)};
}

bool OutputGuard::isAmong(const StampedFiles& files, const fs::path& file) {
    const auto alike = files.find(stampOf(file));
    return alike != files.end() && std::ranges::any_of(alike->second, [&](const fs::path& other) {
               std::error_code ignored;
               return fs::equivalent(other, file, ignored);
           });
}

bool OutputGuard::wasRead(const fs::path& file) {
    for (const fs::path::string_type& input : std::exchange(unstamped_, {})) {
        stamped_[stampOf(input)].insert(input);
    }
    return isAmong(stamped_, file);
}

bool OutputGuard::isHardLinkInto(const fs::path& pack, const fs::path& file) {
    std::error_code ignored;
    if (fs::hard_link_count(file, ignored) == 1) {
        return false;
    }
    const auto [content, isNew] = linkedContent_.try_emplace(pack);
    if (isNew) {
        std::error_code error;
        fs::recursive_directory_iterator walk(pack, fs::directory_options::skip_permission_denied, error);
        for (; !error && walk != fs::end(walk); walk.increment(error)) {
            if (walk->is_regular_file(ignored) && walk->hard_link_count(ignored) > 1 &&
                isContentOf(pack, fs::absolute(walk->path(), ignored))) {
                content->second[stampOf(walk->path())].insert(walk->path());
            }
        }
    }
    return isAmong(content->second, file);
}

} // namespace bakestone::cli
