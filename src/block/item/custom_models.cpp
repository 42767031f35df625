#include "block/item/custom_models.hpp"

#include "block/assets_data.hpp"
#include "block/item/item_facts.hpp"
#include "block/item/item_properties.hpp"
#include "data/nbt_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <set>

namespace bakestone {
namespace {

/// What an item must have to reach one node of its definition.
struct ModelChoice {
    ItemState state;
    bool unbreakable = false;
    std::vector<std::string> words;
};

std::string snbtQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
    }
    return quoted + '"';
}

CustomModel spellChoice(const ModelChoice& choice) {
    const ItemState::CustomModelData& custom = choice.state.customModelData;
    std::vector<std::string> components;
    if (!custom.floats.empty() || !custom.flags.empty() || !custom.strings.empty()) {
        std::vector<std::string> strings(custom.strings.size());
        std::ranges::transform(custom.strings, strings.begin(), snbtQuoted);
        components.push_back(fmt::format(
            "custom_model_data={{floats:[{:#}],flags:[{}],strings:[{}]}}", fmt::join(custom.floats, ","),
            fmt::join(std::vector<int>(custom.flags.begin(), custom.flags.end()), ","),
            fmt::join(strings, ",")));
    }
    for (const auto& [property, value] : choice.state.properties) {
        if (property == "component/custom_name") {
            components.push_back(fmt::format("custom_name={{text:{}}}", snbtQuoted(value)));
        }
    }
    if (choice.state.damage > 0) {
        components.push_back(fmt::format("damage={}", choice.state.damage));
    }
    if (choice.unbreakable) {
        components.emplace_back("unbreakable={}");
    }
    return {fmt::to_string(fmt::join(choice.words, "_")), fmt::format("[{}]", fmt::join(components, ","))};
}

/// The least damage that reaches a threshold.
void chooseDamage(ModelChoice& choice, float threshold, bool normalized) {
    const double most = choice.state.maxDamage;
    // The game compares floats, so a hair under the threshold may do.
    const double exact = std::clamp(normalized ? threshold * most : threshold, 0.0, most);
    int damage = static_cast<int>(exact);
    const float reached =
        static_cast<float>(damage) / (normalized ? static_cast<float>(std::max(most, 1.0)) : 1.0F);
    damage += reached < threshold && damage < most ? 1 : 0;
    choice.state.damage = damage;
    choice.words.push_back(fmt::format("damage_{}", damage));
}

template <class Value>
void setAtIndex(std::vector<Value>& list, std::size_t index, Value value) {
    list.resize(std::max(list.size(), index + 1));
    list[index] = std::move(value);
}

/// Adds what it takes to go from a node to one of its children.
void chooseChild(ModelChoice& choice, const ItemNode& node, const ItemNode& child) {
    constexpr int kHighestIndex = 255;
    const std::string property(shortId(node.source["property"].scalarText()));
    const auto index =
        static_cast<std::size_t>(std::clamp(node.source["index"].toInt().value_or(0), 0, kHighestIndex));
    ItemState::CustomModelData& custom = choice.state.customModelData;
    const bool isCustom = property == "custom_model_data";
    if (node.type == ItemNode::Type::RangeDispatch) {
        const float value = child.threshold / node.source["scale"].toFloat().value_or(1.0F);
        if (isCustom && std::isfinite(value)) {
            setAtIndex(custom.floats, index, value);
            choice.words.push_back(fmt::to_string(value));
        } else if (property == "damage" && std::isfinite(value)) {
            chooseDamage(choice, value, node.source["normalize"].toBool().value_or(true));
        }
    } else if (node.type == ItemNode::Type::Condition && isCustom) {
        setAtIndex(custom.flags, index, true);
        choice.words.push_back(fmt::format("flag_{}", index));
    } else if (node.type == ItemNode::Type::Select && !child.when.empty()) {
        if (isCustom) {
            setAtIndex(custom.strings, index, child.when.front());
            choice.words.push_back(child.when.front());
        } else if (shortId(node.source["component"].scalarText()) == "custom_name") {
            choice.state.properties = {{"component/custom_name", child.when.front()}};
            choice.words.push_back(child.when.front());
        }
    }
}

