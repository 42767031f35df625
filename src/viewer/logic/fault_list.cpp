#include "viewer/logic/fault_list.hpp"

#include "stage/whole_pack_check.hpp"

#include <algorithm>

namespace viewer {

using namespace bakestone;

namespace {

std::vector<Diagnostic> faultsOfTopPack(const StageOptions& options) {
    const auto faults = checkWholePack(options.packs.back(), {options.packs.begin(), options.packs.end() - 1},
                                       options.assets.limits);
    return faults ? *faults : std::vector{faults.error()};
}

} // namespace

void FaultList::check(const StageOptions& options) {
    if (!options.packs.empty()) {
        waiting_ = options;
    }
}

void FaultList::update(const Diagnostics& met) {
    if (running_.valid() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        checked_ = running_.get();
        forgetMet();
    }
    if (waiting_ && !running_.valid()) {
        running_ = std::async(std::launch::async, faultsOfTopPack, *waiting_);
        waiting_.reset();
    }
    if (metCount_ == met.size()) {
        return;
    }

    const std::vector<Diagnostic> metSoFar = met.list();
    metCount_ = metSoFar.size();
    all_.clear();
    // The checker words some faults differently, so one in the same place is taken to be the same.
    for (const Diagnostic& fault : metSoFar) {
        if (std::ranges::none_of(checked_, [&](const Diagnostic& other) {
                return other.line == fault.line && other.file == fault.file;
            })) {
            all_.push_back(fault);
        }
    }
    all_.insert(all_.end(), checked_.begin(), checked_.end());
    std::ranges::stable_partition(all_, [](const Diagnostic& f) { return f.severity == Severity::Error; });
}

} // namespace viewer
