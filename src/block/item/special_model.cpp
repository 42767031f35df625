#include "block/item/special_model.hpp"

#include "block/dyes.hpp"
#include "block/item/item_names.hpp"

#include <glm/matrix.hpp>

namespace bakestone {
namespace {

/// The strings of a special model.
struct SpecialFields {
    JsonValue json;
    std::string_view wildcard;

    [[nodiscard]] std::string text(std::string_view key, std::string_view unstated = {}) const {
        std::string value(json[key].toString().value_or(unstated));
        const std::size_t star = value.find('*');
        return star == std::string::npos ? value : value.replace(star, 1, wildcard);
    }

    /// The picture that `key` names inside `folder`, if it names one.
    [[nodiscard]] TextureSlots texture(std::string_view folder, std::string_view key = "texture") const {
        const std::string name = text(key);
        if (name.empty()) {
            return {};
        }
        const ResourceId id(name);
        std::string_view path = id.path();
        if (folder.empty() && path.starts_with("textures/") && path.ends_with(".png")) {
            path = path.substr(path.find('/') + 1);
            path = path.substr(0, path.rfind('.'));
        }
        const ResourceId sprite(id.nameSpace(), std::string(folder) + std::string(path));
        return {{"all", {.names = {sprite.str()}, .source = json[key]}}};
    }
};

ResourceId standInModel(std::string_view name) {
    return {"bakestone", "block/" + std::string(name)};
}

/// Mobs' models have y and z reversed.
glm::mat4 mobSpaceAt(const glm::vec3& origin, float scale = 1.0F) {
    PoseStack poses;
    poses.translate(origin);
    poses.scale(scale, -scale, -scale);
    return poses.pose();
}

SpecialModel standIn(ResourceId model, TextureSlots textures = {},
                     const glm::mat4& implied = glm::mat4(1.0F)) {
    return {.pieces = {{std::move(model)}},
            .textures = std::move(textures),
            .toOwnSpace = glm::inverse(implied),
            .implied = implied};
}

SpecialModel bannerSpecial(const SpecialFields& fields) {
    const bool wall = fields.text("attachment") == "wall";
    SpecialModel special = standIn(standInModel(wall ? "wall_banner" : "banner"), {},
                                   mobSpaceAt({0.5F, 0.0F, 0.5F}, 2.0F / 3.0F));
    special.tintedLike = fields.text("color", "white") + "_banner";
    special.decoration = SpecialModel::Decoration::Banner;
    special.baseColor = dyeNamed(fields.text("color")).value_or(DyeColor::White);
    return special;
}

SpecialModel bedSpecial(const SpecialFields& fields) {
    const std::string part = fields.text("part");
    if (part.empty()) {
        return {.pieces = {{standInModel("bed_head")}, {standInModel("bed_foot"), {0.0F, 0.0F, -1.0F}}},
                .textures = fields.texture("entity/bed/")};
    }
    PoseStack lying;
    lying.translate(1.0F, 9.0F / 16.0F, 1.0F);
    lying.rotateX(glm::radians(90.0F));
    lying.rotateZ(glm::radians(180.0F));
    return standIn(standInModel("bed_" + part), fields.texture("entity/bed/"), lying.pose());
}

SpecialModel chestSpecial(const SpecialFields& fields) {
    const std::string type = fields.text("chest_type", "single");
    return standIn(standInModel(type == "single" ? "chest" : "chest_" + type),
                   fields.texture("entity/chest/"));
}

SpecialModel conduitSpecial(const SpecialFields& /*fields*/) {
    PoseStack center;
    center.translate(glm::vec3(0.5F));
    return standIn(standInModel("conduit"), {}, center.pose());
}

/// Its item is upside down in the block, and its display transforms turn it upright again.
SpecialModel statueSpecial(const SpecialFields& fields) {
    SpecialModel special = standIn(standInModel("copper_golem_" + fields.text("pose", "standing")),
                                   fields.texture(""), mobSpaceAt({0.5F, 1.5F, 0.5F}));
    PoseStack upsideDown;
    upsideDown.translate(1.0F, 1.5F, 0.0F);
    upsideDown.scale(-1.0F, -1.0F, 1.0F);
    special.toOwnSpace *= upsideDown.pose();
    return special;
}

SpecialModel headSpecial(const SpecialFields& fields) {
    struct Kind {
        std::string_view model;
        std::string_view texture; ///< Empty for the model's own.
    };
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"player", "zombie", "skeleton", "wither_skeleton", "creeper", "piglin", "dragon"});
    static constexpr auto kKinds = std::to_array<Kind>({{"humanoid_head", ""},
                                                        {"humanoid_head", "entity/zombie/zombie"},
                                                        {"skull", ""},
                                                        {"skull", "entity/skeleton/wither_skeleton"},
                                                        {"skull", "entity/creeper/creeper"},
                                                        {"piglin_head", ""},
                                                        {"dragon_head", ""}});
    const JsonValue name = fields.json["kind"];
    const Kind& kind = kKinds[name ? readName(name, kNames, "kind of head").value_or(0) : 0];
    TextureSlots textures = fields.texture("entity/");
    if (textures.empty() && !kind.texture.empty()) {
        textures["all"] = {.names = {std::string(kind.texture)}, .source = name};
    }
    SpecialModel special =
        standIn(standInModel(kind.model), std::move(textures), mobSpaceAt({0.5F, 0.0F, 0.5F}));
    if (&kind == kKinds.data() && special.textures.empty()) {
        special.decoration = SpecialModel::Decoration::Skin;
    }
    return special;
}

