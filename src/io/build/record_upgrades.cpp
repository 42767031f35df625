#include "io/build/record_upgrades.hpp"

#include "io/build/old_block_data.hpp"
#include "io/build/stored_state.hpp"

#include <fmt/format.h>

#include <array>

namespace bakestone {
namespace {

constexpr std::size_t kLongestRecordId = 256;
constexpr int kMostRecordRenames = 8;
/// Each level copies all that it carries, so depth multiplies the work.
constexpr int kDeepestPassenger = 16;
constexpr std::size_t kMostPassengers = 4096;

constexpr LossKind kPassengerLost{Severity::Error, "passenger or spawner's mob is left out",
                                  "passengers or spawners' mobs are left out"};
constexpr LossKind kStateNotUpgraded{Severity::Warning, "block state in a record keeps its old spelling",
                                     "block states in records keep their old spelling"};

/// A text or a whole number, as the table spells it. Empty for anything else.
std::string wordOfTag(const NbtTag& value) {
    const std::optional<int> number = value.integer();
    return number ? std::to_string(*number) : std::string(value.text().substr(0, kLongestRecordId));
}

/// Empty if the rule gives none.
ResourceId idChosenBy(const RecordRule& rule, const NbtDraft& data) {
    const std::string value = rule.by.empty() ? "" : wordOfTag(data[rule.by]);
    auto chosen = rule.ids.find(value);
    if (chosen == rule.ids.end() && !value.empty()) {
        chosen = rule.ids.find("*");
    }
    if (chosen == rule.ids.end()) {
        return {};
    }
    std::string id = chosen->second;
    const std::size_t star = id.find('*');
    return star == std::string::npos ? id : id.replace(star, 1, value);
}

void replaceValue(std::string_view key, const StringMap<std::string>& replacements, NbtDraft& data) {
    const NbtTag old = data[key];
    if (const auto found = replacements.find(wordOfTag(old)); old && found != replacements.end()) {
        const std::optional<int> number = parseNumber<int>(found->second);
        data.set(key, number ? nbtNumber(old.integer() ? old.type() : NbtType::Int, *number)
                             : nbtText(found->second));
    }
}

Nbt nbtOfPoint(const glm::dvec3& point) {
    return nbtList(std::array{nbtNumber(NbtType::Double, point.x), nbtNumber(NbtType::Double, point.y),
                              nbtNumber(NbtType::Double, point.z)});
}

/// The game saves a passenger at its vehicle's x and z. Editors move the vehicle's `Pos` and not the
/// passenger's, which then says nothing.
bool isSeatedOn(const glm::dvec3& passenger, const glm::dvec3& vehicle) {
    constexpr glm::dvec3 kFurthestSeat(2.0, 8.0, 2.0);
    return glm::all(glm::lessThanEqual(glm::abs(passenger - vehicle), kFurthestSeat));
}

} // namespace

std::optional<glm::dvec3> savedPoint(const NbtTag& list) {
    glm::dvec3 point(0.0);
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<double> number = list[static_cast<std::size_t>(axis)].number();
        if (!number || std::abs(*number) > kFurthestBlock || list.listSize() > 3) {
            return std::nullopt;
        }
        point[axis] = *number;
    }
    return point;
}

std::string placeAt(const glm::dvec3& position) {
    return fmt::format("at {:.10g}, {:.10g}, {:.10g}", position.x, position.y, position.z);
}

ResourceId savedId(const NbtTag& id) {
    const std::string_view text = id.text();
    return text.empty() || text.size() > kLongestRecordId ? ResourceId() : ResourceId(text);
}

const RecordRules& RecordUpgrades::rules() {
    if (!rules_) {
        rules_ = RecordRules::read(packs_);
    }
    return *rules_;
}

void RecordUpgrades::upgradeState(std::string_view key, NbtDraft& data) {
    const NbtTag stored = data[key];
    if (stored.type() != NbtType::Compound) {
        return;
    }
    const std::size_t firstRule = states_.firstRuleFor(dataVersion_);
    stateSteps_ += states_.ruleCount() - firstRule;
    if (stateSteps_ > limits_.patternSteps) {
        losses_.add(kStateNotUpgraded, pastLimit("the work of upgrading them", stateSteps_,
                                                 limits_.patternSteps, "patternSteps"));
        return;
    }
    const Result<BlockState> saved = readStoredState(stored);
    if (!saved) {
        return;
    }
    if (const BlockState state = states_.upgraded(*saved, firstRule); state != *saved) {
        NbtDraft properties;
        for (const auto& [name, value] : state.properties) {
            properties.append(name, nbtText(value));
        }
        data.set(key,
                 nbtCompound({{"Name", nbtText(state.block.str())}, {"Properties", properties.finish()}}));
    }
}

void RecordUpgrades::edit(const RecordRule& rule, NbtDraft& data) {
    for (const auto& [oldKey, newKey] : rule.keys) {
        if (const NbtTag value = data.take(oldKey); !newKey.empty() && !data[newKey]) {
            data.set(newKey, value);
        }
    }
    for (const auto& [key, replacements] : rule.values) {
        replaceValue(key, replacements, data);
    }
    for (const std::string& key : rule.texts) {
        if (data[key].type() == NbtType::String && mayHoldJsonText(dataVersion_)) {
            data.set(key, texts_.converted(data[key]));
        }
    }
    for (const std::string& key : rule.states) {
        upgradeState(key, data);
    }
}

