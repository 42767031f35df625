#include "mobs/kind_files.hpp"

#include "block/near_id.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace bakestone {
namespace {

constexpr int kKindFormat = 1;
/// Of values, shown parts, layers or models in one kind.
constexpr std::size_t kMostKindEntries = 256;

} // namespace

JsonValue KindFile::operator[](std::string_view key) const {
    for (auto root = roots.rbegin(); root != roots.rend(); ++root) {
        if (const JsonValue value = (*root)[key]; value.type() != JsonType::Missing) {
            return value;
        }
    }
    return roots.back()[key];
}

std::vector<JsonValue> KindFile::entries(std::string_view key, KindFaults& faults) const {
    std::vector<JsonValue> merged;
    for (const JsonValue& root : roots) {
        for (const JsonValue& entry : faults.members(root[key])) {
            const auto known = std::ranges::find(merged, entry.key(), &JsonValue::key);
            if (known != merged.end()) {
                *known = entry;
            } else if (merged.size() < kMostKindEntries) {
                merged.push_back(entry);
            } else {
                faults.refuse(entry,
                              fmt::format("a kind may have {} entries in \"{}\"", kMostKindEntries, key));
                return {};
            }
        }
    }
    std::erase_if(merged, [](const JsonValue& entry) { return entry.type() == JsonType::Null; });
    return merged;
}

const KindFile* KindFiles::open(const ResourceId& id, std::size_t copy) {
    const PackEntry& entry = packs_.findAll(id.file(kKindFolder, ".json"))[copy];
    if (const auto known = files_.find(&entry); known != files_.end()) {
        return &known->second;
    }
    Result<JsonDocument> document = packs_.readJson(entry);
    if (!document) {
        faults_.refuse(document.error());
        return nullptr;
    }
    const JsonValue root = documents_.emplace_back(std::move(*document)).root();
    if (!root.isObject()) {
        faults_.refuse(root, "the file should hold a JSON object");
        return nullptr;
    }
    if (const int format = root["format"].toInt().value_or(kKindFormat); format != kKindFormat) {
        faults_.refuse(root["format"],
                       fmt::format("this version of Bakestone reads kinds of format {}, and not {}",
                                   kKindFormat, format));
        return nullptr;
    }

    KindFile file;
    if (const std::optional<std::string_view> name = root["parent"].toString()) {
        const ResourceId parent(*name);
        const KindFile* inherited =
            openNamed(root["parent"], parent, parent == id ? copy + 1 : lowestCopy(parent));
        if (inherited == nullptr) {
            return nullptr;
        }
        file = *inherited;
    }
    file.roots.push_back(root);
    file.builtin = file.builtin && entry.isBuiltin();
    return &(files_[&entry] = std::move(file));
}

const KindFile* KindFiles::openNamed(const JsonValue& where, const ResourceId& id, std::size_t copy) {
    if (copy >= packs_.findAll(id.file(kKindFolder, ".json")).size()) {
        faults_.refuse(
            where, copy > 0 ? fmt::format("no lower pack has the kind {}", id.str())
                            : fmt::format("no pack has the kind {}{}", id.str(), didYouMeanKind(packs_, id)));
        return nullptr;
    }
    const KindFile* file = goDeeper(where) ? open(id, copy) : nullptr;
    --depth_;
    return file;
}

std::size_t KindFiles::lowestCopy(const ResourceId& id) const {
    return std::max<std::size_t>(packs_.findAll(id.file(kKindFolder, ".json")).size(), 1) - 1;
}

bool KindFiles::goDeeper(const JsonValue& where) {
    if (++depth_ <= packs_.limits().parentChain) {
        return true;
    }
    faults_.refuse(
        where,
        fmt::format("\"{}\" leads round in a circle, or through more than {} others (Limits::parentChain)",
                    where.key(), packs_.limits().parentChain));
    return false;
}

KindModel KindFiles::model(const KindFile& file, const JsonValue& json) {
    KindModel base = json["like"] ? baseOf(file, json) : KindModel();
    if (faults_.first()) {
        return {};
    }
    KindModel whole = readKindModel(json, std::move(base), packs_.limits(), faults_);
    for (const KindModel::Part& part : whole.parts) {
        quads_ += std::max<std::size_t>(6 * part.cubes.size(), 1);
    }
    if (const std::size_t limit = packs_.limits().modelQuads; quads_ > limit) {
        faults_.refuse(json,
                       pastLimit("the number of quads in the kind's models", quads_, limit, "modelQuads"));
    }
    return whole;
}

KindModel KindFiles::baseOf(const KindFile& file, const JsonValue& json) {
    const JsonValue like = json["like"];
    std::string_view name = like.toString().value_or("");
    const KindFile* owner = &file;
    if (const std::size_t mark = name.find('#'); mark != std::string_view::npos) {
        const ResourceId id(name.substr(0, mark));
        owner = openNamed(like, id, lowestCopy(id));
        name.remove_prefix(mark + 1);
    }
    if (owner == nullptr) {
        return {};
    }

    // The nearest of that name. For one that is like its own name, that is its parent's.
    JsonValue found;
    std::vector<std::string> names;
    bool reachedItself = false;
    for (const JsonValue& root : owner->roots) {
        for (const JsonValue& other : root["models"].children()) {
            names.emplace_back(other.key());
            reachedItself |= other.key() == name && other.children().data() == json.children().data();
            found = other.key() == name && !reachedItself ? other : found;
        }
    }
    if (!found) {
        faults_.refuse(like, fmt::format("there is no other model \"{}\"{}", like.scalarText(),
                                         reachedItself ? "" : didYouMean(name, names)));
        return {};
    }
    KindModel base = goDeeper(like) ? model(*owner, found) : KindModel();
    --depth_;
    return base;
}

std::string didYouMeanKind(const PackStack& packs, const ResourceId& id) {
    return didYouMeanMob(id, packs.ids(kKindFolder, ".json"));
}

} // namespace bakestone
