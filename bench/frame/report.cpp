#include "frame/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace bakestone::bench {
namespace {

using ReportJson = nlohmann::ordered_json;

struct Column {
    std::string_view title;
    bool numeric = true;
};

constexpr std::array<Column, 12> kColumns = {{{"work", false},
                                              {"ours"},
                                              {"unit", false},
                                              {"quads"},
                                              {"peak MB"},
                                              {"hash", false},
                                              {"against", false},
                                              {"theirs"},
                                              {"quads"},
                                              {"peak MB"},
                                              {"ratio"},
                                              {"target", false}}};
constexpr std::size_t kFirstRivalColumn = 6;

using Line = std::array<std::string, kColumns.size()>;

/// Three significant digits, and more only before the point.
std::string figure(double value) {
    const double size = std::abs(value);
    const int decimals = size >= 100.0 || value == std::round(value) ? 0
                         : size >= 10.0                              ? 1
                         : size >= 1.0                               ? 2
                                                                     : 3;
    return fmt::format("{:.{}f}", value, decimals);
}

template <class Number>
std::string wholeFigure(const std::optional<Number>& value) {
    return value ? fmt::format("{:.0f}", static_cast<double>(*value)) : "";
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

double ratioOf(const Row& row, const Rival& rival) {
    return rival.value / row.ours;
}

std::string verdictOn(double ratio, double target) {
    const char* verdict = ratio >= target ? "met" : "MISSED";
    return target == 1.0 ? verdict : fmt::format("{:g}x {}", target, verdict);
}

void appendLines(std::vector<Line>& lines, const Row& row) {
    lines.push_back({row.work, figure(row.ours), row.unit, wholeFigure(row.quads),
                     wholeFigure(row.peakMegabytes), row.hash ? hashText(*row.hash).substr(0, 8) : ""});
    for (const Rival& rival : row.rivals) {
        const double ratio = ratioOf(row, rival);
        const std::array cells = {rival.name,
                                  figure(rival.value),
                                  wholeFigure(rival.quads),
                                  wholeFigure(rival.peakMegabytes),
                                  rival.name == kLimitName ? "" : figure(ratio) + 'x',
                                  rival.target ? verdictOn(ratio, *rival.target) : ""};
        Line& line = &rival == row.rivals.data() ? lines.back() : lines.emplace_back();
        std::copy(cells.begin(), cells.end(), line.begin() + kFirstRivalColumn);
    }
}

template <class T>
ReportJson valueOrNull(const std::optional<T>& value) {
    return value ? ReportJson(*value) : ReportJson();
}

template <class T>
std::optional<T> optionalAt(const ReportJson& object, const char* key) {
    return object.value(key, ReportJson()).is_null() ? std::nullopt : std::optional(object.at(key).get<T>());
}

} // namespace

std::string toTable(const std::vector<Row>& rows) {
    std::vector<Line> lines(2);
    for (const Row& row : rows) {
        appendLines(lines, row);
    }
    for (std::size_t column = 0; column < kColumns.size(); ++column) {
        const auto [title, numeric] = kColumns[column];
        lines[0][column] = title;
        std::size_t width = 0;
        for (const Line& line : lines) {
            width = std::max(width, line[column].size());
        }
        lines[1][column] = std::string(width - 1, '-') + (numeric ? ':' : '-');
        for (Line& line : lines) {
            std::string& cell = line[column];
            cell = numeric ? fmt::format("{:>{}}", cell, width) : fmt::format("{:<{}}", cell, width);
        }
    }
    std::string table;
    for (const Line& line : lines) {
        table += fmt::format("| {} |\n", fmt::join(line, " | "));
    }
    return table;
}

std::string toJson(const std::vector<Row>& rows) {
    ReportJson list = ReportJson::array();
    for (const Row& row : rows) {
        ReportJson rivals = ReportJson::array();
        for (const Rival& rival : row.rivals) {
            rivals.push_back(
                {{"name", rival.name},
                 {"value", rival.value},
                 {"quads", valueOrNull(rival.quads)},
                 {"peak_mb", valueOrNull(rival.peakMegabytes)},
                 {"ratio", rival.name == kLimitName ? ReportJson() : ReportJson(ratioOf(row, rival))},
                 {"target", valueOrNull(rival.target)}});
        }
        list.push_back({{"work", row.work},
                        {"unit", row.unit},
                        {"ours", row.ours},
                        {"quads", valueOrNull(row.quads)},
                        {"peak_mb", valueOrNull(row.peakMegabytes)},
                        {"hash", row.hash ? ReportJson(hashText(*row.hash)) : ReportJson()},
                        {"rivals", rivals},
                        {"baseline_target", valueOrNull(row.baselineTarget)}});
    }
    return list.dump(2, ' ', false, ReportJson::error_handler_t::replace) + '\n';
}

std::vector<Row> parseRows(const std::string& json) {
    std::vector<Row> rows;
    for (const ReportJson& entry : ReportJson::parse(json)) {
        const auto hash = optionalAt<std::string>(entry, "hash");
        rows.push_back(
            {.work = entry.at("work"),
             .unit = entry.at("unit"),
             .ours = entry.at("ours"),
             .quads = optionalAt<std::size_t>(entry, "quads"),
             .peakMegabytes = optionalAt<double>(entry, "peak_mb"),
             .hash = hash ? std::optional<std::uint64_t>(std::stoull(*hash, nullptr, 16)) : std::nullopt,
             .baselineTarget = optionalAt<double>(entry, "baseline_target")});
        for (const ReportJson& rival : entry.at("rivals")) {
            rows.back().rivals.push_back({.name = rival.at("name"),
                                          .value = rival.at("value"),
                                          .quads = optionalAt<std::size_t>(rival, "quads"),
                                          .peakMegabytes = optionalAt<double>(rival, "peak_mb"),
                                          .target = optionalAt<double>(rival, "target")});
        }
    }
    return rows;
}

PeerFigures parsePeerFigures(const std::string& json) {
    return ReportJson::parse(json).get<PeerFigures>();
}

} // namespace bakestone::bench
