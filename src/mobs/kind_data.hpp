#pragma once

// A kind's file as it has been read; docs/kinds.md gives the format.

#include "data/json.hpp"
#include "mobs/gait_table.hpp"
#include "mobs/kind_choice.hpp"
#include "mobs/kind_model.hpp"
#include "mobs/shrinking.hpp"

#include <bakestone/entity/mob_kind.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace bakestone {

struct SavedRules;

struct KindLayer {
    enum class Draws : std::uint8_t { Model, Equipment, Block, MainHand, Hands, HeadItem, Armor };
    enum class Finish : std::uint8_t {
        Cutout,
        CutoutCull,
        Solid,
        Translucent,
        Eyes,
        Emissive,
        Swirl,
        Wind,
        Depth,
        Glint,
    };
    enum class Palette : std::uint8_t { Dye, Wool };

    [[nodiscard]] bool slides() const { return scroll != glm::vec2(0.0F) || sway.x != 0.0F; }

    std::string name;
    JsonValue source; ///< To name its place in a message.
    Draws draws = Draws::Model;
    Condition when;
    std::optional<Condition> unless;

    Pick model;
    Pick texture;
    Pick babyModel;
    Pick babyTexture;
    std::string olderModel;
    int olderBefore = 0; ///< A pack format.

    Finish finish = Finish::Cutout;
    glm::vec2 scroll{0.0F}; ///< In a tick.
    glm::vec2 sway{0.0F};   ///< How far u swings to and fro, and its radians in a tick.
    Color tint;
    std::string tintValue; ///< If there is one, it picks the tint from `palette`.
    Palette palette = Palette::Dye;
    bool optional = false;
    bool clothes = false;
    bool playerSkin = false;
    std::string hatUnder;

    std::string equipmentType;
    std::string equipmentValue;
    std::string dyeValue;
    std::map<std::string, Color, std::less<>> undyed; ///< What can be dyed where `texture` is used.

    Pick block;
    std::string at;
    glm::mat4 transform{1.0F};
};

struct detail::KindData {
    enum class Renderer : std::uint8_t { Plain, Witch, Player };

    /// Where a saved entity keeps one of the values.
    struct SavedValue {
        std::string name;
        JsonValue rule; ///< The value's "nbt".
    };

    struct ShownPart {
        std::string name;
        std::optional<Condition> when; ///< With none, it is never drawn.
    };

    [[nodiscard]] static const KindData& of(const MobKind& kind) { return kind.data(); }
    [[nodiscard]] static MobKind wrap(KindData kind) { return MobKind(std::move(kind)); }

    [[nodiscard]] const MobValueInfo* findValue(std::string_view name) const;

    ResourceId id;
    Assets assets;
    std::string file;
    bool builtin = false;                ///< No pack has changed it.
    std::vector<JsonDocument> documents; ///< Its own and its parents', which every `JsonValue` points into.

    Renderer renderer = Renderer::Plain;
    GaitMaker gait = nullptr;
    JsonValue gaitSettings;

    float shadow = 0.5F;
    std::optional<float> height;
    std::optional<float> eyeHeight;
    float deathRoll = kQuarterTurn;
    bool bright = false;
    bool living = true;
    std::optional<Shrinking> baby;

    std::vector<MobValueInfo> values;
    std::vector<SavedValue> saved;
    std::shared_ptr<const SavedRules> savedRules;
    std::vector<std::vector<std::string>> variants; ///< Names of values that are varied together.
    std::vector<ShownPart> shown;
    std::vector<KindLayer> layers; ///< The first is the body.
    std::map<std::string, KindModel, std::less<>> models;

    std::vector<std::string> lookValues; ///< The values on which its looks depend.
    std::vector<std::string> bones;      ///< Of all its shapes, in an order that suits each.
    std::vector<std::string> locators;
};

} // namespace bakestone
