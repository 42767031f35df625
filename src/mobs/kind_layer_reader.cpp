#include "mobs/kind_reader.hpp"

#include <bakestone/core/pose_stack.hpp>

#include <charconv>

namespace bakestone {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 7> kDrawsWords = {"model", "equipment", "block", "main_hand",
                                                         "hands", "head_item", "armor"};
constexpr std::array<std::string_view, 10> kFinishWords = {
    "cutout", "cutout_cull", "solid", "translucent", "eyes", "emissive", "swirl", "wind", "depth", "glint"};

glm::mat4 readSteps(const JsonValue& steps, KindFaults& faults) {
    PoseStack poses;
    for (const JsonValue& step : steps.oneOrMany()) {
        warnOfUnknownKeys(step, {"move", "turn_x", "turn_y", "turn_z", "scale"});
        for (const JsonValue& change : faults.members(step)) {
            if (change.key() == "move") {
                poses.translate(tripleOr(change, glm::vec3(0.0F)));
            } else if (change.key() == "scale") {
                const glm::vec3 factors = tripleOr(change, glm::vec3(1.0F));
                poses.scale(factors.x, factors.y, factors.z);
            } else if (change.key() == "turn_x") {
                poses.rotateX(glm::radians(change.toFloat().value_or(0.0F)));
            } else if (change.key() == "turn_y") {
                poses.rotateY(glm::radians(change.toFloat().value_or(0.0F)));
            } else if (change.key() == "turn_z") {
                poses.rotateZ(glm::radians(change.toFloat().value_or(0.0F)));
            }
        }
    }
    return poses.pose();
}

Color readTintColor(const JsonValue& json, KindFaults& faults) {
    const std::string text = json.scalarText();
    const char* end = text.data() + text.size();
    std::uint32_t bits = 0;
    if ((text.size() != 7 && text.size() != 9) || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
        faults.refuse(json, R"(a tint is "#RRGGBB", "#RRGGBBAA", {"dye": VALUE} or {"wool": VALUE})");
    }
    return text.size() == 7 ? Color::fromRgb(bits) : Color::fromArgb(bits >> 8U | bits << 24U);
}

void readTint(const JsonValue& json, KindLayer& layer, ChoiceReader& choices, KindFaults& faults) {
    if (json.isObject()) {
        layer.palette = json["wool"] ? KindLayer::Palette::Wool : KindLayer::Palette::Dye;
        layer.tintValue = json[json["wool"] ? "wool" : "dye"].toString().value_or("");
        choices.use(json, layer.tintValue);
        return;
    }
    layer.tint = readTintColor(json, faults);
}

void readModelKeys(const JsonValue& json, KindLayer& layer, ChoiceReader& choices, KindFaults& faults) {
    layer.model = choices.pick(json["model"]);
    layer.texture = choices.pick(json["texture"]);
    layer.babyModel = choices.pick(json["baby_model"]);
    layer.babyTexture = choices.pick(json["baby_texture"]);
    warnOfUnknownKeys(json["older"], {"model", "before"});
    layer.olderModel = json["older"]["model"].toString().value_or("");
    layer.olderBefore = json["older"]["before"].toInt().value_or(0);

    layer.finish = static_cast<KindLayer::Finish>(faults.oneOf(json["material"], kFinishWords));
    json["scroll"].toFloats({&layer.scroll.x, 2});
    json["sway"].toFloats({&layer.sway.x, 2});
    if (json["tint"]) {
        readTint(json["tint"], layer, choices, faults);
    } else if (layer.finish == KindLayer::Finish::Swirl) {
        layer.tint = Color::fromRgb(0x808080);
    } else if (layer.finish == KindLayer::Finish::Glint) {
        layer.tint = Color::fromRgb(0xBFBFBF);
    }
    layer.optional = json["optional"].toBool().value_or(false);
    layer.clothes = json["clothes"].toBool().value_or(false);
    layer.playerSkin = json["player_skin"].toBool().value_or(false);
    layer.hatUnder = json["hat_under"].toString().value_or("");
}

} // namespace

KindLayer readKindLayer(const JsonValue& json, ChoiceReader& choices, KindFaults& faults) {
    if (!json.isObject()) {
        faults.refuse(json, "a layer is an object");
    }
    warnOfUnknownKeys(json, {"draws",        "when",    "unless",    "model",       "texture", "baby_model",
                             "baby_texture", "older",   "material",  "scroll",      "sway",    "tint",
                             "optional",     "clothes", "hat_under", "player_skin", "type",    "value",
                             "dye",          "block",   "at",        "transform",   "undyed"});
    KindLayer layer{.name = std::string(json.key()),
                    .source = json,
                    .draws = static_cast<KindLayer::Draws>(faults.oneOf(json["draws"], kDrawsWords)),
                    .when = choices.condition(json["when"])};
    if (json["unless"]) {
        layer.unless = choices.condition(json["unless"]);
    }
    readModelKeys(json, layer, choices, faults);

    if (layer.draws == KindLayer::Draws::Equipment) {
        if (!json["type"] || !json["value"]) {
            faults.refuse(json, R"(an equipment layer needs "type" and "value")");
        }
        layer.equipmentType = json["type"].toString().value_or("");
        layer.equipmentValue = json["value"].toString().value_or("");
        choices.use(json["value"], layer.equipmentValue);
        if (const std::optional<std::string_view> dye = json["dye"].toString()) {
            layer.dyeValue = *dye;
            choices.use(json["dye"], *dye);
        }
        for (const JsonValue& entry : faults.members(json["undyed"])) {
            layer.undyed.emplace(entry.key(), readTintColor(entry, faults));
        }
    }
    layer.block = choices.pick(json["block"]);
    layer.at = json["at"].toString().value_or("");
    layer.transform = readSteps(json["transform"], faults);
    return layer;
}

} // namespace bakestone
