#include "io/bestiary/entity_facts.hpp"

#include "io/bestiary/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace bakestone {
namespace {

class EntityFactsReader {
public:
    EntityFactsReader(const ResourceId& id, const BedrockIndex& index, const ScriptSurvey& scripts,
                      const RigContext& context)
        : id_(id), index_(index), scripts_(scripts), context_(context) {}

    EntityFacts read() && {
        const EngineData::Tables& tables = index_.engine.tables();
        const auto found = tables.entities.find(id_);
        const auto rows =
            found == tables.entities.end() ? std::span<const EngineData::Row>() : std::span(found->second);
        // First, as their conditions may read names that want a value.
        for (const EngineData::Row& row : rows) {
            blocks_ = row.source["blocks"] ? row.source["blocks"] : blocks_;
        }
        for (const JsonValue& block : blocks_.oneOrMany()) {
            addBlock(block);
        }
        for (const JsonValue& values : tables.commonValues) {
            addValues(values, false);
        }
        addRows(rows, true);
        if (const auto behavior = index_.behaviors.find(id_); behavior != index_.behaviors.end()) {
            addBehavior(behavior->second);
        }
        addRows(rows, false);
        facts_.babySize = babySize_.value_or(0.5F * facts_.adultSize);
        return std::move(facts_);
    }

private:
    /// Nothing unless the entity reads it and leaves it to the game.
    [[nodiscard]] std::optional<MolangName> input(std::string_view text) const {
        const auto name = context_.names.find(spellInput(text));
        return name && !scripts_.assigns(context_.names.nameOf(*name)) ? name : std::nullopt;
    }

    void set(std::string_view text, MolangValue value) {
        if (const auto name = input(text)) {
            facts_.formulas.erase(*name);
            facts_.constants[*name] = value;
        }
    }

    void addValues(const JsonValue& values, bool mustBeRead) {
        for (const JsonValue& member : values.isObject() ? values.children() : std::span<const JsonValue>()) {
            const auto name = input(member.key());
            if (!name) {
                if (mustBeRead) {
                    member.warn(fmt::format("{} takes no {} from outside", id_.str(), member.key()));
                }
                continue;
            }
            if (member.type() == JsonType::Bool) {
                facts_.declared.try_emplace(*name, MobValueInfo{.type = MobValueInfo::Type::Flag});
            }
            if (const Molang value = context_.molang(member); value.isConstant()) {
                set(member.key(), value.constant());
            } else {
                facts_.constants.erase(*name);
                facts_.formulas[*name] = value;
            }
        }
    }

    /// As a behavior pack declares one.
    void addProperty(const JsonValue& property) {
        const std::string full = std::string(kPropertyPrefix) + std::string(property.key());
        const JsonValue usual = property["default"];
        MobValueInfo info{.type = MobValueInfo::Type::Number};
        for (const JsonValue& choice : property["values"].children()) {
            info.choices.push_back(choice.scalarText());
        }
        // A default that is an expression picks at random, so the first choice will do.
        if (!info.choices.empty()) {
            info.type = MobValueInfo::Type::Choice;
            const bool listed = std::ranges::count(info.choices, usual.scalarText()) > 0;
            set(full, context_.names.string(listed ? usual.scalarText() : info.choices.front()));
        } else if (property["type"].scalarText() == "bool") {
            info.type = MobValueInfo::Type::Flag;
            set(full, usual.scalarText() == "true");
        } else {
            std::array range{0.0F, 1.0F};
            property["range"].toFloats(range);
            info.min = range[0];
            info.max = range[1];
            set(full, usual.isNumber()               ? usual.toFloat().value_or(0.0F)
                      : usual.scalarText() == "true" ? 1.0F
                                                     : range[0]);
        }
        if (const auto name = input(full)) {
            facts_.declared[*name] = std::move(info);
        }
    }

