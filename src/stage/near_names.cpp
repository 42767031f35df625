#include "stage/near_names.hpp"

#include "block/near_id.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <bakestone/stage/stage.hpp>

#include <algorithm>

namespace bakestone {
namespace {

/// A state may carry properties and values that do not change its looks, so only a near miss is worth a word.
void warnOfNearMisses(const std::string& subject, const BlockState& state, const Assets& assets) {
    const std::vector<BlockProperty> properties = assets.properties(state.block);
    std::vector<std::string> names;
    names.reserve(properties.size());
    for (const BlockProperty& property : properties) {
        names.push_back(property.name);
    }
    for (const BlockState::Property& given : state.properties) {
        const auto known = std::ranges::find(properties, given.name, &BlockProperty::name);
        if (known == properties.end()) {
            if (const std::string advice = didYouMean(given.name, names); !advice.empty()) {
                assets.diagnostics().warn(subject, "the property " + given.name + " is ignored" + advice);
            }
        } else if (std::ranges::count(known->values, given.value) == 0 && !parseNumber<int>(given.value)) {
            if (const std::string advice = didYouMean(given.value, known->values); !advice.empty()) {
                assets.diagnostics().warn(subject, given.name + " has no value " + given.value + advice);
            }
        }
    }
}

} // namespace

Result<StateId> namedBlock(std::string_view text, const Assets& assets) {
    Result<StateId> id = knownBlock(text, assets);
    if (id) {
        warnOfNearMisses("block:" + std::string(text), assets.registry()->state(*id), assets);
    }
    return id;
}

std::string didYouMeanFile(const std::filesystem::path& path) {
    constexpr std::size_t kMostFiles = 20000;
    std::vector<std::string> neighbours;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", error),
         end;
         entry != end && neighbours.size() < kMostFiles; entry.increment(error)) {
        neighbours.push_back(displayName(path.parent_path() / entry->path().filename()));
    }
    return didYouMean(displayName(path), neighbours);
}

std::string didYouMeanSubject(std::string_view name, Stage& stage) {
    const Result<Assets> assets = stage.assets();
    if (!assets) {
        return {};
    }
    const std::string_view bare = name.substr(0, name.find('['));
    const std::string_view ownName = bare.substr(bare.find(':') + 1);
    const std::vector<std::pair<std::string, std::vector<ResourceId>>> kinds = {
        {"block:", assets->blockIds()},
        {"item:", assets->itemIds()},
        {"entity:", stage.mobIds().value_or(std::vector<ResourceId>())}};

    // The name may be right and only its kind wrong.
    std::vector<std::string> subjects = {"demo"};
    std::string exact;
    for (const auto& [kind, ids] : kinds) {
        for (const ResourceId& id : ids) {
            subjects.push_back(kind + (id.nameSpace() == "minecraft" ? std::string(id.path()) : id.str()));
            if (id.path() == ownName) {
                exact += (exact.empty() ? "" : " or ") + subjects.back();
            }
        }
    }
    if (!exact.empty()) {
        return "; did you mean " + exact + '?';
    }
    std::string advice = didYouMean(bare, subjects);
    for (const auto& kind : kinds) {
        advice = advice.empty() ? didYouMean(kind.first + std::string(ownName), subjects) : advice;
    }
    return advice;
}

} // namespace bakestone
