#include "block/item/decorations.hpp"

#include "block/item/component_values.hpp"
#include "core/text.hpp"
#include "data/base64.hpp"
#include "data/json.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

constexpr auto kPatternCodes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"b", "base"},
    {"bl", "square_bottom_left"},
    {"br", "square_bottom_right"},
    {"tl", "square_top_left"},
    {"tr", "square_top_right"},
    {"bs", "stripe_bottom"},
    {"ts", "stripe_top"},
    {"ls", "stripe_left"},
    {"rs", "stripe_right"},
    {"cs", "stripe_center"},
    {"ms", "stripe_middle"},
    {"drs", "stripe_downright"},
    {"dls", "stripe_downleft"},
    {"ss", "small_stripes"},
    {"cr", "cross"},
    {"sc", "straight_cross"},
    {"bt", "triangle_bottom"},
    {"tt", "triangle_top"},
    {"bts", "triangles_bottom"},
    {"tts", "triangles_top"},
    {"ld", "diagonal_left"},
    {"rd", "diagonal_up_right"},
    {"lud", "diagonal_up_left"},
    {"rud", "diagonal_right"},
    {"mc", "circle"},
    {"mr", "rhombus"},
    {"vh", "half_vertical"},
    {"hh", "half_horizontal"},
    {"vhr", "half_vertical_right"},
    {"hhb", "half_horizontal_bottom"},
    {"bo", "border"},
    {"cbo", "curly_border"},
    {"gra", "gradient"},
    {"gru", "gradient_up"},
    {"bri", "bricks"},
    {"glb", "globe"},
    {"cre", "creeper"},
    {"sku", "skull"},
    {"flo", "flower"},
    {"moj", "mojang"},
    {"pig", "piglin"},
});

std::optional<BannerLayer> readBannerLayer(const NbtTag& layer, const FaultHandler& report) {
    const NbtTag code = layer["Pattern"];
    const NbtTag pattern = firstPresent(layer["pattern"]["asset_id"], layer["pattern"]);
    const NbtTag color = firstPresent(layer["color"], layer["Color"]);
    if ((!code && !pattern) || (!color && !code)) {
        refuseTag(report, "a banner's layer", layer,
                  "a pattern with a colour, such as {pattern:cross,color:red}");
        return std::nullopt;
    }
    ResourceId id = idInTag(report, "a banner's pattern", pattern);
    if (const std::string_view name = bannerPatternOfCode(code.text()); !pattern && name.empty()) {
        refuseTag(report, "a banner's Pattern", code, "a code such as cr");
    } else if (!pattern) {
        id = name;
    }
    const std::optional<DyeColor> dye =
        color ? dyeInTag(report, "a pattern's colour", color) : DyeColor::White;
    return dye && !id.empty() ? std::optional(BannerLayer{std::move(id), *dye}) : std::nullopt;
}

/// Four ints, or 32 hexadecimal digits with any dashes.
std::optional<std::array<std::int32_t, 4>> uuidInTag(const NbtTag& tag) {
    constexpr std::size_t kDigitsEach = 8;
    std::array<std::int32_t, 4> id{};
    std::string digits(tag.text());
    std::erase(digits, '-');
    for (std::size_t i = 0; i < id.size(); ++i) {
        std::optional<std::int32_t> part = tag[i].integer();
        if (digits.size() == kDigitsEach * id.size()) {
            std::uint32_t bits = 0;
            const char* start = digits.data() + i * kDigitsEach;
            if (std::from_chars(start, start + kDigitsEach, bits, 16).ptr == start + kDigitsEach) {
                part = static_cast<std::int32_t>(bits);
            }
        }
        if (!part) {
            return std::nullopt;
        }
        id[i] = *part;
    }
    return id;
}

/// Its value, from any of the three ways to list properties.
NbtTag texturesProperty(const NbtTag& profile) {
    const NbtTag properties = firstPresent(profile["properties"], profile["Properties"]);
    if (const NbtTag first = properties["textures"][0]) {
        return firstPresent(first["Value"], first);
    }
    for (const NbtTag& property : properties) {
        if (property["name"].text() == "textures") {
            return property["value"];
        }
    }
    return {};
}

