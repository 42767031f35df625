#include "cli/icon_list.hpp"

#include "block/item/custom_models.hpp"
#include "cli/idle_flags.hpp"
#include "core/text.hpp"
#include "stage/told_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <set>

namespace bakestone::cli {
namespace {

/// Whether an id names a file inside the output folder.
bool isSafeAsPath(const ResourceId& id) {
    const std::string path = std::string(id.nameSpace()) + '/' + std::string(id.path());
    return path.find_first_of("\\:") == std::string::npos &&
           std::ranges::none_of(split(path, '/'), [](std::string_view piece) {
               return piece.empty() || piece == "." || piece == "..";
           });
}

/// A star in the pattern stands for any text.
bool fitsPattern(std::string_view text, std::string_view pattern) {
    const std::vector<std::string_view> pieces = split(pattern, '*');
    if (pieces.size() < 2 || !text.starts_with(pieces.front())) {
        return text == pattern;
    }
    text.remove_prefix(pieces.front().size());
    for (const std::string_view piece : std::span(pieces).subspan(1, pieces.size() - 2)) {
        const std::size_t place = text.find(piece);
        if (place == std::string_view::npos) {
            return false;
        }
        text.remove_prefix(place + piece.size());
    }
    return text.ends_with(pieces.back());
}

/// A pack may call a variant anything.
std::string suffixFor(std::string_view variant) {
    constexpr std::size_t kLongest = 80;
    std::string name = lowerCase(variant.substr(0, kLongest));
    std::ranges::replace_if(
        name, [](char letter) { return !isDigit(letter) && letter != '-' && (letter < 'a' || letter > 'z'); },
        '_');
    return name.empty() ? name : '.' + name;
}

class IconLister {
public:
    IconLister(Stage& stage, const Options& options)
        : stage_(stage), options_(options), assets_(stage.assets().value()) {}

    Result<std::vector<Icon>> list() {
        const std::vector<ResourceId> items = chosen("item", [&] { return assets_.itemIds(); });
        for (const ResourceId& id : items) {
            files_.insert("item/" + id.str());
        }
        for (const ResourceId& id : items) {
            addItem(id);
        }
        for (const ResourceId& id : chosen("block", [&] { return assets_.blockIds(); })) {
            icons_.push_back({"block", id});
        }
        const std::vector<ResourceId> mobs = chosen("entity", [&] { return stage_.mobIds().value(); });
        for (const ResourceId& id : mobs) {
            files_.insert("entity/" + id.str());
        }
        for (const ResourceId& id : mobs) {
            addMob(id);
        }
        reportPlain();
        reportIdle(!mobs.empty());
        if (options_.variants && mobs.empty() && items.empty()) {
            warnOfIdle(std::vector<std::string>{"--variants"}, "items and mobs", assets_.diagnostics());
        }
        if (icons_.empty()) {
            return !mobs.empty()
                       ? fail("", "none of the icons could be drawn")
                       : fail("", std::string("the packs have nothing of that kind and ") +
                                      (options_.names.empty() ? "namespace" : "name") + nearNameSpace());
        }
        return std::move(icons_);
    }

private:
    static bool allows(const std::vector<std::string>& choice, std::string_view name) {
        return choice.empty() || std::ranges::count(choice, name) > 0;
    }

    static bool fits(const ResourceId& id, std::string_view pattern) {
        return fitsPattern(id.path(), pattern) || fitsPattern(id.str(), pattern);
    }

    std::vector<ResourceId> chosen(const char* kind,
                                   const std::function<std::vector<ResourceId>()>& listIds) {
        std::vector<ResourceId> ids;
        for (const ResourceId& id : allows(options_.kinds, kind) ? listIds() : std::vector<ResourceId>()) {
            nameSpaces_.emplace(id.nameSpace());
            if (!allows(options_.nameSpaces, id.nameSpace()) || !isNamed(id)) {
                continue;
            }
            if (isSafeAsPath(id)) {
                ids.push_back(id);
            } else {
                warn(id.str() + " gets no icon: its name would lead out of the folder");
            }
        }
        return ids;
    }

    bool isNamed(const ResourceId& id) {
        bool named = options_.names.empty();
        if (!named) {
            names_.emplace_back(id.path());
        }
        for (const std::string& pattern : options_.names) {
            if (fits(id, pattern)) {
                usedPatterns_.insert(pattern);
                named = true;
            }
        }
        return named;
    }

    void addItem(const ResourceId& id) {
        icons_.push_back({"item", id});
        for (const CustomModel& model :
             options_.variants ? customModelsOf(assets_, id) : std::vector<CustomModel>()) {
            addWithOwnFile(
                {.kind = "item", .id = id, .suffix = suffixFor(model.name), .components = model.components});
        }
    }