ResourceId RecordUpgrades::follow(const RecordRules::ById& all, ResourceId id, NbtDraft& data) {
    const auto renamedFrom = [&](const ResourceId& from) {
        const auto found = all.find(from);
        for (const RecordRule& rule : found == all.end() ? std::span<const RecordRule>() : found->second) {
            if (rule.before && dataVersion_ >= *rule.before) {
                continue;
            }
            ResourceId renamed = idChosenBy(rule, data);
            edit(rule, data);
            if (!renamed.empty() && renamed != from) {
                return renamed;
            }
        }
        return ResourceId();
    };
    for (int renames = 0; renames < kMostRecordRenames && !id.empty(); ++renames) {
        ResourceId renamed = renamedFrom(id);
        if (renamed.empty()) {
            break;
        }
        id = std::move(renamed);
    }
    static const ResourceId everyId("*");
    renamedFrom(everyId);
    return id;
}

Nbt RecordUpgrades::nestedEntity(const NbtTag& saved, const std::optional<glm::dvec3>& vehicleSavedAt,
                                 Nesting nesting) {
    ++nestedEntities_;
    const ResourceId id = savedId(saved["id"]);
    if (id.empty() || ++nesting.depth > kDeepestPassenger) {
        losses_.add(kPassengerLost,
                    id.empty() ? "it has no id" : fmt::format("it lies more than {} deep", kDeepestPassenger),
                    placeAt(nesting.position));
        return {};
    }
    NbtDraft data(saved);
    const std::optional<glm::dvec3> savedAt = savedPoint(data["Pos"]);
    const bool isPlaced = savedAt && vehicleSavedAt && isSeatedOn(*savedAt, *vehicleSavedAt);
    if (isPlaced) {
        nesting.position += *savedAt - *vehicleSavedAt;
    } else {
        data.take("Pos"); // so that its own passengers are not placed from it
    }
    data.set("id", nbtText(upgradeEntity(id, data, nesting).str()));
    if (isPlaced) {
        data.set("Pos", nbtOfPoint(nesting.position));
    }
    return data.finish();
}

void RecordUpgrades::upgradePassengers(NbtDraft& data, const std::optional<glm::dvec3>& savedAt,
                                       const Nesting& nesting) {
    const NbtTag saved = data["Passengers"];
    if (saved && saved.type() != NbtType::List) {
        losses_.add(kPassengerLost, "Passengers is not a list", placeAt(nesting.position));
        data.take("Passengers");
    }
    if (saved.listSize() == 0) {
        return;
    }
    std::vector<Nbt> passengers;
    for (const NbtTag& passenger : saved) {
        if (passengersLeft_ == 0) {
            losses_.add(kPassengerLost, fmt::format("an entity carries at most {}", kMostPassengers),
                        placeAt(nesting.position), saved.listSize() - passengers.size());
            break;
        }
        --passengersLeft_;
        passengers.push_back(nestedEntity(passenger, savedAt, nesting));
    }
    data.set("Passengers", nbtList(passengers));
}

void RecordUpgrades::upgradeSpawnData(NbtDraft& data, const Nesting& nesting) {
    for (const std::string_view key : {"SpawnData", "spawn_data"}) {
        // Before 1.18 it was the entity itself. An empty spawner has one with no id.
        const NbtTag saved = data[key];
        const NbtTag wrapped = saved["entity"];
        if (const NbtTag mob = wrapped ? wrapped : saved; mob["id"]) {
            NbtDraft upgraded(wrapped ? saved : NbtTag());
            upgraded.take("entity");
            upgraded.set("entity", nestedEntity(mob, std::nullopt, nesting));
            data.set(key, upgraded.finish());
        }
    }
}

ResourceId RecordUpgrades::upgradeEntity(const ResourceId& id, NbtDraft& data, const Nesting& nesting) {
    const std::optional<glm::dvec3> savedAt = savedPoint(data.take("Pos"));
    for (const std::string_view stale : {"id", "Id", "TileX", "TileY", "TileZ", "block_pos"}) {
        data.take(stale);
    }
    ResourceId todays = follow(rules().entities, id, data);
    upgradePassengers(data, savedAt, nesting);
    upgradeSpawnData(data, nesting);
    return todays;
}

EntityRecord RecordUpgrades::entity(const glm::dvec3& position, const ResourceId& id, const NbtTag& data) {
    passengersLeft_ = kMostPassengers;
    NbtDraft draft(data);
    ResourceId todays = upgradeEntity(id, draft, {.position = position});
    return {std::move(todays), position, draft.finish()};
}

BlockRecord RecordUpgrades::blockEntity(const BlockPos& position, const ResourceId& id, const NbtTag& data) {
    passengersLeft_ = kMostPassengers;
    NbtDraft draft(data);
    for (const std::string_view stale : {"id", "Id", "Pos", "x", "y", "z"}) {
        draft.take(stale);
    }
    ResourceId todays = follow(rules().blockEntities, id, draft);
    upgradeBlockData(draft, dataVersion_, texts_);
    upgradeSpawnData(draft, {.position = position});
    return {position, std::move(todays), draft.finish()};
}

} // namespace bakestone
