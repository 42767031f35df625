#pragma once

// The frame of the benchmark. A case is one small file:
//
//     void benchThing(Bench& bench) {
//         const double seconds = bestSeconds([&] { work(); });
//         bench.add({.work = "do the thing", .unit = "ns a thing", .ours = seconds * 1e9 / count});
//     }
//     const Case kThing("thing", "what it measures", benchThing);

#include <bakestone/block/assets.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone::bench {

/// The same work done by a peer or a baseline.
struct Rival {
    std::string name;
    double value = 0.0; ///< In the row's unit.
    std::optional<std::size_t> quads;
    std::optional<double> peakMegabytes;
    std::optional<double> target; ///< The ratio that we must reach.
};

/// How the table names the build in `Settings::baselineFolder`.
inline constexpr std::string_view kBaselineName = "0.1.0";
inline constexpr std::string_view kLimitName = "limit";

/// A bound of our own choosing, which a row must stay within. It gets a verdict, and no ratio.
[[nodiscard]] inline Rival limitOf(double value) {
    return {.name = std::string(kLimitName), .value = value, .target = 1.0};
}

/// One measurement. Less is better, so a ratio is the rival's value over ours.
struct Row {
    std::string work;
    std::string unit;
    double ours = 0.0;
    std::optional<std::size_t> quads;
    std::optional<double> peakMegabytes; ///< `Bench::add` fills it in when it is left out.
    std::optional<std::uint64_t> hash;   ///< Of our output, so that tuning cannot change it unnoticed.
    std::vector<Rival> rivals;
    /// The ratio to reach against the row of the same name in the benchmark of 0.1.0, if that is to be run.
    std::optional<double> baselineTarget;
};

/// The numbers that a driver in bench/peers printed, by name.
using PeerFigures = std::map<std::string, double>;

struct Settings {
    std::vector<std::filesystem::path> packs;  ///< None for the built-in pack alone.
    std::vector<std::filesystem::path> scenes; ///< None for the generated world.
    std::filesystem::path iconsPack;           ///< For the icons case alone; empty to use `packs`.
    std::filesystem::path peersFolder;         ///< Where the peers are installed; empty to leave them out.
    std::filesystem::path baselineFolder;      ///< Holds the programs of 0.1.0; empty to leave them out.
    bool slowPeers = false;                    ///< Whether to mesh with deepslate too, which takes minutes.

    /// A copy with each scene alone, or one copy if there is none.
    [[nodiscard]] std::vector<Settings> forEachScene() const;
};

/// What a case is handed. Each case runs in a process of its own, so its peak memory is its own.
class Bench {
public:
    explicit Bench(Settings settings) : settings_(std::move(settings)) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// The packs of the command line, loaded afresh. Throws when one cannot be opened.
    [[nodiscard]] Assets loadAssets() const;

    /// Runs bench/peers/<peer>.mjs. Gives nothing when peers were not asked for, and throws when it fails.
    [[nodiscard]] std::optional<PeerFigures> runPeer(const std::string& peer,
                                                     const std::vector<std::string>& arguments = {}) const;

    void add(Row row);
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

private:
    Settings settings_;
    std::vector<Row> rows_;
};

/// Defining one adds it to the benchmark.
struct Case {
    enum class Runs : std::uint8_t {
        Once,
        ForEachScene, ///< `Settings::scenes` then holds one scene at most.
    };

    Case(std::string_view caseName, std::string_view caseSummary, void (*caseBody)(Bench&),
         Runs caseRuns = Runs::Once) noexcept;

    /// In the order of the table: those with a peer or a baseline, then the others by name.
    [[nodiscard]] static std::vector<const Case*> all();

    std::string_view name; ///< For `--case`.
    std::string_view summary;
    void (*body)(Bench&);
    Runs runs;
};

enum class Clock : std::uint8_t {
    Cpu, ///< Of all this process's threads, as the peers are timed.
    Wall,
};

[[nodiscard]] double secondsOf(const std::function<void()>& work, Clock clock = Clock::Cpu);

/// Runs `work` once to warm up, then at least twice and until `budgetSeconds` are spent. Gives the shortest.
[[nodiscard]] double bestSeconds(const std::function<void()>& work, double budgetSeconds = 1.0,
                                 Clock clock = Clock::Cpu);

/// The same for works that are compared. They take turns, so that a slow spell of the machine falls on all.
[[nodiscard]] std::vector<double> bestSecondsInTurns(const std::vector<std::function<void()>>& works,
                                                     double budgetSeconds, Clock clock = Clock::Cpu);

/// This process's resident memory now, and its highest so far.
[[nodiscard]] double residentMegabytes();
[[nodiscard]] double peakMegabytes();
/// Resident memory that is neither a file's nor freed, as far as the system can tell.
[[nodiscard]] double heldMegabytes();

/// 64-bit FNV-1a.
class Hash {
public:
    /// `T` must have no padding.
    template <class T>
    void add(std::span<const T> values) {
        for (const std::byte byte : std::as_bytes(values)) {
            value_ = (value_ ^ static_cast<std::uint64_t>(byte)) * 0x100000001B3;
        }
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325;
};

} // namespace bakestone::bench