SpecialModel shulkerBoxSpecial(const SpecialFields& fields) {
    return standIn(standInModel("shulker_box"), fields.texture("entity/shulker/"),
                   mobSpaceAt({0.5F, 1.4995F, 0.5F}, 0.9995F));
}

SpecialModel standingSignSpecial(const SpecialFields& fields) {
    const bool wall = fields.text("attachment") == "wall";
    return standIn(standInModel(wall ? "wall_sign" : "sign"),
                   fields.texture("entity/signs/", fields.json["texture"] ? "texture" : "wood_type"),
                   mobSpaceAt(wall ? glm::vec3(8.0F, 3.0F, 1.0F) / 16.0F : glm::vec3(0.5F), 2.0F / 3.0F));
}

SpecialModel hangingSignSpecial(const SpecialFields& fields) {
    const std::string attachment = fields.text("attachment");
    const std::string_view model = attachment == "wall"      ? "wall_hanging_sign"
                                   : attachment == "ceiling" ? "hanging_sign"
                                                             : "attached_hanging_sign";
    return standIn(standInModel(model),
                   fields.texture("entity/signs/hanging/", fields.json["texture"] ? "texture" : "wood_type"),
                   mobSpaceAt({0.5F, 0.625F, 0.5F}));
}

/// For those whose stand-in has the name of their type.
SpecialModel blockSpecial(const SpecialFields& fields) {
    return standIn(standInModel(withoutDefaultNamespace(fields.text("type"))));
}

SpecialModel heldSpecial(const SpecialFields& fields) {
    return standIn({"bakestone", "item/" + std::string(withoutDefaultNamespace(fields.text("type")))}, {},
                   mobSpaceAt(glm::vec3(0.0F)));
}

SpecialModel potSpecial(const SpecialFields& fields) {
    SpecialModel special = blockSpecial(fields);
    special.decoration = SpecialModel::Decoration::Pot;
    return special;
}

SpecialModel shieldSpecial(const SpecialFields& fields) {
    SpecialModel special = heldSpecial(fields);
    special.decoration = SpecialModel::Decoration::Shield;
    return special;
}

SpecialModel endCubeSpecial(const SpecialFields& fields) {
    return standIn(standInModel("end_" + fields.text("effect", "portal")));
}

struct SpecialType {
    std::string_view name;
    SpecialModel (*read)(const SpecialFields&);
};

constexpr auto kSpecialTypes = std::to_array<SpecialType>({
    {"banner", bannerSpecial},
    {"bed", bedSpecial},
    {"bell", blockSpecial},
    {"book", blockSpecial},
    {"chest", chestSpecial},
    {"conduit", conduitSpecial},
    {"copper_golem_statue", statueSpecial},
    {"decorated_pot", potSpecial},
    {"end_cube", endCubeSpecial},
    {"hanging_sign", hangingSignSpecial},
    {"head", headSpecial},
    {"player_head", headSpecial},
    {"shield", shieldSpecial},
    {"shulker_box", shulkerBoxSpecial},
    {"standing_sign", standingSignSpecial},
    {"trident", heldSpecial},
});

} // namespace

glm::mat4 SpecialModel::placement(const Piece& piece, const std::optional<glm::mat4>& transformation) const {
    PoseStack poses;
    poses.setPose(transformation.value_or(implied) * toOwnSpace);
    poses.translate(piece.offset);
    return poses.pose();
}

std::optional<SpecialModel> readSpecialModel(const JsonValue& json, std::string_view wildcard) {
    std::array<std::string_view, kSpecialTypes.size()> names;
    std::ranges::transform(kSpecialTypes, names.begin(), &SpecialType::name);
    const std::optional<std::size_t> type = readName(json["type"], names, "special model type");
    return type ? std::optional(kSpecialTypes[*type].read({json, wildcard})) : std::nullopt;
}

} // namespace bakestone
