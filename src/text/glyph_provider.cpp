#include "text/glyph_provider.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace bakestone {
namespace {

std::u32string decodeCharacters(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    std::u32string characters;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    return characters;
}

class SpaceProvider final : public GlyphProvider {
public:
    explicit SpaceProvider(const JsonValue& advances) {
        constexpr float kFarthest = 1e6F;
        for (const JsonValue& entry : advances.children()) {
            const std::u32string key = decodeCharacters(entry.key());
            const std::optional<float> advance = entry.toFloat();
            if (key.size() == 1 && advance) {
                advances_[key[0]] = std::clamp(*advance, -kFarthest, kFarthest);
            } else {
                entry.error("an advance is a number for one character");
            }
        }
    }

    std::optional<Glyph> find(char32_t code) override {
        const auto found = advances_.find(code);
        return found == advances_.end() ? std::nullopt : std::optional(Glyph{.advance = found->second});
    }

private:
    std::unordered_map<char32_t, float> advances_;
};

} // namespace

const PackEntry* FontFiles::locate(const JsonValue& name, std::string_view folder) const {
    if (!name.isString()) {
        name.error("a font's provider needs the name of its file");
        return nullptr;
    }
    const ResourceId id = name.scalarText();
    const std::string path = fmt::format("assets/{}/{}{}", id.nameSpace(), folder, id.path());
    const PackEntry* entry = packs.find(path);
    if (entry == nullptr) {
        name.error("no pack has the file " + path);
    }
    return entry;
}

std::u32string charactersOf(const JsonValue& text) {
    return decodeCharacters(text.toString().value_or(""));
}

std::unique_ptr<GlyphProvider> spaceProvider(FontFiles& /*files*/, const JsonValue& definition) {
    if (!definition["advances"].isObject()) {
        definition.error(R"(spaces need an object of "advances")");
        return nullptr;
    }
    return std::make_unique<SpaceProvider>(definition["advances"]);
}

} // namespace bakestone