    static std::optional<float> sizeIn(const JsonValue& value) {
        const std::optional<float> size = value.toFloat();
        if (size.value_or(0.0F) < 0.0F) {
            value.error("a scale cannot be below 0");
            return std::nullopt;
        }
        return size;
    }

    void addBehavior(const JsonValue& behavior) {
        for (const JsonValue& property : behavior["description"]["properties"].children()) {
            addProperty(property);
        }
        const JsonValue components = behavior["components"];
        const auto take = [&](std::string_view query, const JsonValue& value) {
            if (value.isNumber()) {
                set(query, value.toFloat().value_or(0.0F));
            }
        };
        for (const std::string query : {"variant", "mark_variant", "skin_id"}) {
            take(query, components["minecraft:" + query]["value"]);
        }
        const JsonValue health = components["minecraft:health"];
        take("health", health["value"].isNumber() ? health["value"] : health["max"]);
        take("max_health", health["max"].isNumber() ? health["max"] : health["value"]);
        if (const JsonValue breath = components["minecraft:breathable"];
            breath["breathes_water"].scalarText() == "true" &&
            breath["breathes_air"].scalarText() == "false") {
            set("is_in_water", true);
            set("is_on_ground", false);
        }
        facts_.adultSize = sizeIn(components["minecraft:scale"]["value"]).value_or(facts_.adultSize);
        for (const JsonValue& group : behavior["component_groups"].children()) {
            if (const auto size =
                    group["minecraft:is_baby"] ? sizeIn(group["minecraft:scale"]["value"]) : std::nullopt) {
                babySize_ = size;
                break;
            }
        }
    }

    void addRows(std::span<const EngineData::Row> rows, bool builtin) {
        constexpr float kOldestStart = 10.0F;
        for (const auto& [source, isBuiltin] : rows) {
            if (isBuiltin != builtin) {
                continue;
            }
            for (const JsonValue& property : source["properties"].children()) {
                addProperty(property);
            }
            // An add-on may describe one of the game's mobs anew, and need none of its values.
            addValues(source["values"], !isBuiltin);
            facts_.adultSize = sizeIn(source["scale"]).value_or(facts_.adultSize);
            if (const auto size = sizeIn(source["baby_scale"])) {
                babySize_ = size;
            }
            if (const float age = source["age"].toFloat().value_or(facts_.age);
                age >= 0.0F && age <= kOldestStart) {
                facts_.age = age;
            } else {
                source["age"].error(fmt::format("an age must be from 0 to {} seconds", kOldestStart));
            }
        }
    }

    void addBlock(const JsonValue& source) {
        const ResourceId block = textOf(source["block"]);
        if (block.empty()) {
            source.error(R"(expected an object with a "block")");
        } else if (index_.packs.find(block.file("blockstates", ".json")) == nullptr) {
            source.warn(fmt::format("{} is drawn without its {}: no Java pack has that block", id_.str(),
                                    block.str()));
        } else if (const Result<void> fits = context_.checkCount(source, "blocks", facts_.blocks.size() + 1);
                   !fits) {
            context_.tally("blocks", source, fits.error().message, Severity::Error);
        } else {
            facts_.blocks.push_back({.block = block,
                                     .when = context_.molang(source["when"], 1.0F),
                                     .bone = textOf(source["bone"]),
                                     .offset = vec3Of(source["offset"]),
                                     .turn = source["turn"].toFloat().value_or(0.0F),
                                     .scale = sizeIn(source["scale"]).value_or(1.0F)});
        }
    }

    const ResourceId& id_;
    const BedrockIndex& index_;
    const ScriptSurvey& scripts_;
    const RigContext& context_;
    JsonValue blocks_; ///< The highest pack's list.
    std::optional<float> babySize_;
    EntityFacts facts_;
};

} // namespace

EntityFacts readEntityFacts(const ResourceId& id, const BedrockIndex& index, const ScriptSurvey& scripts,
                            const RigContext& context) {
    return EntityFactsReader(id, index, scripts, context).read();
}

} // namespace bakestone
