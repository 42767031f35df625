#include "block/unbaked_model.hpp"

#include "block/display_keys.hpp"
#include "block/game_version.hpp"
#include "block/stand_in/box_parts.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

/// Bounded, so that no arithmetic on it can overflow.
template <glm::length_t N>
std::optional<glm::vec<N, float>> readModelVector(const JsonValue& value) {
    constexpr float kFarthest = 1e6F;
    glm::vec<N, float> vector(0.0F);
    return value.toFloats({glm::value_ptr(vector), N})
               ? std::optional(glm::clamp(vector, -kFarthest, kFarthest))
               : std::nullopt;
}

void checkAngle(const JsonValue& source, float degrees, int format) {
    if (format < kFormatFreeRotation && std::abs(degrees) > 45.0F) {
        source.refuse(
            fmt::format("before 1.21.11 the game refuses an angle past 45 degrees, such as {}", degrees));
    } else if (format < kFormatFineAngles && std::fmod(degrees, 22.5F) != 0.0F) {
        source.refuse(
            fmt::format("before 1.21.6 the game refuses an angle of {}: it takes steps of 22.5", degrees));
    }
}

ElementRotation readElementRotation(const JsonValue& source, int format) {
    ElementRotation rotation{.origin = readModelVector<3>(source["origin"]).value_or(glm::vec3(8.0F)),
                             .rescale = source["rescale"].toBool().value_or(false)};
    if (!source["axis"] && !source["angle"] && !source["x"] && !source["y"] && !source["z"]) {
        source.refuse(R"(the game refuses a rotation that has no "axis" and "angle")");
        return rotation;
    }
    if (!source["origin"]) {
        source.refuse(R"(the game refuses a rotation with no "origin")");
    }
    if (source["axis"] || source["angle"]) {
        if (!source["angle"]) {
            source.refuse(R"(the game refuses a rotation with an "axis" and no "angle")");
        }
        const std::string axis = lowerCase(source["axis"].scalarText());
        const float degrees = source["angle"].toFloat().value_or(0.0F);
        if (axis == "x" || axis == "y" || axis == "z") {
            rotation.degrees[axis[0] - 'x'] = degrees;
            checkAngle(source["angle"], degrees, format);
        } else {
            source["axis"].refuse(R"(the game refuses this rotation: its "axis" should be "x", "y" or "z")");
        }
        return rotation;
    }
    const auto about = [&](std::string_view axis) { return source[axis].toFloat().value_or(0.0F); };
    rotation.degrees = {about("x"), about("y"), about("z")};
    if (format < kFormatFreeRotation) {
        source.refuse("a rotation about three axes needs 1.21.11; an older game refuses the model");
    }
    return rotation;
}

ModelFace readModelFace(const JsonValue& source, int format) {
    ModelFace face{.face = {.uv = readModelVector<4>(source["uv"]),
                            .rotation = source["rotation"].toInt().value_or(0),
                            .tintIndex = std::max(source["tintindex"].toInt().value_or(kNoTint), kNoTint)},
                   .variable = source["texture"].scalarText(),
                   .source = source["texture"]};
    if (face.variable.starts_with('#')) {
        face.variable.erase(0, 1);
    }
    if (source["texture"].scalarText().empty()) {
        source.refuse(R"(the game refuses a face that names no "texture")");
    }
    if (const int turn = face.face.rotation;
        turn % 90 != 0 || (format < kFormatAnyQuarter && (turn < 0 || turn > 270))) {
        source["rotation"].refuse("the game refuses a face's rotation unless it is 0, 90, 180 or 270");
    }
    if (const std::string_view side = source["cullface"].toString().value_or(""); !side.empty()) {
        face.cullFace = parseDirection(side);
        if (!face.cullFace) {
            source["cullface"].warn(fmt::format("\"{}\" is no side, so this face is never culled", side));
        }
    }
    return face;
}

std::optional<glm::vec3> readElementCorner(const JsonValue& source) {
    const std::optional<glm::vec3> corner = readModelVector<3>(source);
    if (corner && glm::clamp(*corner, -16.0F, 32.0F) != *corner) {
        source.refuse(
            fmt::format("the game refuses this model: \"{}\" lies outside -16 to 32", source.key()));
    }
    return corner;
}

void readShade(const JsonValue& source, std::optional<int> format, BlockElement& box) {
    const JsonValue shade = source["shade"];
    const JsonValue sideName = source["shade_direction_override"];
    const std::optional<Direction> side = sideName ? parseDirection(sideName.scalarText()) : std::nullopt;
    if (sideName && !side) {
        sideName.refuse(
            R"(the game refuses a "shade_direction_override" other than down, up, north, south, west or east)");
    }
    if (!format || *format < kFormatShadeSides) {
        if (shade && shade.type() != JsonType::Bool) {
            shade.refuse(R"(the game refuses a "shade" other than true or false, without quotes)");
        }
        box.shade = shade.scalarText() != "false";
    }
    if (!format || *format >= kFormatShadeSides) {
        // An upward face is not darkened, so shading as one is the same as no shade.
        box.shade = side ? side != Direction::Up : box.shade;
        box.shadeDirection = side != Direction::Up ? side : std::nullopt;
    }
}

