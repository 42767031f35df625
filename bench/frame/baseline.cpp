#include "frame/baseline.hpp"

#include "frame/process.hpp"
#include "frame/report.hpp"

#include <algorithm>
#include <stdexcept>

namespace bakestone::bench {

void compareWithBaseline(std::string_view caseName, const Settings& settings, std::span<Row> rows) {
    if (settings.baselineFolder.empty() ||
        std::ranges::none_of(rows, [](const Row& row) { return row.baselineTarget.has_value(); })) {
        return;
    }
    std::vector<std::string> command = {(settings.baselineFolder / "bakestone-bench").string(), "--json",
                                        "--case", std::string(caseName)};
    for (const std::filesystem::path& pack : settings.packs) {
        command.insert(command.end(), {"--pack", pack.string()});
    }
    for (const std::filesystem::path& scene : settings.scenes) {
        command.push_back(scene.string());
    }
    const std::optional<std::string> output = outputOfProgram(command);
    if (!output) {
        throw std::runtime_error(command.front() + " failed");
    }
    const std::vector<Row> theirs = parseRows(*output);
    for (Row& row : rows) {
        const auto same = std::ranges::find(theirs, row.work, &Row::work);
        if (row.baselineTarget && same != theirs.end()) {
            row.rivals.insert(row.rivals.begin(), {.name = std::string(kBaselineName),
                                                   .value = same->ours,
                                                   .quads = same->quads,
                                                   .peakMegabytes = same->peakMegabytes,
                                                   .target = row.baselineTarget});
        }
    }
}

} // namespace bakestone::bench
