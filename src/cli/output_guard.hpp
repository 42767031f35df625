#pragma once

#include "core/file_observer.hpp"

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <utility>

namespace bakestone::cli {

/// While it lives, no file is written that the process has read or that is a part of a pack that it opened,
/// and an interrupt waits for the files that are half written. A program makes one, before any thread.
class OutputGuard final : private FileObserver {
public:
    OutputGuard();
    ~OutputGuard() override;

    /// For a signal handler that is about to end the process: lets the files that are being written be
    /// finished, and no other be begun.
    static void awaitDrafts();

private:
    /// The size and time of a file, which all of its names share.
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    using StampedFiles = std::map<Stamp, std::set<std::filesystem::path>>;

    void fileRead(const std::filesystem::path& file) override;
    void packOpened(const std::filesystem::path& folder) override;
    std::optional<std::string> objectionTo(const std::filesystem::path& file) override;
    void draftBegun() override;
    void draftEnded() override;

    [[nodiscard]] static Stamp stampOf(const std::filesystem::path& file);
    [[nodiscard]] static bool isAmong(const StampedFiles& files, const std::filesystem::path& file);
    [[nodiscard]] bool wasRead(const std::filesystem::path& file);
    [[nodiscard]] bool isHardLinkInto(const std::filesystem::path& pack, const std::filesystem::path& file);

    std::mutex mutex_;
    /// Most runs write over nothing, so what was read is stamped only when one does.
    std::set<std::filesystem::path::string_type> unstamped_;
    StampedFiles stamped_;
    std::set<std::filesystem::path> packs_;
    std::map<std::filesystem::path, StampedFiles> linkedContent_; ///< By pack, once it has been searched.
};

} // namespace bakestone::cli
