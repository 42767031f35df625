#include "io/bestiary/material_style.hpp"

#include "io/bestiary/index.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace bakestone {
namespace {

using StyleFlag = bool MaterialStyle::*;

/// The `defines` and `states` of a `.material` file that show in a picture.
constexpr auto kMaterialWords = std::to_array<std::pair<std::string_view, StyleFlag>>({
    {"ALPHA_TEST", &MaterialStyle::alphaTest},
    {"USE_EMISSIVE", &MaterialStyle::emissive},
    {"USE_ONLY_EMISSIVE", &MaterialStyle::emissive},
    {"USE_COLOR_MASK", &MaterialStyle::colorMask},
    {"USE_MULTITEXTURE", &MaterialStyle::layered},
    {"MASKED_MULTITEXTURE", &MaterialStyle::masked},
    {"MULTIPLICATIVE_TINT", &MaterialStyle::twoDyes},
    {"Blending", &MaterialStyle::blended},
    {"DisableCulling", &MaterialStyle::twoSided},
});

void applyMaterialFile(const JsonValue& source, MaterialStyle& style) {
    for (const JsonValue& member : source.children()) {
        const std::string_view key = member.key();
        if (key == "blendDst") {
            style.additive = member.scalarText() == "One";
        }
        if (!key.ends_with("defines") && !key.ends_with("states")) {
            continue;
        }
        for (const auto& [word, flag] : kMaterialWords) {
            const bool listed = std::ranges::any_of(member.children(), [name = word](const JsonValue& each) {
                return each.scalarText() == name;
            });
            style.*flag = listed ? !key.starts_with('-') : style.*flag;
        }
    }
}

} // namespace

MaterialStyle materialStyleOf(std::string_view name, const BedrockIndex& index) {
    std::string base = lowerCase(name.substr(0, name.find('.')));
    std::vector<const JsonValue*> chain;
    for (auto found = index.materials.find(base); found != index.materials.end();
         found = index.materials.find(base)) {
        const JsonValue& material = found->second;
        if (std::ssize(chain) > index.packs.limits().parentChain ||
            std::ranges::count(chain, &material) > 0) {
            break;
        }
        chain.push_back(&material);
        const std::size_t colon = material.key().find(':');
        base = colon == std::string_view::npos ? "entity" : lowerCase(material.key().substr(colon + 1));
    }
    const StringMap<MaterialStyle>& known = index.engine.tables().materials;
    const auto ofGame = known.find(base);
    MaterialStyle style = ofGame == known.end() ? kUnknownMaterial : ofGame->second;
    std::for_each(chain.rbegin(), chain.rend(),
                  [&](const JsonValue* each) { applyMaterialFile(*each, style); });
    return style;
}

} // namespace bakestone
