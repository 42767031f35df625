#include "block/item/item_definition.hpp"

#include "block/item/component_match.hpp"
#include "block/item/item_names.hpp"
#include "block/item/item_properties.hpp"

#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/matrix.hpp>

namespace bakestone {
namespace {

using NodeType = ItemNode::Type;
using Transformation = std::optional<glm::mat4>;

/// In the order of `ItemNode::Type`.
constexpr std::array<std::string_view, 8> kNodeTypeNames = {
    "model",  "special",        "composite", "condition",
    "select", "range_dispatch", "empty",     "bundle/selected_item"};

glm::vec3 readTriple(const JsonValue& value, float unstated) {
    std::array<float, 3> v = {unstated, unstated, unstated};
    value.toFloats(v);
    return {v[0], v[1], v[2]};
}

/// [x, y, z, w], or an `axis` and an `angle` in radians.
glm::quat readQuaternion(const JsonValue& value) {
    const glm::quat none(1.0F, 0.0F, 0.0F, 0.0F);
    if (value.isObject()) {
        const glm::vec3 axis = readTriple(value["axis"], 0.0F);
        const float length = glm::length(axis);
        return length > 0.0F ? glm::angleAxis(value["angle"].toFloat().value_or(0.0F), axis / length) : none;
    }
    std::array<float, 4> q{};
    return value.toFloats(q) ? glm::normalize(glm::quat(q[3], q[0], q[1], q[2])) : none;
}

/// Sixteen numbers, row by row, or the four parts of a decomposition.
glm::mat4 readMatrix(const JsonValue& value) {
    if (std::array<float, 16> m{}; value.isArray()) {
        return value.toFloats(m) ? glm::mat4(m[0], m[4], m[8], 0.0F, m[1], m[5], m[9], 0.0F, m[2], m[6],
                                             m[10], 0.0F, m[3], m[7], m[11], 1.0F)
                                 : glm::mat4(1.0F);
    }
    PoseStack poses;
    poses.translate(readTriple(value["translation"], 0.0F));
    poses.mulPose(readQuaternion(value["left_rotation"]));
    poses.scale(readTriple(value["scale"], 1.0F));
    poses.mulPose(readQuaternion(value["right_rotation"]));
    return poses.pose();
}

Transformation followTransformation(const Transformation& above, const JsonValue& value) {
    constexpr float kLargest = 1e6F;
    if (!value) {
        return above;
    }
    const glm::mat4 product = above.value_or(glm::mat4(1.0F)) * readMatrix(value);
    for (glm::length_t column = 0; column < 4; ++column) {
        if (!glm::all(glm::lessThan(glm::abs(product[column]), glm::vec4(kLargest)))) {
            value.error("the transformation is too large to draw");
            return above;
        }
    }
    return product;
}

/// The text that a `when` value is compared by. A text component counts as its text.
std::string caseText(const JsonValue& value) {
    return value.isObject() ? value["text"].scalarText() : value.scalarText();
}

ItemNode readNode(const JsonValue& json, const Transformation& above);

void readLeaf(ItemNode& node, std::string_view key) {
    node.modelSource = node.source[key];
    if (const auto name = node.modelSource.toString()) {
        node.model = *name;
    } else {
        node.modelSource.error("the node has no \"" + std::string(key) + "\" to name its model");
        node.type = NodeType::Broken;
    }
}

void readFallback(ItemNode& node) {
    const JsonValue fallback = node.source["fallback"];
    node.children.push_back(fallback ? readNode(fallback, node.transformation)
                                     : ItemNode{.type = NodeType::NoFallback, .source = fallback});
}

std::span<const JsonValue> requiredList(const JsonValue& node, std::string_view key) {
    const JsonValue list = node[key];
    if (!list.isArray()) {
        list.error("the node has no list of \"" + std::string(key) + '"');
        return {};
    }
    return list.children();
}

void readSelect(ItemNode& node) {
    checkSelectProperty(node.source);
    for (const JsonValue& entry : requiredList(node.source, "cases")) {
        ItemNode child = readNode(entry["model"], node.transformation);
        const JsonValue when = entry["when"];
        if (!when) {
            when.error("the case has no \"when\"");
        }
        for (const JsonValue& value : when.oneOrMany()) {
            child.when.push_back(caseText(value));
        }
        node.children.push_back(std::move(child));
    }
    readFallback(node);
}

void readRangeDispatch(ItemNode& node) {
    checkRangeProperty(node.source);
    for (const JsonValue& entry : requiredList(node.source, "entries")) {
        if (const std::optional<float> threshold = entry["threshold"].toFloat()) {
            node.children.push_back(readNode(entry["model"], node.transformation));
            node.children.back().threshold = *threshold;
        } else {
            entry.error("the entry has no \"threshold\"");
        }
    }
    std::ranges::stable_sort(node.children, {}, &ItemNode::threshold);
    readFallback(node);
}

void readContents(ItemNode& node) {
    switch (node.type) {
    case NodeType::Model:
        readLeaf(node, "model");
        node.tints = readItemTints(node.source["tints"]);
        break;
    case NodeType::Special:
        readLeaf(node, "base");
        node.special = readSpecialModel(node.source["model"]);
        node.type = node.special ? node.type : NodeType::Broken;
        break;
    case NodeType::Composite:
        for (const JsonValue& child : requiredList(node.source, "models")) {
            node.children.push_back(readNode(child, node.transformation));
        }
        break;
    case NodeType::Condition:
        checkConditionProperty(node.source);
        node.children.push_back(readNode(node.source["on_true"], node.transformation));
        node.children.push_back(readNode(node.source["on_false"], node.transformation));
        break;
    case NodeType::Select: readSelect(node); break;
    case NodeType::RangeDispatch: readRangeDispatch(node); break;
    default: break;
    }
}

ItemNode readNode(const JsonValue& json, const Transformation& above) {
    ItemNode node{.source = json};
    if (!json.isObject()) {
        json.error(R"(an item model such as {"type": "model", "model": "item/apple"} is wanted here)");
    } else if (const auto type = readName(json["type"], kNodeTypeNames, "item model type")) {
        node.type = static_cast<NodeType>(*type);
        node.transformation = followTransformation(above, json["transformation"]);
        readContents(node);
    }
    return node;
}

const ItemNode& selectedCase(const ItemNode& node, const ItemState& state, ItemDisplayContext display) {
    const std::optional<std::string_view> value = selectValue(node.source, state, display);
    if (const JsonValue cases = node.source["cases"]; value && cases.isArray() && node.source["component"]) {
        return node.children[caseOfComponent(cases.children(), *value)];
    }
    const auto isValue = [&](std::string_view text) {
        return value && withoutDefaultNamespace(text) == withoutDefaultNamespace(*value);
    };
    return *std::find_if(node.children.begin(), node.children.end() - 1,
                         [&](const ItemNode& child) { return std::ranges::any_of(child.when, isValue); });
}

const ItemNode& dispatchedEntry(const ItemNode& node, const ItemState& state) {
    const float value = rangeValue(node.source, state) * node.source["scale"].toFloat().value_or(1.0F);
    const auto entries = std::span(node.children).first(node.children.size() - 1);
    const auto past = std::ranges::upper_bound(entries, value, {}, &ItemNode::threshold);
    return past == entries.begin() || std::isnan(value) ? node.children.back() : *(past - 1);
}

} // namespace

void ItemNode::choose(const ItemState& state, ItemDisplayContext display,
                      std::vector<const ItemNode*>& out) const {
    switch (type) {
    case Type::Composite:
        for (const ItemNode& child : children) {
            child.choose(state, display, out);
        }
        break;
    case Type::Condition: children[conditionValue(source, state) ? 0 : 1].choose(state, display, out); break;
    case Type::Select: selectedCase(*this, state, display).choose(state, display, out); break;
    case Type::RangeDispatch: dispatchedEntry(*this, state).choose(state, display, out); break;
    case Type::Empty:
    case Type::BundleSelectedItem: break;
    case Type::NoFallback:
        source.warn("no case fits the item and there is no \"fallback\", so it shows the placeholder");
        [[fallthrough]];
    default: out.push_back(this);
    }
}

void ItemNode::listLeaves(std::vector<const ItemNode*>& out) const {
    if (type == Type::Model || type == Type::Special) {
        out.push_back(this);
    }
    for (const ItemNode& child : children) {
        child.listLeaves(out);
    }
}

ItemNode readItemDefinition(const JsonValue& root) {
    if (!root["model"] && (root["parent"] || root["elements"] || root["textures"])) {
        root.error("this is a model, not an item definition: it belongs in models/item/");
        return {.source = root};
    }
    return readNode(root["model"], std::nullopt);
}

} // namespace bakestone