class CustomModelFinder {
public:
    CustomModelFinder(const ItemNode& root, const ItemState& plain) : root_(root) {
        isNew(plain);
        visit(root, {plain});
    }

    std::vector<CustomModel> found;

private:
    bool isNew(const ItemState& state) {
        std::vector<const ItemNode*> shown;
        root_.choose(state, ItemDisplayContext::Gui, shown);
        std::string key;
        for (const ItemNode* leaf : shown) {
            // Nodes that only name the same model look alike.
            const bool isBare = leaf->tints.empty() && !leaf->special && !leaf->transformation;
            key += isBare ? leaf->model.str() + ' ' : fmt::format("{} ", fmt::ptr(leaf));
        }
        return seen_.insert(key).second && !shown.empty();
    }

    void visit(const ItemNode& node, const ModelChoice& choice) {
        const bool isLeaf = node.type == ItemNode::Type::Model || node.type == ItemNode::Type::Special;
        if (isLeaf && !choice.words.empty() && isNew(choice.state)) {
            found.push_back(spellChoice(choice));
        }
        for (const ItemNode& child : node.children) {
            ModelChoice next = choice;
            // The last is the fallback, or what a false condition shows.
            if (&child != &node.children.back()) {
                chooseChild(next, node, child);
            }
            visit(child, next);
        }
    }

    const ItemNode& root_;
    std::set<std::string> seen_;
};

std::vector<CustomModel> overridingModels(const JsonValue& overrides, const ResourceId& item,
                                          const ItemState& plain) {
    std::vector<CustomModel> found;
    std::set<ResourceId> seen = {LegacyItems::modelOf(item),
                                 chooseOverride(overrides, item, plain).scalarText()};
    for (const JsonValue& entry : overrides.children()) {
        ModelChoice choice{plain};
        for (const JsonValue& predicate : entry["predicate"].children()) {
            const std::string_view name = shortId(predicate.key());
            const float value = predicate.toFloat().value_or(0.0F);
            if (name == "custom_model_data") {
                choice.state.customModelData.floats = {value};
                choice.words.push_back(fmt::to_string(value));
            } else if (name == "damage") {
                chooseDamage(choice, value, true);
            } else if (name == "damaged" && value <= 0.0F) {
                choice.unbreakable = true;
                choice.state.properties = {{"damaged", "false"}};
            }
        }
        if (!choice.words.empty() &&
            seen.insert(chooseOverride(overrides, item, choice.state).scalarText()).second) {
            found.push_back(spellChoice(choice));
        }
    }
    return found;
}

} // namespace

const ItemNode* definitionForCustomData(const Assets& assets, const ResourceId& item) {
    const AssetsData& data = AssetsData::of(assets);
    const ItemNode* usual = data.files->items.definition(item);
    const std::span<const PackEntry> copies = data.packs.findAll(item.file("items", ".json"));
    const auto custom = std::ranges::find_if(copies, [&](const PackEntry& copy) {
        return !copy.isBuiltin() && data.packs.describe(copy.pack).kind != PackDescription::Kind::Game;
    });
    return usual != nullptr && custom != copies.end() ? &data.files->items.read(*custom) : usual;
}

std::vector<CustomModel> customModelsOf(const Assets& assets, const ResourceId& item) {
    const AssetsData& data = AssetsData::of(assets);
    const ItemState plain{.maxDamage = data.files->items.facts().maxDamage(item)};
    if (const ItemNode* definition = definitionForCustomData(assets, item)) {
        return CustomModelFinder(*definition, plain).found;
    }
    return overridingModels(data.models.load(LegacyItems::modelOf(item)).document.root()["overrides"], item,
                            plain);
}

} // namespace bakestone