/// The value is base 64 of JSON, which holds the skin's address.
void readSkinProperty(const NbtTag& value, PlayerProfile& profile, const FaultHandler& report) {
    constexpr std::size_t kLongestHash = 128;
    Diagnostics unheard;
    const Result<JsonDocument> json =
        JsonDocument::parse(decodeBase64(value.text()), "", {}, unheard, JsonDocument::Dialect::GameLax);
    if (!json || !json->root()["textures"].isObject()) {
        report({.severity = Severity::Warning,
                .message = fmt::format("a profile's textures are {}, which is not base 64 of a skin's JSON",
                                       briefSnbt(value))});
        return;
    }
    const JsonValue skin = json->root()["textures"]["SKIN"];
    const std::string_view address = skin["url"].toString().value_or("");
    const std::string_view hash = address.substr(address.rfind('/') + 1);
    if (!hash.empty() && hash.size() <= kLongestHash &&
        hash.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos) {
        profile.skinHash = lowerCase(hash);
        profile.arms = skin["metadata"]["model"].toString() == "slim" ? ArmWidth::Slim : ArmWidth::Wide;
    }
}

} // namespace

std::string_view bannerPatternOfCode(std::string_view code) {
    const auto* const found =
        std::ranges::find(kPatternCodes, code, [](const auto& row) { return row.first; });
    return found != kPatternCodes.end() ? found->second : std::string_view();
}

std::vector<BannerLayer> readBannerLayers(const NbtTag& list, const FaultHandler& report) {
    std::vector<BannerLayer> layers;
    if (!expectTag(report, "the list of patterns", list, NbtType::List,
                   "a list such as [{pattern:cross,color:red}]")) {
        return layers;
    }
    if (list.listSize() > kMostBannerLayers) {
        report({.severity = Severity::Warning,
                .message =
                    fmt::format("only the first {} patterns are drawn, as in the game", kMostBannerLayers)});
    }
    std::size_t seen = 0;
    for (auto entry = list.begin(); entry != NbtTag::end() && seen < kMostBannerLayers; ++entry, ++seen) {
        if (std::optional<BannerLayer> layer = readBannerLayer(*entry, report)) {
            layers.push_back(std::move(*layer));
        }
    }
    return layers;
}

std::array<ResourceId, 4> readSherds(const NbtTag& list, const FaultHandler& report) {
    constexpr std::array<std::string_view, 4> kSides = {"back", "left", "right", "front"};
    std::array<ResourceId, 4> sherds;
    const bool named = list.type() == NbtType::Compound;
    if (list && !named && (list.type() != NbtType::List || list.listSize() > sherds.size())) {
        refuseTag(report, "the list of sherds", list,
                  "a list of up to four items: back, left, right and front");
    }
    for (std::size_t i = 0; i < sherds.size() && (named || list.type() == NbtType::List); ++i) {
        const NbtTag side = named ? list[kSides[i]] : list[i];
        sherds[i] = idInTag(report, "a sherd", firstPresent(side["id"], side));
    }
    return sherds;
}

std::optional<PlayerProfile> readProfile(const NbtTag& profile, const FaultHandler& report) {
    if (profile.type() == NbtType::String) {
        return PlayerProfile{.name = std::string(profile.text())};
    }
    if (!expectTag(report, "profile", profile, NbtType::Compound,
                   "a name, or a compound such as {name:Alex}")) {
        return std::nullopt;
    }
    warnOfNearKeys(
        report, "profile", profile,
        {"name", "id", "properties", "texture", "model", "cape", "elytra", "Name", "Id", "Properties"});
    PlayerProfile read{.name = std::string(firstPresent(profile["name"], profile["Name"]).text()),
                       .texture = idInTag(report, "a profile's texture", profile["texture"])};
    if (const NbtTag id = firstPresent(profile["id"], profile["Id"])) {
        read.id = uuidInTag(id);
        if (!read.id) {
            refuseTag(report, "a profile's id", id, "a UUID such as [I;1,2,3,4]");
        }
    }
    if (const NbtTag value = texturesProperty(profile); !value.text().empty()) {
        readSkinProperty(value, read, report);
    }
    if (const NbtTag model = profile["model"]; model.text() == "slim" || model.text() == "wide") {
        read.arms = model.text() == "slim" ? ArmWidth::Slim : ArmWidth::Wide;
    } else if (model) {
        refuseTag(report, "a profile's model", model, "wide or slim");
    }
    return read;
}

} // namespace bakestone
