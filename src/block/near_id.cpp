#include "block/near_id.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace bakestone {

std::string didYouMeanId(const ResourceId& id, std::span<const std::string> known) {
    const auto firstOf = [&](const std::string& start, const std::string& end) {
        const auto found = std::ranges::find_if(
            known, [&](const std::string& name) { return name.starts_with(start) && name.ends_with(end); });
        return found != known.end() ? "; did you mean " + *found + '?' : std::string();
    };
    const std::string path(id.path());
    const std::string inAnyNamespace = id.nameSpace() == "minecraft" ? firstOf("", ':' + path) : "";
    const std::string inAnyFolder = firstOf(std::string(id.nameSpace()) + ':', '/' + path);
    return !inAnyNamespace.empty() ? inAnyNamespace
           : !inAnyFolder.empty()  ? inAnyFolder
                                   : didYouMean(id.str(), known);
}

} // namespace bakestone
