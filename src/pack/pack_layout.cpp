#include "pack/pack_layout.hpp"

#include "core/text.hpp"
#include "pack/bedrock_layout.hpp"
#include "pack/pack_path.hpp"

#include <bakestone/pack/pack_source.hpp>

#include <algorithm>
#include <array>
#include <iterator>

namespace bakestone {
namespace {

/// Whether the game looks in that folder. Mods have rules of their own for the names in others.
bool isInGameFolder(std::string_view path) {
    constexpr std::array<std::string_view, 9> kFolders = {"atlases/", "blockstates/", "equipment/",
                                                          "font/",    "items/",       "lang/",
                                                          "models/",  "particles/",   "textures/"};
    const std::string_view rest = splitAssetPath(path).second;
    return std::ranges::any_of(kFolders, [&](std::string_view folder) { return rest.starts_with(folder); });
}

/// Shortens the path that an entry is known by, keeping the one that it is read by.
void dropPrefix(PackEntry& entry, std::size_t length) {
    if (length > 0 && entry.storedPath.empty()) {
        entry.storedPath = entry.path;
    }
    entry.path.erase(0, length);
}

/// Of a data pack's files, only these bear on how things look.
bool isDataOfLooks(std::string_view path) {
    constexpr std::string_view kData = "data/";
    if (!path.starts_with(kData) || !path.ends_with(".json")) {
        return false;
    }
    const std::size_t slash = path.find('/', kData.size());
    const std::string_view rest = slash != std::string_view::npos ? path.substr(slash) : "";
    return rest.starts_with("/worldgen/biome/") || rest.starts_with("/painting_variant/");
}

/// How much of `path` lies before the root of a pack, if it shows one.
std::size_t rootLengthOf(std::string_view path) {
    constexpr std::string_view kMeta = "pack.mcmeta";
    if (path == kMeta || path.starts_with("assets/") || isDataOfLooks(path)) {
        return 0;
    }
    if (const std::size_t assets = path.find("/assets/"); assets != std::string_view::npos) {
        return assets + 1;
    }
    if (const std::size_t data = path.find("/data/");
        data != std::string_view::npos && isDataOfLooks(path.substr(data + 1))) {
        return data + 1;
    }
    return path.ends_with("/pack.mcmeta") ? path.size() - kMeta.size() : std::string_view::npos;
}

/// A mod's sources keep one pack in several folders, as "src/main/resources/" and "src/generated/resources/".
/// Gives the "src/" of such a root.
std::optional<std::string_view> sourceFolderOf(std::string_view root) {
    constexpr std::string_view kResources = "/resources/";
    if (!root.ends_with(kResources)) {
        return std::nullopt;
    }
    root.remove_suffix(kResources.size());
    return root.substr(0, root.rfind('/') + 1);
}

} // namespace

PackLayout::PackLayout(std::string name, const PackFiles& files, const Limits& limits,
                       Diagnostics& diagnostics, Severity refusals)
    : name_(std::move(name)), diagnostics_(&diagnostics), refusals_(refusals) {
    list(files);
    bedrockFiles_ = findBedrockFiles(name_, files, files_, limits, diagnostics);
    if (!bedrockFiles_.empty()) {
        refusals_ = Severity::Warning; // They are those of the Java game.
    }
    reportRenamed();
    unwrap();
    meta_ = readJson(files, "pack.mcmeta", limits, jsonRulesOf("pack.mcmeta", 0, refusals_));
    version_ = isGame() ? readJson(files, "version.json", limits, {}) : JsonDocument();
}

void PackLayout::refuse(std::string file, std::string message) const {
    diagnostics_->add({refusals_, std::move(file), 0, std::move(message)});
}

void PackLayout::list(const PackFiles& files) {
    std::vector<std::string> names = files.list();
    files_.reserve(names.size());
    for (std::string& stored : names) {
        if (isPlainPath(stored)) {
            files_.push_back({.path = std::move(stored)});
            continue;
        }
        std::optional<std::string> path = normalizePackPath(stored);
        if (!path) {
            diagnostics_->warn(name_ + '/' + stored,
                               "this name leads out of the pack, so the file is left out");
        } else if (*path == stored && !isLitter(*path)) {
            files_.push_back({.path = std::move(*path)});
        } else if (!isLitter(*path)) {
            files_.push_back({.path = std::move(*path), .storedPath = std::move(stored)});
        }
    }
}

void PackLayout::reportRenamed() const {
    for (const PackEntry& file : files_) {
        if (file.storedPath.empty()) {
            continue;
        }
        if (file.storedPath.find('\\') != std::string::npos) {
            refuse(name_, R"(its file names use "\" for "/", so the game would find none of them)");
        } else if (refusals_ == Severity::Error && (file.storedPath[0] == '.' || file.storedPath[0] == '/')) {
            refuse(name_, R"(its file names start with "./" or "/", so the game would find none of them)");
        }
    }
}

void PackLayout::unwrap() {
    std::optional<std::string> root;
    for (const PackEntry& file : files_) {
        const std::size_t length = rootLengthOf(file.path);
        if (length == 0) {
            return;
        }
        if (length != std::string_view::npos && (!root || length < root->size())) {
            root = file.path.substr(0, length);
        }
    }
    if (!root) {
        if (bedrockFiles_.empty()) {
            diagnostics_->warn(name_, "it has no \"assets\" folder, so it is not a resource pack");
        }
        return;
    }
    // A mod's sources are not meant to be listed, unlike a pack that was zipped wrongly.
    const std::optional<std::string_view> sources = sourceFolderOf(*root);
    diagnostics_->add({!sources && find(*root + "pack.mcmeta") != nullptr ? refusals_ : Severity::Warning,
                       name_, 0,
                       "the pack lies inside the folder \"" + *root + "\", so the game would not list it"});
    for (PackEntry& file : files_) {
        const std::size_t length = file.path.starts_with(*root) ? root->size() : rootLengthOf(file.path);
        const std::string_view own = std::string_view(file.path).substr(0, length);
        const bool belongs = own == *root || (sources && sourceFolderOf(own) == sources);
        if (!belongs && length != std::string_view::npos) {
            diagnostics_->warn(name_, "it holds more than one pack, and only \"" + *root + "\" is read");
        }
        dropPrefix(file, belongs ? length : std::string::npos);
    }
    std::erase_if(files_, [](const PackEntry& file) { return file.path.empty(); });
}

const PackEntry* PackLayout::find(std::string_view path) const {
    const auto found =
        std::find_if(files_.begin(), files_.end(), [&](const PackEntry& file) { return file.path == path; });
    return found != files_.end() ? &*found : nullptr;
}

JsonDocument PackLayout::readJson(const PackFiles& files, std::string_view path, const Limits& limits,
                                  const JsonDocument::Rules& rules) const {
    const PackEntry* entry = find(path);
    if (entry == nullptr) {
        return {};
    }
    const std::string file = name_ + '/' + entry->stored();
    auto document = files.read(entry->stored()).and_then([&](const std::vector<std::byte>& bytes) {
        return JsonDocument::parse(bytes, file, limits, *diagnostics_, rules);
    });
    if (!document) {
        document.error().file = file;
        diagnostics_->add(document.error());
    }
    return document.value_or(JsonDocument());
}

bool PackLayout::isGame() const {
    return find("assets/minecraft/models/block/block.json") != nullptr &&
           find("assets/minecraft/blockstates/air.json") != nullptr;
}

std::optional<PackVersion> PackLayout::version() const {
    if (const JsonValue version = version_.root()["pack_version"]) {
        const JsonValue resource = version["resource"] ? version["resource"] : version["resource_major"];
        const std::optional<int> format = (version.isObject() ? resource : version).toInt();
        return format ? std::optional(PackVersion{*format, version["resource_minor"].toInt().value_or(0)})
                      : std::nullopt;
    }
    const std::optional<PackRange> range = readSupportedRange(meta_.root()["pack"], kNewestPackFormat);
    // A pack with overlays is meant for newer games than one that cannot read them.
    if (!range || (range->newest.format < kFormatOverlays && meta_.root()["overlays"])) {
        return std::nullopt;
    }
    return range->newestNamed();
}

PackDescription PackLayout::describe(const PackFiles& files, int format, const Limits& limits) const {
    using enum PackDescription::Kind;
    PackDescription description{isGame() ? Game : Other, find("pack.mcmeta") != nullptr, meta_};
    if (refusals_ == Severity::Error && format >= kFormatStrictJson) {
        (void)readJson(files, "pack.mcmeta", limits, jsonRulesOf("pack.mcmeta", format, refusals_));
    }
    const auto isOfMod = [](const PackEntry& file) {
        return file.path.ends_with("mods.toml") || file.path.ends_with(".mod.json");
    };
    if (description.kind == Game) {
        return description;
    }
    if (std::ranges::any_of(files_, isOfMod)) {
        description.kind = Mod;
    } else if (description.hasMeta || std::ranges::any_of(files_, [](const PackEntry& file) {
                   return file.path.starts_with("assets/");
               })) {
        description.kind = ResourcePack;
    }
    return description;
}

std::vector<std::string> PackLayout::activeRoots(const PackVersion& version) const {
    std::vector<std::string> roots = {""};
    if (version.format < kFormatOverlays) {
        return roots;
    }
    for (const JsonValue& overlay : meta_.root()["overlays"]["entries"].children()) {
        const auto directory = normalizePackPath(overlay["directory"].toString().value_or(""));
        const auto range = readRange(overlay, "formats", version.format);
        if (!directory || directory->empty()) {
            overlay.error(R"(an overlay needs a "directory" in the pack)");
        } else if (!range) {
            overlay.warn("this overlay has no range of formats, so it never applies");
        } else if (range->contains(version)) {
            roots.push_back(*directory + '/');
        }
    }
    return roots;
}

bool PackLayout::acceptName(const PackEntry& entry) const {
    if (hasOnlyGameCharacters(entry.path)) {
        return true;
    }
    const std::string lower = lowerCase(entry.path);
    const bool onlyCase = hasOnlyGameCharacters(lower);
    if (lower.ends_with(".json") || lower.ends_with(".png") || lower.ends_with(".mcmeta")) {
        diagnostics_->add(
            {isInGameFolder(lower) ? refusals_ : Severity::Warning, name_ + '/' + entry.stored(), 0,
             onlyCase ? "the game refuses a file with capital letters in its name"
                      : "the game refuses a name with anything but a-z, 0-9, \"_\", \"-\" and \".\" "
                        "in it, so the file is left out"});
    }
    return onlyCase;
}

std::vector<PackEntry> PackLayout::takeEntries(std::size_t pack, const PackVersion& version) {
    StringMap<std::size_t> heights;
    const std::vector<std::string> roots = activeRoots(version);
    for (std::size_t height = 0; height < roots.size(); ++height) {
        heights[roots[height]] = height;
    }

    // Until the copies that overlays hide are gone, `pack` holds the height of an entry's root.
    std::vector<PackEntry> entries = std::move(files_);
    for (PackEntry& entry : entries) {
        if (entry.path.starts_with("Assets/")) {
            refuse(name_, R"(its folder "Assets" is left out: it must be named "assets")");
        }
        const std::size_t rootLength = rootLengthOf(entry.path);
        const auto root = heights.find(std::string_view(entry.path).substr(0, rootLength));
        dropPrefix(entry, root != heights.end() ? rootLength : std::string::npos);
        entry.pack = root != heights.end() ? root->second : 0;
    }
    std::erase_if(entries, [&](const PackEntry& entry) {
        return !(entry.path.starts_with("assets/") || isDataOfLooks(entry.path)) || !acceptName(entry);
    });
    std::ranges::move(bedrockFiles_, std::back_inserter(entries));
    if (!std::is_sorted(entries.begin(), entries.end())) {
        std::stable_sort(entries.begin(), entries.end());
    }
    const auto samePath = [](const PackEntry& a, const PackEntry& b) { return a.path == b.path; };
    entries.erase(std::unique(entries.begin(), entries.end(), samePath), entries.end());
    for (PackEntry& entry : entries) {
        entry.pack = pack;
    }
    return entries;
}

} // namespace bakestone
