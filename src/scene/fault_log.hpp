#pragma once

#include <bakestone/core/diagnostic.hpp>
#include <bakestone/core/glm.hpp>
#include <bakestone/core/resource_id.hpp>

#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace bakestone {

/// Tells of what is wrong with things, once for each however often it is painted.
class FaultLog {
public:
    struct Culprit {
        const ResourceId& id;
        glm::dvec3 position{0.0};
        std::uint64_t number = 0; ///< Tells apart entities in one place.
    };

    /// It borrows `diagnostics`.
    FaultLog(Diagnostics& diagnostics, std::string file)
        : diagnostics_(diagnostics), file_(std::move(file)) {}

    /// What is undrawn is told of only if no fault explains it.
    void report(const Culprit& culprit, std::span<const std::string> faults,
                std::span<const ResourceId> undrawn);

private:
    void tell(const Culprit& culprit, const std::string& message);

    Diagnostics& diagnostics_;
    std::string file_;
    std::unordered_set<std::size_t> told_; ///< A hash of each culprit and message.
    std::unordered_map<std::size_t, int> timesByCause_;
};

} // namespace bakestone
