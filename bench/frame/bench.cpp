#include "bench.hpp"

#include "frame/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <fstream>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bakestone::bench {
namespace {

constexpr double kBytesInMegabyte = 1024.0 * 1024.0;

std::vector<const Case*>& definedCases() {
    static std::vector<const Case*> cases;
    return cases;
}

double secondsOn(Clock clock) {
    timespec now{};
    clock_gettime(clock == Clock::Cpu ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

struct Residence {
    double megabytes = 0.0;
    double megabytesOfFiles = 0.0;
};

Residence residence() {
    double mappedPages = 0.0;
    double residentPages = 0.0;
    double filePages = 0.0;
    if (std::ifstream("/proc/self/statm") >> mappedPages >> residentPages >> filePages) {
        const double page = static_cast<double>(sysconf(_SC_PAGESIZE)) / kBytesInMegabyte;
        return {residentPages * page, filePages * page};
    }
    return {peakMegabytes()};
}

} // namespace

std::vector<Settings> Settings::forEachScene() const {
    std::vector<Settings> copies(std::max<std::size_t>(scenes.size(), 1), *this);
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        copies[i].scenes = {scenes[i]};
    }
    return copies;
}

Assets Bench::loadAssets() const {
    return Assets::load({settings_.packs.begin(), settings_.packs.end()}).value();
}

void Bench::add(Row row) {
    row.peakMegabytes = row.peakMegabytes.value_or(peakMegabytes());
    rows_.push_back(std::move(row));
}

Case::Case(std::string_view caseName, std::string_view caseSummary, void (*caseBody)(Bench&),
           Runs caseRuns) noexcept
    : name(caseName), summary(caseSummary), body(caseBody), runs(caseRuns) {
    definedCases().push_back(this);
}

std::vector<const Case*> Case::all() {
    std::vector<const Case*> cases = definedCases();
    std::ranges::sort(cases, {}, [](const Case* each) {
        static constexpr std::array<std::string_view, 5> kFirst = {"mesh", "open", "mobs", "animals",
                                                                   "molang"};
        return std::pair(std::ranges::find(kFirst, each->name) - kFirst.begin(), each->name);
    });
    return cases;
}

double secondsOf(const std::function<void()>& work, Clock clock) {
    const double start = secondsOn(clock);
    work();
    return secondsOn(clock) - start;
}

double bestSeconds(const std::function<void()>& work, double budgetSeconds, Clock clock) {
    work();
    double best = std::numeric_limits<double>::infinity();
    double spent = 0.0;
    for (int runs = 0; runs < 2 || spent < budgetSeconds; ++runs) {
        const double seconds = secondsOf(work, clock);
        best = std::min(best, seconds);
        spent += seconds;
    }
    return best;
}

std::vector<double> bestSecondsInTurns(const std::vector<std::function<void()>>& works, double budgetSeconds,
                                       Clock clock) {
    constexpr int kTurns = 10;
    std::vector<double> best(works.size(), std::numeric_limits<double>::infinity());
    for (std::size_t turn = 0; turn < kTurns * works.size(); ++turn) {
        const std::size_t i = turn % works.size();
        const double share = budgetSeconds / static_cast<double>(kTurns * works.size());
        best[i] = std::min(best[i], bestSeconds(works[i], share, clock));
    }
    return best;
}

double residentMegabytes() {
    return residence().megabytes;
}

double heldMegabytes() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    const Residence now = residence();
    return now.megabytes - now.megabytesOfFiles;
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return peakMegabytesOf(usage);
}

} // namespace bakestone::bench
