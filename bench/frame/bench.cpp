#include "bench.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <limits>

namespace bakestone::bench {
namespace {

constexpr double kBytesInMegabyte = 1024.0 * 1024.0;

std::vector<const Case*>& definedCases() {
    static std::vector<const Case*> cases;
    return cases;
}

} // namespace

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
    std::sort(cases.begin(), cases.end(), [](const Case* a, const Case* b) { return a->name < b->name; });
    return cases;
}

double bestSeconds(const std::function<void()>& work, double budgetSeconds) {
    work();
    double best = std::numeric_limits<double>::infinity();
    double spent = 0.0;
    for (int runs = 0; runs < 2 || spent < budgetSeconds; ++runs) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
        best = std::min(best, seconds.count());
        spent += seconds.count();
    }
    return best;
}

double residentMegabytes() {
    double mappedPages = 0.0;
    double residentPages = 0.0;
    if (std::ifstream("/proc/self/statm") >> mappedPages >> residentPages) {
        return residentPages * static_cast<double>(sysconf(_SC_PAGESIZE)) / kBytesInMegabyte;
    }
    return peakMegabytes();
}

double peakMegabytes() {
#ifdef __APPLE__
    constexpr double kBytesInUnit = 1.0;
#else
    constexpr double kBytesInUnit = 1024.0;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * kBytesInUnit / kBytesInMegabyte;
}

} // namespace bakestone::bench
