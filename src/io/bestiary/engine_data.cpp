#include "io/bestiary/engine_data.hpp"

#include "entity/mob_feed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>

namespace bakestone {
namespace {

/// In a Java pack, and beside a Bedrock pack's manifest.
constexpr std::array<std::string_view, 2> kEngineDataPaths{"assets/bakestone/bedrock.json",
                                                           "bedrock/bakestone.json"};

constexpr auto kMaterialTraits = std::to_array<std::pair<std::string_view, bool MaterialStyle::*>>({
    {"alpha_test", &MaterialStyle::alphaTest},
    {"blended", &MaterialStyle::blended},
    {"additive", &MaterialStyle::additive},
    {"two_sided", &MaterialStyle::twoSided},
    {"emissive", &MaterialStyle::emissive},
    {"unlit", &MaterialStyle::unlit},
    {"color_mask", &MaterialStyle::colorMask},
    {"layered", &MaterialStyle::layered},
    {"masked", &MaterialStyle::masked},
    {"two_dyes", &MaterialStyle::twoDyes},
});

/// None, with an error, of anything but an object.
std::span<const JsonValue> engineMembersOf(const JsonValue& object) {
    if (object && !object.isObject()) {
        object.error("expected an object");
        return {};
    }
    return object.children();
}

void checkEngineFields(const JsonValue& object, std::initializer_list<std::string_view> known) {
    for (const JsonValue& member : engineMembersOf(object)) {
        if (std::ranges::count(known, member.key()) == 0) {
            const std::vector<std::string> names(known.begin(), known.end());
            member.error(
                fmt::format("unknown field \"{}\"{}", member.key(), didYouMean(member.key(), names)));
        }
    }
}

void addGameMaterial(const JsonValue& source, StringMap<MaterialStyle>& materials) {
    if (!source.isArray()) {
        if (const auto like = materials.find(lowerCase(source.scalarText())); like != materials.end()) {
            materials.insert_or_assign(lowerCase(source.key()), MaterialStyle(like->second));
        } else {
            source.error("expected a list of traits, or the name of an earlier material");
        }
        return;
    }
    MaterialStyle style;
    for (const JsonValue& word : source.children()) {
        const std::string name = word.scalarText();
        const auto* const trait =
            std::ranges::find(kMaterialTraits, name, [](const auto& each) { return each.first; });
        if (trait == kMaterialTraits.end()) {
            word.error(fmt::format("a material has no trait \"{}\"", name));
        } else {
            style.*trait->second = true;
        }
    }
    materials[lowerCase(source.key())] = style;
}

void addEngineEntity(const JsonValue& entity, bool isBuiltin, EngineData::Tables& tables) {
    checkEngineFields(entity, {"values", "properties", "scale", "baby_scale", "age", "blocks"});
    checkEngineFields(entity["values"].isObject() ? JsonValue() : entity["values"], {});
    for (const JsonValue& property : engineMembersOf(entity["properties"])) {
        checkEngineFields(property, {"type", "values", "range", "default", "client_sync"});
    }
    const JsonValue blocks = entity["blocks"];
    for (const JsonValue& block : blocks.oneOrMany()) {
        checkEngineFields(block, {"block", "when", "bone", "offset", "turn", "scale"});
    }
    tables.entities[lowerCase(entity.key())].push_back({entity, isBuiltin});
}

void addEngineFile(const JsonValue& root, bool isBuiltin, EngineData::Tables& tables) {
    checkEngineFields(root, {"values", "flags", "entities", "geometries", "materials"});
    if (!engineMembersOf(root["values"]).empty()) {
        tables.commonValues.push_back(root["values"]);
    }
    const JsonValue flags = root["flags"];
    for (const JsonValue& flag : flags.oneOrMany()) {
        tables.flags.insert(valueNameOf(lowerCase(flag.toString().value_or(""))));
    }
    for (const JsonValue& entity : engineMembersOf(root["entities"])) {
        addEngineEntity(entity, isBuiltin, tables);
    }
    for (const JsonValue& geometry : engineMembersOf(root["geometries"])) {
        for (const JsonValue& repair : geometry.oneOrMany()) {
            checkEngineFields(repair, {"shape", "bones"});
            tables.geometries[lowerCase(geometry.key())].push_back(repair);
        }
    }
    for (const JsonValue& material : engineMembersOf(root["materials"])) {
        addGameMaterial(material, tables.materials);
    }
}

} // namespace

const EngineData::Tables& EngineData::tables() const {
    std::call_once(once_, [&] {
        std::vector<const PackEntry*> files;
        for (const std::string_view path : kEngineDataPaths) {
            for (const PackEntry& entry : packs_.findAll(path)) {
                files.push_back(&entry);
            }
        }
        std::ranges::stable_sort(files, {}, &PackEntry::pack);
        for (const PackEntry* file : files) {
            const auto document = packs_.read(*file).and_then([&](const std::vector<std::byte>& bytes) {
                return JsonDocument::parse(
                    bytes, packs_.nameOf(*file), packs_.limits(), packs_.diagnostics(),
                    {.dialect = JsonDocument::Dialect::Lenient, .budget = &packs_.budget()});
            });
            if (document) {
                addEngineFile(tables_.documents.emplace_back(*document).root(), file->isBuiltin(), tables_);
            } else {
                packs_.diagnostics().add(document.error());
            }
        }
    });
    return tables_;
}

} // namespace bakestone
