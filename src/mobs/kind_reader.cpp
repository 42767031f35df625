#include "mobs/kind_reader.hpp"

#include "block/assets_data.hpp"
#include "core/text.hpp"
#include "mobs/saved_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

using detail::KindData;

void readFigures(const KindFile& file, KindData& kind, KindFaults& faults) {
    warnOfUnknownKeys(file.roots.back(),
                      {"format", "parent", "gait", "renderer", "shadow", "height", "eye_height", "bright",
                       "death_roll", "living", "baby", "values", "variants", "show", "layers", "models"});
    constexpr std::array<std::string_view, 3> kRenderers = {"plain", "witch", "player"};
    kind.renderer = static_cast<KindData::Renderer>(faults.oneOf(file["renderer"], kRenderers));
    kind.shadow = file["shadow"].toFloat().value_or(kind.shadow);
    if (constexpr float kWidestShadow = 32.0F; kind.shadow < 0.0F || kind.shadow > kWidestShadow) {
        faults.refuse(file["shadow"], fmt::format("\"shadow\" must be from 0 to {}", kWidestShadow));
    }
    kind.height = file["height"].toFloat();
    kind.eyeHeight = file["eye_height"].toFloat();
    kind.bright = file["bright"].toBool().value_or(false);
    kind.living = file["living"].toBool().value_or(true);
    kind.deathRoll = glm::radians(file["death_roll"].toFloat().value_or(90.0F));

    if (const JsonValue json = file["baby"]; json.isObject() || json.toBool().value_or(false)) {
        warnOfUnknownKeys(json, {"scale", "offset", "head", "head_scale", "head_offset"});
        Shrinking& baby = kind.baby.emplace();
        baby.scale = json["scale"].toFloat().value_or(baby.scale);
        baby.offset = tripleOr(json["offset"], baby.offset);
        baby.head = stringsIn(json["head"]);
        baby.headScale = json["head_scale"].toFloat().value_or(baby.headScale);
        baby.headOffset = tripleOr(json["head_offset"], baby.headOffset);
        if (std::min(baby.scale, baby.headScale) <= 0.0F) {
            faults.refuse(json, R"(a baby's "scale" and "head_scale" must be above 0)");
        }
    }
}

void readLayers(const KindFile& file, KindData& kind, ChoiceReader& choices, KindFaults& faults) {
    std::vector<std::string> names;
    for (const JsonValue& json : file.entries("layers", faults)) {
        names.push_back(kind.layers.emplace_back(readKindLayer(json, choices, faults)).name);
    }
    if (kind.layers.empty() || kind.layers.front().draws != KindLayer::Draws::Model ||
        !kind.layers.front().model.given) {
        faults.refuse(file["layers"],
                      R"(a kind needs "layers", of which the first has the "model" of its body)");
    }
    for (const KindLayer& layer : kind.layers) {
        if (!layer.hatUnder.empty() && std::ranges::count(names, layer.hatUnder) == 0) {
            faults.refuse(layer.source["hat_under"],
                          fmt::format("the kind has no layer \"{}\"{}", layer.hatUnder,
                                      didYouMean(layer.hatUnder, names)));
        }
    }
}

/// A child may have dropped a part that its parent's file names, so these are no more than warnings.
void checkPlaces(const KindFile& file, const KindData& kind) {
    std::vector<std::string> places = kind.bones;
    places.insert(places.end(), kind.locators.begin(), kind.locators.end());
    const auto check = [&](const JsonValue& where, std::string_view name) {
        if (std::ranges::count(places, name) == 0) {
            where.warn(
                fmt::format("no model of the kind has a part \"{}\"{}", name, didYouMean(name, places)));
        }
    };
    for (const JsonValue& part : file.roots.back()["show"].children()) {
        if (part.type() != JsonType::Null) {
            check(part, part.key());
        }
    }
    const JsonValue head = file.roots.back()["baby"]["head"];
    for (const JsonValue& part : head.oneOrMany()) {
        check(part, part.scalarText());
    }
    for (const KindLayer& layer : kind.layers) {
        if (!layer.at.empty()) {
            check(layer.source["at"], layer.at);
        }
    }
}

/// A child that drops a value can break its parent's layer, and it is the child that is not used.
Diagnostic blamedOn(const std::string& file, Diagnostic fault) {
    if (fault.file != file) {
        fault.message = fmt::format("{}, at {}:{}", fault.message, fault.file, fault.line);
        fault.file = file;
        fault.line = 0;
    }
    return fault;
}

} // namespace

const MobValueInfo* KindData::findValue(std::string_view name) const {
    const auto found = std::ranges::find(values, name, &MobValueInfo::name);
    return found != values.end() ? &*found : nullptr;
}

Result<KindData> readKind(const Assets& assets, const ResourceId& id, std::size_t copy) {
    KindFaults faults;
    KindFiles files(AssetsData::of(assets).packs, faults);
    const KindFile* file = files.open(id, copy);
    if (file == nullptr) {
        return fail(*faults.first());
    }

    KindData kind{
        .id = id, .assets = assets, .file = file->roots.back().fault("").file, .builtin = file->builtin};
    readFigures(*file, kind, faults);
    readKindValues(*file, kind, faults);
    for (const JsonValue& json : file->entries("models", faults)) {
        kind.models.emplace(json.key(), files.model(*file, json));
    }

    ChoiceReader choices(kind.values, faults);
    readLayers(*file, kind, choices, faults);
    for (const JsonValue& json : file->entries("show", faults)) {
        if (json.isObject()) {
            kind.shown.push_back({std::string(json.key()), choices.condition(json)});
        } else if (!json.toBool().value_or(true)) {
            kind.shown.push_back({std::string(json.key())});
        }
    }
    kind.lookValues.insert(kind.lookValues.end(), choices.used().begin(), choices.used().end());

    if (!faults.first()) {
        gatherBones(kind, (*file)["models"], faults);
    }
    if (faults.first()) {
        return fail(blamedOn(kind.file, *faults.first()));
    }
    const auto savedRules = compileSavedRules(kind);
    if (!savedRules) {
        return fail(blamedOn(kind.file, savedRules.error()));
    }
    kind.savedRules = *savedRules;
    checkPlaces(*file, kind);
    kind.documents = files.takeDocuments();
    return kind;
}

} // namespace bakestone
