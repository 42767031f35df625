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

std::string didYouMeanMob(const ResourceId& id, std::span<const ResourceId> known) {
    const auto written = [](const ResourceId& each) {
        return each.nameSpace() == "minecraft" ? std::string(each.path()) : each.str();
    };
    std::vector<std::string> names;
    for (const ResourceId& other : known) {
        names.push_back(written(other));
        // One that differs only in its namespace is the likeliest to be meant.
        if (other.path() == id.path() && other != id) {
            return "; did you mean " + names.back() + '?';
        }
    }
    return didYouMean(written(id), names);
}

Result<StateId> knownBlock(std::string_view text, const Assets& assets) {
    Result<StateId> id = assets.state(text);
    if (!id || assets.block(*id).known) {
        return id;
    }
    std::vector<std::string> names;
    for (const ResourceId& block : assets.blockIds()) {
        names.push_back(block.str());
    }
    const std::string advice = didYouMeanId(assets.registry()->state(*id).block, names);
    return fail("block:" + std::string(text),
                "unknown block" + (advice.empty() ? "; pass a pack that has it" : advice));
}

} // namespace bakestone
