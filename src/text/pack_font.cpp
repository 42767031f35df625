#include <bakestone/text/pack_font.hpp>

#include "block/assets_data.hpp"
#include "core/text.hpp"
#include "text/glyph_provider.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>

namespace bakestone {
namespace {

/// An entry of a font's file: a provider, or else a reference.
struct FontEntry {
    std::unique_ptr<GlyphProvider> provider;
    JsonValue reference;
};

/// The game's options, "uniform" and "jp", are both off.
bool passesFontFilter(const JsonValue& filter) {
    return std::ranges::none_of(filter.children(),
                                [](const JsonValue& option) { return option.toBool().value_or(false); });
}

/// The fonts of some packs, read as they are needed. Not thread-safe.
class FontCatalog {
public:
    explicit FontCatalog(const PackStack& packs) : files_{packs} {}

    [[nodiscard]] FontFiles& files() { return files_; }
    [[nodiscard]] bool has(const ResourceId& font) const {
        return files_.packs.find(font.file("font", ".json")) != nullptr;
    }

    /// With references replaced by what they name.
    [[nodiscard]] std::vector<GlyphProvider*> providersOf(const ResourceId& font) {
        Walk walk;
        collect(font, walk);
        return std::move(walk.providers);
    }

private:
    struct Walk {
        std::vector<GlyphProvider*> providers;
        std::vector<ResourceId> path;
        std::set<ResourceId>
            seen; ///< The first provider of a character wins, so a second visit adds nothing.
    };

    void collect(const ResourceId& font, Walk& walk) {
        walk.seen.insert(font);
        walk.path.push_back(font);
        for (const FontEntry& entry : entriesOf(font)) {
            if (entry.provider) {
                walk.providers.push_back(entry.provider.get());
            } else {
                follow(entry.reference, walk);
            }
        }
        walk.path.pop_back();
    }

    void follow(const JsonValue& reference, Walk& walk) {
        const ResourceId font = reference.scalarText();
        const auto deepest = static_cast<std::size_t>(files_.packs.limits().textDepth);
        if (std::ranges::find(walk.path, font) != walk.path.end()) {
            reference.error("the references of the font " + font.str() + " run in a cycle");
        } else if (walk.path.size() > deepest) {
            reference.error(pastLimit("the nesting of fonts", walk.path.size(), deepest, "textDepth"));
        } else if (!has(font)) {
            reference.warn("no pack has the font " + font.str());
        } else if (!walk.seen.contains(font)) {
            collect(font, walk);
        }
    }

    const std::vector<FontEntry>& entriesOf(const ResourceId& font) {
        const auto [place, isNew] = entries_.try_emplace(font);
        for (const PackEntry& copy :
             isNew ? files_.packs.findAll(font.file("font", ".json")) : std::span<const PackEntry>()) {
            if (std::optional<JsonDocument> document = files_.packs.readObject(copy)) {
                const JsonValue providers = documents_.emplace_back(std::move(*document)).root()["providers"];
                if (!providers.isArray()) {
                    providers.error(R"(a font needs a list of "providers")");
                    continue;
                }
                for (const JsonValue& definition : providers.children()) {
                    addEntry(definition, place->second);
                }
            }
        }
        return place->second;
    }

    void addEntry(const JsonValue& definition, std::vector<FontEntry>& entries) {
        using Maker = std::unique_ptr<GlyphProvider> (*)(FontFiles&, const JsonValue&);
        static const std::map<std::string_view, Maker> kMakers = {{"bitmap", bitmapProvider},
                                                                  {"space", spaceProvider},
                                                                  {"ttf", trueTypeProvider},
                                                                  {"unihex", unihexProvider}};
        if (!passesFontFilter(definition["filter"])) {
            return;
        }
        const std::string type = definition["type"].scalarText();
        if (type == "reference") {
            entries.push_back({.reference = definition["id"]});
        } else if (const auto maker = kMakers.find(type); maker == kMakers.end()) {
            definition.warn(fmt::format("a font's provider of the type \"{}\" is not read", type));
        } else if (std::unique_ptr<GlyphProvider> provider = maker->second(files_, definition)) {
            entries.push_back({std::move(provider)});
        }
    }

    FontFiles files_;
    std::vector<JsonDocument> documents_; ///< Providers point into them.
    std::map<ResourceId, std::vector<FontEntry>> entries_;
};

/// A font and those that its texts have named, which share their files and one lock.
class FontFamily {
public:
    explicit FontFamily(const AssetsData& assets)
        : opened_(assets.files->opened), counts_(!assets.rehearsal), catalog_(opened_->packs) {}

    /// The default font stands in for one that no pack has.
    const Typeface& face(const ResourceId& font) {
        const std::scoped_lock lock(mutex_);
        if (const auto found = faces_.find(font); found != faces_.end()) {
            return found->second;
        }
        const bool known = catalog_.has(font);
        if (!known) {
            opened_->diagnostics.warn("",
                                      "no pack has the font " + font.str() + ", so the default one is used");
        }
        return faces_.try_emplace(font, *this, known ? font : ResourceId("default")).first->second;
    }

private:
    class Face final : public Typeface {
    public:
        Face(FontFamily& family, ResourceId id) : family_(family), id_(std::move(id)) {}

        [[nodiscard]] const Glyph& glyph(char32_t code) const override {
            const std::scoped_lock lock(family_.mutex_);
            const auto [place, isNew] = glyphs_.try_emplace(code, kMissingGlyph);
            if (!isNew) {
                return place->second;
            }
            if (glyphs_.size() == 1) {
                providers_ = family_.catalog_.providersOf(id_);
            }
            for (GlyphProvider* provider : providers_) {
                if (const std::optional<Glyph> found = provider->find(code)) {
                    place->second = *found;
                    break;
                }
            }
            return place->second;
        }

        void reportMissing(char32_t code) const override {
            const std::scoped_lock lock(family_.mutex_);
            if (family_.counts_ && reported_.insert(code).second) {
                family_.opened_->diagnostics.tally(
                    {.severity = Severity::Warning,
                     .message = "a character that the font " + id_.str() +
                                " lacks is drawn as a box; the game gets such scripts as Chinese from a pack "
                                "with Unifont"});
            }
        }

        [[nodiscard]] const Typeface& sibling(const ResourceId& font) const override {
            return family_.face(font);
        }

        [[nodiscard]] const Glyph& picture(const ResourceId& texture) const override {
            const std::scoped_lock lock(family_.mutex_);
            const auto [place, isNew] = family_.pictures_.try_emplace(texture);
            if (isNew) {
                place->second = pictureGlyph(family_.catalog_.files(), texture).value_or(kMissingGlyph);
            }
            return place->second;
        }

    private:
        FontFamily& family_;
        ResourceId id_;
        mutable std::vector<GlyphProvider*> providers_;
        mutable std::unordered_map<char32_t, Glyph> glyphs_;
        mutable std::unordered_set<char32_t> reported_;
    };

    std::shared_ptr<OpenPacks> opened_;
    bool counts_;
    std::mutex mutex_;
    FontCatalog catalog_;
    std::map<ResourceId, Face> faces_;
    std::map<ResourceId, Glyph> pictures_;
};

} // namespace

Font packFont(const Assets& assets, const ResourceId& id) {
    const auto family = std::make_shared<FontFamily>(AssetsData::of(assets));
    return Typeface::fontOf({family, &family->face(id)});
}

} // namespace bakestone
