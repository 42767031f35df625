#pragma once

#include "core/typeface.hpp"
#include "pack/pack_stack.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace bakestone {

/// One of a font's "providers". It opens its file when it is first asked for a glyph that it may have. Calls
/// are made under the lock of its font, but its pages are painted outside it.
class GlyphProvider {
public:
    GlyphProvider() = default;
    GlyphProvider(const GlyphProvider&) = delete;
    GlyphProvider& operator=(const GlyphProvider&) = delete;
    virtual ~GlyphProvider() = default;

    [[nodiscard]] virtual std::optional<Glyph> find(char32_t code) = 0;
};

class GlyphSheet;
class HexFile;
class OutlineFile;

/// The files that providers have opened, so that each is read once. Null stands for one that failed.
struct FontFiles {
    const PackStack& packs;
    std::map<const PackEntry*, std::shared_ptr<GlyphSheet>> sheets;
    std::map<const PackEntry*, std::shared_ptr<HexFile>> hexFiles;
    std::map<std::pair<const PackEntry*, int>, std::shared_ptr<OutlineFile>> outlines; ///< By pixel size too.

    /// The file that the string `name` gives, below `folder` of its namespace. If there is none, it says so.
    [[nodiscard]] const PackEntry* locate(const JsonValue& name, std::string_view folder) const;

    /// Opens it with `open`, unless it is in `opened`. A failure is reported at the file.
    template <class Map, class Open>
    auto* share(Map& opened, const typename Map::key_type& key, const PackEntry& entry, Open open) const {
        const auto [place, isNew] = opened.try_emplace(key);
        if (isNew) {
            if (auto file = open()) {
                place->second = std::move(*file);
            } else {
                packs.diagnostics().error(packs.nameOf(entry), file.error().message);
            }
        }
        return place->second.get();
    }
};

/// Of a string; nothing for any other value.
[[nodiscard]] std::u32string charactersOf(const JsonValue& text);

// Each borrows both arguments, and gives null for a definition that it has reported as faulty.
[[nodiscard]] std::unique_ptr<GlyphProvider> bitmapProvider(FontFiles& files, const JsonValue& definition);
[[nodiscard]] std::unique_ptr<GlyphProvider> spaceProvider(FontFiles& files, const JsonValue& definition);
[[nodiscard]] std::unique_ptr<GlyphProvider> unihexProvider(FontFiles& files, const JsonValue& definition);
[[nodiscard]] std::unique_ptr<GlyphProvider> trueTypeProvider(FontFiles& files, const JsonValue& definition);

/// The first frame of a texture, 8 pixels a side.
[[nodiscard]] std::optional<Glyph> pictureGlyph(FontFiles& files, const ResourceId& texture);

} // namespace bakestone
