#include "io/bestiary/bedrock_saved.hpp"

#include "block/dyes.hpp"
#include "mobs/saved_entity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

struct SavedQuery {
    std::string_view key;
    std::string_view query;
    bool isDye = false;
};

constexpr auto kSavedQueries = std::to_array<SavedQuery>({
    {"Variant", "variant"},
    {"MarkVariant", "mark_variant"},
    {"SkinID", "skin_id"},
    {"Sitting", "is_sitting"},
    {"Sleeping", "is_sleeping"},
    {"Sheared", "is_sheared"},
    {"Saddled", "is_saddled"},
    {"Saddle", "is_saddled"},
    {"IsTamed", "is_tamed"},
    {"Tame", "is_tamed"},
    {"IsAngry", "is_angry"},
    {"Chested", "is_chested"},
    {"ChestedHorse", "is_chested"},
    {"powered", "is_powered"},
    {"Color", "dye", true},
    {"CollarColor", "dye", true},
    {"Color2", "second_dye", true},
});

/// Gives `told` what one key says, if the mob reads it.
class SavedQueryReader {
public:
    SavedQueryReader(const Species& species, MobValues& told) : species_(species), told_(told) {}

    /// False if the key has told the mob nothing.
    bool read(const NbtTag& entry) {
        if (entry.name() == "properties") {
            bool any = false;
            for (const NbtTag& property : entry) {
                any |= tell(property.name(), property);
            }
            return any;
        }
        if (entry.type() == NbtType::String) {
            return tellWord(entry);
        }
        const auto known = std::ranges::find(kSavedQueries, entry.name(), &SavedQuery::key);
        if (known == kSavedQueries.end() || !entry.number()) {
            return false;
        }
        if (!known->isDye) {
            return tell(known->query, *entry.number());
        }
        const auto dye = static_cast<std::size_t>(entry.integer().value_or(-1));
        return dye < kDyes.size() && tell(known->query, kDyes[dye].color.argb() & 0xFFFFFFU);
    }

    bool tell(std::string_view name, double number) {
        const bool isRead = species_.findValue(name) != nullptr;
        if (isRead) {
            told_.set(name, number);
        }
        return isRead;
    }

private:
    bool tell(std::string_view name, const NbtTag& tag) {
        if (tag.type() == NbtType::String && species_.findValue(name) != nullptr) {
            told_.set(name, tag.text());
            return true;
        }
        return tag.number() && tell(name, *tag.number());
    }

    /// Java's `variant` is a word that Bedrock keeps in a property of some other name.
    bool tellWord(const NbtTag& entry) {
        const std::string_view word = shortId(entry.text());
        const auto lists = [&](const MobValueInfo& value) {
            return std::ranges::count(value.choices, word) > 0;
        };
        const auto value = std::ranges::find_if(species_.values(), lists);
        if (entry.name() != "variant" || value == species_.values().end()) {
            return false;
        }
        told_.set(value->name, word);
        return true;
    }

    const Species& species_;
    MobValues& told_;
};

} // namespace

void readSavedBedrockMob(const Nbt& entity, const Species& species, const Assets& assets, MobState& mob) {
    const std::string subject = species.bedrockEntity()->id().str();
    readSavedFields(entity, subject, assets, mob);
    SavedQueryReader reader(species, mob.values);
    if (entity["equipment"]["saddle"]["id"] || entity["SaddleItem"]["id"]) {
        reader.tell("is_saddled", 1.0);
    }
    // What the game itself has saved, which always has these, holds much that is not looks.
    const bool isTyped = !entity["Motion"] || !entity["Air"];
    std::vector<std::string_view> idle;
    for (const NbtTag& entry : entity) {
        if (!reader.read(entry) && isTyped && std::ranges::count(SavedEntity::keys(), entry.name()) == 0 &&
            entry.name() != "id") {
            idle.push_back(entry.name());
        }
    }
    if (!idle.empty()) {
        assets.diagnostics().warn(
            "", fmt::format("in the NBT of {}: a Bedrock pack draws it, and takes nothing from {}", subject,
                            fmt::join(idle, ", ")));
    }
}

} // namespace bakestone