std::optional<ModelElement> readModelElement(const JsonValue& source, std::optional<int> version) {
    const int format = version.value_or(kNewestPackFormat);
    const std::optional<glm::vec3> from = readElementCorner(source["from"]);
    const std::optional<glm::vec3> to = readElementCorner(source["to"]);
    if (!from || !to) {
        source.error(R"(an element needs "from" and "to", each of three numbers)");
        return std::nullopt;
    }
    ModelElement element{.box = {.from = *from, .to = *to}};
    if (source["rotation"]) {
        element.box.rotation = readElementRotation(source["rotation"], format);
    }
    readShade(source, version, element.box);
    const int emission = source["light_emission"].toInt().value_or(0);
    element.box.lightEmission = std::clamp(emission, 0, 15);
    if (emission != element.box.lightEmission && format >= kFormatEmission) {
        source["light_emission"].refuse("the game refuses a \"light_emission\" outside 0 to 15");
    }

    const auto faces = source["faces"].children();
    if (faces.empty()) {
        source.refuse("the game refuses an element with no faces");
    }
    for (const JsonValue& face : faces) {
        if (const std::optional<Direction> side = parseDirection(face.key()); side && face.isObject()) {
            element.faces[indexOf(*side)] = readModelFace(face, format);
        } else {
            face.error(fmt::format(
                "\"{}\" is no face: those are objects named down, up, north, south, west and east",
                face.key()));
        }
    }
    return element;
}

void readModelElements(const JsonValue& list, std::optional<int> format, UnbakedModel& model) {
    if (list && !list.isArray()) {
        list.error("\"elements\" should be a list");
        model.kind = UnbakedModel::Kind::Broken;
    }
    if (!list.isArray() ||
        (list.children().empty() && format.value_or(kNewestPackFormat) < kFormatEmptyElements)) {
        return;
    }
    std::vector<ModelElement> elements;
    elements.reserve(list.children().size());
    for (const JsonValue& source : list.children()) {
        if (std::optional<ModelElement> element = readModelElement(source, format)) {
            elements.push_back(std::move(*element));
        }
    }
    const bool allLost = elements.empty() && !list.children().empty();
    model.kind = allLost ? UnbakedModel::Kind::Broken : UnbakedModel::Kind::Elements;
    model.elements = std::make_shared<const std::vector<ModelElement>>(std::move(elements));
}

ItemTransform readItemTransform(const JsonValue& source) {
    const glm::vec3 translation = readModelVector<3>(source["translation"]).value_or(glm::vec3(0.0F));
    return {.rotation = readModelVector<3>(source["rotation"]).value_or(glm::vec3(0.0F)),
            .translation = glm::clamp(translation / 16.0F, -5.0F, 5.0F),
            .scale = glm::clamp(readModelVector<3>(source["scale"]).value_or(glm::vec3(1.0F)), -4.0F, 4.0F)};
}

void readDisplay(const JsonValue& display, UnbakedModel& model) {
    for (std::size_t context = 1; context < kDisplayKeys.size() && display; ++context) {
        JsonValue entry = display[kDisplayKeys[context]];
        if (!entry && kDisplayKeys[context].ends_with("lefthand")) {
            entry = display[kDisplayKeys[context + 1]];
        }
        if (entry) {
            model.display[context] = readItemTransform(entry);
        }
    }
}

std::optional<RenderLayer> readRenderType(const JsonValue& source) {
    const ResourceId type(source.toString().value_or(""));
    if (type.path() == "solid") {
        return RenderLayer::Solid;
    }
    if (type.path().starts_with("cutout")) {
        return RenderLayer::Cutout;
    }
    if (type.path().find("translucent") != std::string_view::npos || type.path() == "tripwire") {
        return RenderLayer::Translucent;
    }
    source.warn("the render type " + type.str() + " is not known, so the model's pixels decide");
    return std::nullopt;
}

} // namespace

TextureSlot readTextureSlot(const JsonValue& value) {
    TextureSlot slot{.forceTranslucent = value["force_translucent"].toBool().value_or(false),
                     .source = value};
    const JsonValue names = value.isObject() ? value["sprite"] : value;
    for (const JsonValue& name : names.oneOrMany()) {
        if (std::optional<std::string_view> text = name.toString()) {
            if (text->ends_with(".png")) {
                name.refuse("the game refuses this texture: leave \".png\" off its name");
                text->remove_suffix(4);
            }
            slot.names.emplace_back(*text);
        }
    }
    return slot;
}

bool ModelElement::shows(Direction side) const {
    const int axis = indexOf(axisOf(side));
    const glm::vec3 size = box.to - box.from;
    return faces[indexOf(side)] && size[(axis + 1) % 3] != 0.0F && size[(axis + 2) % 3] != 0.0F;
}

void readModel(const JsonValue& root, std::optional<int> format, UnbakedModel& model) {
    for (const JsonValue& texture : root["textures"].children()) {
        model.textures.insert_or_assign(std::string(texture.key()), readTextureSlot(texture));
    }
    readModelElements(root["elements"], format, model);
    if (root["bakestone:parts"]) {
        model.elements = std::make_shared<const std::vector<ModelElement>>(readBoxParts(root));
    }
    readDisplay(root["display"], model);
    model.ambientOcclusion = root["ambientocclusion"].toBool().value_or(model.ambientOcclusion);
    if (const auto light = root["gui_light"].toString(); light == "front" || light == "side") {
        model.guiLight = light == "front" ? GuiLight::Front : GuiLight::Side;
    } else if (light) {
        root["gui_light"].refuse(R"(the game refuses a "gui_light" other than "front" or "side")");
    }
    if (root["render_type"]) {
        model.renderType = readRenderType(root["render_type"]);
    }
    if (const JsonValue loader = root["loader"];
        loader && model.kind == UnbakedModel::Kind::Elements && !model.elements) {
        loader.warn("its shape comes from a mod's own loader, " + loader.scalarText() +
                    ", so it is a placeholder");
        model.kind = UnbakedModel::Kind::Broken;
    }
}

} // namespace bakestone
