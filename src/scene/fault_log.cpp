#include "scene/fault_log.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

/// Past these, things with the same id and fault are only counted.
constexpr int kMostNamedByPosition = 5;

std::size_t hashOfText(const std::string& text) {
    return std::hash<std::string>()(text);
}

std::string placeOf(const FaultLog::Culprit& culprit) {
    const glm::dvec3& at = culprit.position;
    return fmt::format("{} at {:.10g}, {:.10g}, {:.10g}", culprit.id.str(), at.x, at.y, at.z);
}

} // namespace

void FaultLog::report(const Culprit& culprit, std::span<const std::string> faults,
                      std::span<const ResourceId> undrawn) {
    for (const std::string& message : faults) {
        tell(culprit, message);
    }
    if (faults.empty() && !undrawn.empty() &&
        told_.insert(hashOfText(placeOf(culprit)) + culprit.number).second) {
        for (const ResourceId& id : undrawn) {
            diagnostics_.tally(
                {Severity::Warning, file_, 0, fmt::format("{} is left out: no pack can draw it", id.str())});
        }
    }
}

void FaultLog::tell(const Culprit& culprit, const std::string& message) {
    std::string line = fmt::format("{}: {}", placeOf(culprit), message);
    if (!told_.insert(hashOfText(line) + culprit.number).second) {
        return;
    }
    std::string others = fmt::format("{} at other places: {}", culprit.id.str(), message);
    int& times = timesByCause_[hashOfText(others)];
    const bool named = times < kMostNamedByPosition;
    times += named ? 1 : 0;
    diagnostics_.tally({Severity::Warning, file_, 0, std::move(named ? line : others)});
}

} // namespace bakestone
