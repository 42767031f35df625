#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/idle_flags.hpp"
#include "core/text.hpp"
#include "stage/json_output.hpp"

#include <bakestone/io/bestiary.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bakestone::cli {
namespace {

using ValueType = MobValueInfo::Type;

JsonOutput valueNumberAsJson(double number) {
    const auto single = static_cast<float>(number);
    return jsonNumbers({&single, 1}).front();
}

JsonOutput valueAsJson(const MobValueInfo& value) {
    if (value.type == ValueType::Flag) {
        return {{"name", value.name}, {"type", "flag"}, {"default", value.defaultNumber != 0.0}};
    }
    if (value.type == ValueType::Number) {
        return {{"name", value.name},
                {"type", "number"},
                {"default", valueNumberAsJson(value.defaultNumber)},
                {"min", valueNumberAsJson(value.min)},
                {"max", valueNumberAsJson(value.max)}};
    }
    return {{"name", value.name},
            {"type", value.type == ValueType::Choice ? "choice" : "text"},
            {"default", value.defaultText},
            {"choices", value.choices}};
}

JsonOutput variantAsJson(const MobVariant& variant, const Species& species) {
    JsonOutput::object_t values;
    for (const MobValues::Entry& entry : variant.values.entries()) {
        const std::string name(variant.values.nameOf(entry));
        const MobValueInfo* info = species.findValue(name);
        values[name] = entry.word != 0 ? JsonOutput(variant.values.textOf(entry))
                       : info != nullptr && info->type == ValueType::Flag ? JsonOutput(entry.number != 0.0)
                                                                          : valueNumberAsJson(entry.number);
    }
    return {{"name", variant.name}, {"values", std::move(values)}};
}

const char* sourceOf(const Species& species) {
    return species.bedrockEntity() != nullptr ? "bedrock" : "kind";
}

void printMobAsJson(const std::string& subject, const Species& species) {
    JsonOutput::array_t values;
    for (const MobValueInfo& value : species.values()) {
        values.push_back(valueAsJson(value));
    }
    JsonOutput::array_t variants;
    for (const MobVariant& variant : species.variants()) {
        variants.push_back(variantAsJson(variant, species));
    }
    printResult(jsonLine({{"subject", subject},
                          {"source", sourceOf(species)},
                          {"baby", species.hasBaby()},
                          {"values", std::move(values)},
                          {"variants", std::move(variants)}}));
}

/// As `--query` takes it, with its default, and then what else it may be.
std::pair<std::string, std::string> valueAsText(const MobValueInfo& value) {
    if (value.type == ValueType::Flag) {
        return {fmt::format("{}={}", value.name, value.defaultNumber != 0.0), "true or false"};
    }
    if (value.type == ValueType::Number) {
        return {fmt::format("{}={:.8g}", value.name, value.defaultNumber),
                fmt::format("{:.8g} to {:.8g}", value.min, value.max)};
    }
    const char* lead = value.type == ValueType::Choice ? ""
                       : value.choices.empty()         ? "any text"
                                                       : "any text, such as ";
    return {value.name + '=' + value.defaultText, fmt::format("{}{}", lead, fmt::join(value.choices, ", "))};
}

std::string settingsOf(const MobVariant& variant) {
    std::vector<std::string> settings;
    for (const MobValues::Entry& entry : variant.values.entries()) {
        const std::string_view name = variant.values.nameOf(entry);
        settings.push_back(entry.word != 0 ? fmt::format("{}={}", name, variant.values.textOf(entry))
                                           : fmt::format("{}={:.8g}", name, entry.number));
    }
    return fmt::format("{}", fmt::join(settings, " "));
}

void printColumns(const char* heading, std::span<const std::pair<std::string, std::string>> rows) {
    printResult(fmt::format("{:<10}{}", heading, rows.size()));
    std::size_t width = 0;
    for (const auto& row : rows) {
        width = std::max(width, row.first.size());
    }
    for (const auto& [left, right] : rows) {
        printResult("  " + printable(trim(fmt::format("{:<{}}  {}", left, width, right))));
    }
}

void printMobAsText(const Species& species) {
    printResult(fmt::format("source    {}", sourceOf(species)));
    printResult(fmt::format("baby      {}", species.hasBaby() ? "yes" : "no"));
    std::vector<std::pair<std::string, std::string>> rows;
    for (const MobValueInfo& value : species.values()) {
        rows.push_back(valueAsText(value));
    }
    printColumns("values", rows);
    rows.clear();
    for (const MobVariant& variant : species.variants()) {
        rows.emplace_back(variant.name.empty() ? "(default)" : variant.name, settingsOf(variant));
    }
    printColumns("variants", rows);
}

} // namespace

ExitCode runMobInfo(const Options& options) {
    Stage stage(options.stage);
    const Result<Assets> assets = stage.assets();
    if (!assets) {
        return failWith(assets.error());
    }
    const std::string_view name = std::string_view(options.subject).substr(options.subject.find(':') + 1);
    const auto species = stage.species(ResourceId(name.substr(0, name.find('{'))));
    if (!species) {
        return FaultPrinter().failAfter(assets->diagnostics(), species.error());
    }
    warnOfIdle(options.buildFlags, "a build or a world", assets->diagnostics());
    FaultPrinter().printNew(assets->diagnostics());
    if (options.json) {
        printMobAsJson(options.subject, **species);
    } else {
        printMobAsText(**species);
    }
    return ExitCode::Done;
}

} // namespace bakestone::cli
