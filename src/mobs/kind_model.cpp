#include "mobs/kind_model.hpp"

#include "core/box_uv.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <utility>

namespace bakestone {
namespace {

void readPlacing(const JsonValue& json, PartPose& pose) {
    pose.setPos(tripleOr(json["pivot"], pose.position()));
    pose.setScale(tripleOr(json["scale"], pose.scale()));
    if (json["rotation"]) {
        pose.setRotation(glm::radians(tripleOr(json["rotation"], glm::vec3(0.0F))));
    }
}

Cube readKindCube(const JsonValue& json, const glm::vec2& textureSize, KindFaults& faults) {
    warnOfUnknownKeys(json, {"uv", "from", "size", "inflate", "mirror", "uv_scale"});
    Cube cube{.mirror = json["mirror"].toBool().value_or(false)};
    if (!json["from"].toFloats({&cube.min.x, 3}) || !json["size"].toFloats({&cube.size.x, 3})) {
        faults.refuse(json, R"(a cube needs "from" and "size", of three numbers each)");
    }
    constexpr float kLargestSide = 65536.0F;
    if (std::min({cube.size.x, cube.size.y, cube.size.z}) < 0.0F ||
        std::max({cube.size.x, cube.size.y, cube.size.z}) > kLargestSide) {
        faults.refuse(json["size"], fmt::format("a cube's sides must be from 0 to {} pixels", kLargestSide));
    }
    if (json["uv"].toFloats({&cube.texOffs.x, 2}) &&
        (cube.texOffs.x > textureSize.x || cube.texOffs.y > textureSize.y)) {
        json["uv"].warn(fmt::format(R"("uv" lies outside the model's "texture_size" of {} by {})",
                                    textureSize.x, textureSize.y));
    }
    glm::vec2 uvScale(json["uv_scale"].isNumber() ? json["uv_scale"].toFloat().value_or(1.0F) : 1.0F);
    if (!json["uv_scale"].isNumber()) {
        json["uv_scale"].toFloats({&uvScale.x, 2});
    }

    // A `Cube` grows evenly, and rounds its net to whole texels, which the Java game does not.
    const glm::vec3 inflate = tripleOr(json["inflate"], glm::vec3(0.0F));
    cube.inflate = std::min({inflate.x, inflate.y, inflate.z});
    if (inflate != glm::vec3(cube.inflate) || uvScale != glm::vec2(1.0F) ||
        glm::floor(cube.size) != cube.size) {
        CubeFaces& faces = cube.faces.emplace();
        for (const Direction side : kDirections) {
            faces[indexOf(side)] = {.uv = (boxUvOf(side, cube.size) + glm::vec4(cube.texOffs, cube.texOffs)) /
                                          glm::vec4(uvScale, uvScale)};
        }
        cube.min -= inflate - cube.inflate;
        cube.size += 2.0F * (inflate - cube.inflate);
    }
    return cube;
}

/// Refuses a name that is none of the model's parts.
void checkPartName(const KindModel& model, const JsonValue& where, std::string_view name,
                   KindFaults& faults) {
    if (model.findPart(name) != nullptr) {
        return;
    }
    std::vector<std::string> names;
    names.reserve(model.parts.size());
    for (const KindModel::Part& part : model.parts) {
        names.push_back(part.name);
    }
    faults.refuse(where, fmt::format("the model has no part \"{}\" before this place{}", name,
                                     didYouMean(name, names)));
}

/// Applies "without", "only" and "inflate".
void trimBase(const JsonValue& json, KindModel& model, KindFaults& faults) {
    std::vector<std::string> dropped = stringsIn(json["without"]);
    const std::vector<std::string> kept = stringsIn(json["only"]);
    for (const std::string& name : dropped) {
        checkPartName(model, json["without"], name, faults);
    }
    for (const std::string& name : kept) {
        checkPartName(model, json["only"], name, faults);
    }

    const float inflate = json["inflate"].toFloat().value_or(0.0F);
    const auto isDropped = [&](const std::string& name) { return std::ranges::count(dropped, name) > 0; };
    for (KindModel::Part& part : model.parts) {
        if (isDropped(part.parent)) {
            dropped.push_back(part.name);
        }
        if (json["only"] && std::ranges::count(kept, part.name) == 0) {
            part.cubes.clear();
        }
        for (Cube& cube : part.cubes) {
            cube.inflate += inflate;
        }
    }
    std::erase_if(model.parts, [&](const KindModel::Part& part) { return isDropped(part.name); });
    std::erase_if(model.locators, [&](const KindModel::Point& point) { return isDropped(point.part); });
}

/// The entry of that name, which is added if there is none.
template <class Named>
Named& entryNamed(std::vector<Named>& all, std::string_view name) {
    const auto found = std::ranges::find(all, name, &Named::name);
    return found != all.end() ? *found : all.emplace_back(Named{.name = std::string(name)});
}

void readKindPart(const JsonValue& json, KindModel& model, KindFaults& faults) {
    warnOfUnknownKeys(json, {"parent", "pivot", "rotation", "scale", "cubes"});
    if (json.key().empty() || !json.isObject()) {
        faults.refuse(json, "a part is an object with a name");
    }
    const std::optional<std::string_view> parent = json["parent"].toString();
    if (parent) {
        checkPartName(model, json["parent"], *parent, faults);
    }
    KindModel::Part& part = entryNamed(model.parts, json.key());
    if (json["parent"].type() != JsonType::Missing) {
        part.parent = parent.value_or("");
    }
    readPlacing(json, part.rest);
    if (const JsonValue cubes = json["cubes"]) {
        part.cubes.clear();
        for (const JsonValue& cube : cubes.oneOrMany()) {
            part.cubes.push_back(readKindCube(cube, model.textureSize, faults));
        }
    }
}

} // namespace

const KindModel::Part* KindModel::findPart(std::string_view name) const {
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found != parts.end() ? &*found : nullptr;
}

bool KindModel::isUnder(const Part& part, std::string_view top) const {
    const Part* step = &part;
    while (step != nullptr && step->name != top) {
        step = findPart(step->parent);
    }
    return step != nullptr;
}

KindModel readKindModel(const JsonValue& json, KindModel base, const Limits& limits, KindFaults& faults) {
    warnOfUnknownKeys(
        json, {"like", "without", "only", "inflate", "texture_size", "scale", "parts", "locators", "hands"});
    KindModel model = std::move(base);
    const std::span<const JsonValue> parts = faults.members(json["parts"]);
    const std::span<const JsonValue> locators = faults.members(json["locators"]);
    if (const std::size_t count =
            std::max({model.parts.size() + parts.size(), model.locators.size() + locators.size(),
                      json["without"].children().size(), json["only"].children().size()});
        count > limits.bones) {
        faults.refuse(json, pastLimit("the number of parts", count, limits.bones, "bones"));
        return {};
    }

    trimBase(json, model, faults);
    json["texture_size"].toFloats({&model.textureSize.x, 2});
    model.scale = json["scale"].toFloat().value_or(model.scale);
    if (!(std::min({model.textureSize.x, model.textureSize.y, model.scale}) > 0.0F)) {
        faults.refuse(json, R"("texture_size" and "scale" must be above 0)");
    }
    for (const JsonValue& part : parts) {
        readKindPart(part, model, faults);
    }
    for (const JsonValue& locator : locators) {
        warnOfUnknownKeys(locator, {"part", "pivot", "rotation", "scale"});
        KindModel::Point& point = entryNamed(model.locators, locator.key());
        if (const std::optional<std::string_view> part = locator["part"].toString()) {
            checkPartName(model, locator["part"], *part, faults);
            point.part = *part;
        }
        readPlacing(locator, point.offset);
    }
    if (const JsonValue hands = json["hands"]) {
        warnOfUnknownKeys(hands, {"grip", "shift", "item_scale", "part"});
        const KindModel::Grip before = model.hands.value_or(KindModel::Grip());
        model.hands = {tripleOr(hands["grip"], before.point), hands["shift"].toFloat().value_or(before.shift),
                       hands["item_scale"].toFloat().value_or(before.itemScale),
                       std::string(hands["part"].toString().value_or(before.part))};
        if (hands["part"]) {
            checkPartName(model, hands["part"], model.hands->part, faults);
        }
    }
    return model;
}

} // namespace bakestone