    void addMob(const ResourceId& id) {
        const auto found = stage_.species(id);
        if (!found) {
            assets_.diagnostics().add(found.error());
            return;
        }
        const Species& species = **found;
        noteValues(species);
        // A mob that is asked for by its very name is drawn even if it is plain.
        const bool askedFor =
            std::ranges::count(options_.names, id.path()) + std::ranges::count(options_.names, id.str()) > 0;
        if (const Icon usual{"entity", id}; isPainted(usual, species) || askedFor) {
            icons_.push_back(usual);
        } else {
            plainMobs_.emplace_back(id.nameSpace() == "minecraft" ? id.path() : std::string_view(id.str()));
            return;
        }
        for (const MobVariant& variant : options_.variants ? species.variants() : std::vector<MobVariant>()) {
            const std::string suffix = suffixFor(variant.name);
            if (!suffix.empty()) {
                addVariant({"entity", id, suffix, variant.values}, species);
            }
            if (species.hasBaby() && !options_.stage.posing.baby) {
                addVariant({"entity", id, suffix + ".baby", variant.values, true}, species);
            }
        }
    }

    void addVariant(Icon icon, const Species& species) {
        if (!isPainted(icon, species)) {
            ++plainVariants_;
            return;
        }
        addWithOwnFile(std::move(icon));
    }

    void addWithOwnFile(Icon icon) {
        const std::string wanted = icon.suffix;
        for (int copy = 2; !files_.insert(icon.kind + '/' + icon.id.str() + icon.suffix).second; ++copy) {
            icon.suffix = fmt::format("{}.{}", wanted, copy);
        }
        icons_.push_back(std::move(icon));
    }

    [[nodiscard]] bool isPainted(const Icon& icon, const Species& species) const {
        const Posing posing = icon.posed(options_.stage.posing);
        MobState mob{.baby = posing.baby};
        // A wrong value is reported when the mob is opened.
        return posing.texture || !tellValues(posing, species, mob) || species.hasTexture(mob);
    }

    void noteValues(const Species& species) {
        for (const Posing::Query& query : options_.stage.posing.queries) {
            const std::string name = valueNameFor(query.name, species);
            MobValues alone;
            alone.set(name, 0.0);
            if (species.findValue(name) != nullptr || fieldNamed(name) != nullptr || species.check(alone)) {
                usedQueries_.insert(query.name);
            }
        }
        for (const MobValueInfo& value : species.values()) {
            valueNames_.insert(value.name);
        }
    }

    void reportPlain() {
        constexpr std::size_t kMostNamed = 5;
        std::vector<std::string> parts;
        if (const std::size_t count = plainMobs_.size(); count > 0) {
            plainMobs_.resize(std::min(count, kMostNamed));
            parts.push_back(fmt::format("{} mob{} ({}{})", count, count == 1 ? "" : "s",
                                        fmt::join(plainMobs_, ", "), count > kMostNamed ? ", ..." : ""));
        }
        if (plainVariants_ > 0) {
            parts.push_back(fmt::format("{} variant{}", plainVariants_, plainVariants_ == 1 ? "" : "s"));
        }
        if (!parts.empty()) {
            warn(
                fmt::format("no icon for {}, whose textures no pack has; the newest game's pack has those of "
                            "its own mobs, as with --pack vanilla",
                            fmt::join(parts, " and ")));
        }
    }

    void reportIdle(bool hasMobs) {
        for (const std::string& pattern : options_.names) {
            if (!usedPatterns_.contains(pattern)) {
                warn("--name " + pattern + " fits nothing" + didYouMean(pattern, names_));
            }
        }
        if (!hasMobs) {
            warnOfIdle(options_.mobFlags, "mobs", assets_.diagnostics());
            return;
        }
        for (const Posing::Query& query : options_.stage.posing.queries) {
            if (!usedQueries_.contains(query.name)) {
                warn("--query " + query.name + " means nothing to these mobs" +
                     didYouMean(query.name, std::vector(valueNames_.begin(), valueNames_.end())));
            }
        }
    }

    [[nodiscard]] std::string nearNameSpace() const {
        return options_.nameSpaces.empty() ? ""
                                           : didYouMean(options_.nameSpaces.front(),
                                                        std::vector(nameSpaces_.begin(), nameSpaces_.end()));
    }

    void warn(std::string message) { assets_.diagnostics().warn("", std::move(message)); }

    Stage& stage_;
    const Options& options_;
    Assets assets_;
    std::vector<Icon> icons_;
    std::set<std::string> files_; ///< Of items and mobs, as kinds and ids with their suffixes.

    std::vector<std::string> plainMobs_;
    std::size_t plainVariants_ = 0;
    std::set<std::string> usedPatterns_;
    std::set<std::string> usedQueries_;
    // To suggest from.
    std::vector<std::string> names_;
    std::set<std::string> nameSpaces_;
    std::set<std::string> valueNames_;
};

} // namespace

Result<std::vector<Icon>> listIcons(Stage& stage, const Options& options) {
    return IconLister(stage, options).list();
}

} // namespace bakestone::cli
