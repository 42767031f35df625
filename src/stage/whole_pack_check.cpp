#include "stage/whole_pack_check.hpp"

#include <bakestone/io/bestiary.hpp>

#include <algorithm>

namespace bakestone {

Result<std::vector<Diagnostic>> checkWholePack(const PackSource& pack, const std::vector<PackSource>& bases,
                                               const Limits& limits) {
    std::vector<Diagnostic> faults;
    for (const auto check : {checkPack, checkMobKinds, checkBedrockPack}) {
        const Result<std::vector<Diagnostic>> more = check(pack, bases, limits);
        if (!more) {
            return fail(more.error());
        }
        std::erase_if(faults, [&](const Diagnostic& fault) { return std::ranges::count(*more, fault) > 0; });
        faults.insert(faults.end(), more->begin(), more->end());
    }
    return faults;
}

} // namespace bakestone
