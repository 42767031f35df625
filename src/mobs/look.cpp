#include "mobs/look.hpp"

#include "block/assets_data.hpp"
#include "block/dyes.hpp"
#include "block/near_id.hpp"
#include "core/text.hpp"
#include "entity/armor_data.hpp"
#include "entity/equipment.hpp"
#include "mobs/carried_layer.hpp"
#include "mobs/gear_layers.hpp"
#include "mobs/look_words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

using Finish = KindLayer::Finish;
using Draws = KindLayer::Draws;

/// Of a body that has no texture.
constexpr Color kPlainGrey = Color::fromRgb(0xD0D0D0);

bool glows(const KindLayer& layer) {
    return layer.finish == Finish::Eyes || layer.finish == Finish::Emissive ||
           layer.finish == Finish::Swirl || layer.finish == Finish::Glint;
}

/// What has no partly clear texel is a cutout whatever its finish, so that a crowd needs no sorting.
Material materialOf(const Assets& assets, const KindLayer& layer, const Texture& texture, bool partlyClear) {
    Material material{.texture = texture, .cull = Cull::None};
    const Blend blendIfClear = partlyClear ? Blend::Translucent : Blend::Opaque;
    switch (layer.finish) {
    case Finish::Cutout: break;
    case Finish::Solid: material.alphaCutoff = 0.0F; [[fallthrough]];
    case Finish::CutoutCull: material.cull = Cull::Back; break;
    case Finish::Translucent: material.blend = blendIfClear; break;
    case Finish::Wind:
        material.blend = blendIfClear;
        material.lighting = Lighting::Lightmap;
        break;
    case Finish::Eyes: material.blend = blendIfClear; break;
    case Finish::Emissive: material.blend = Blend::Translucent; break;
    case Finish::Swirl: material.blend = Blend::Additive; break;
    case Finish::Depth: return {.alphaCutoff = 0.0F, .cull = Cull::None, .depth = Depth::Mask};
    case Finish::Glint: return armorGlint(assets);
    }
    if (glows(layer)) {
        material.lighting = Lighting::Unlit;
        material.decal = true;
        material.depth = material.isBlended() ? Depth::Test : Depth::TestAndWrite;
    }
    if (layer.slides()) {
        material.wrap = Wrap::Repeat;
        material.uvMotion.perSecond = layer.scroll * static_cast<float>(kTicksPerSecond);
    }
    return material;
}

glm::ivec2 pixelsOf(const Texture& texture) {
    return texture ? texture.image().size() : glm::ivec2(0);
}

} // namespace

/// One look while it is being made.
class LookMaker::Draft {
public:
    Draft(LookMaker& maker, const MobState& mob, const PlayerSkin& skin)
        : maker_(maker), kind_(maker.kind_), textures_(maker.textures_), mob_(mob), skin_(skin),
          words_(lookWordsOf(kind_, mob, skin)) {}

    Look finish() && {
        addBody(kind_.layers.front());
        const std::span<const KindLayer> layers = std::span(kind_.layers).subspan(1);
        for (const KindLayer& layer : layers) {
            if (layer.draws == Draws::Model && shows(layer)) {
                addModel(layer);
            } else if (layer.draws == Draws::Equipment && shows(layer)) {
                addEquipment(layer);
            }
        }
        if (!coats_.empty()) {
            look_.body.material.texture =
                textures_.painted(look_.body.material.texture, recipe_.body, coats_);
        }
        look_.rig = &maker_.shapes_.rig(recipe_, look_.body.material);
        for (const KindLayer& layer : layers) {
            if (layer.draws != Draws::Model && layer.draws != Draws::Equipment && shows(layer)) {
                addCarried(layer);
            }
        }
        addStance();
        return std::move(look_);
    }

private:
    [[nodiscard]] std::string_view word(std::string_view value) const {
        const auto found = words_.find(value);
        return found != words_.end() ? std::string_view(found->second) : std::string_view();
    }

    [[nodiscard]] bool shows(const KindLayer& layer) const {
        const bool unseen = word("invisible") == "true" && layer.draws == Draws::Model && !glows(layer);
        return layer.when.holds(words_) && !(layer.unless && layer.unless->holds(words_)) && !unseen &&
               !(layer.clothes && skin_.texture);
    }

    [[nodiscard]] std::vector<std::string> pathsOf(const KindLayer& layer) const {
        return (look_.shape.ownBaby && layer.babyTexture.given ? layer.babyTexture : layer.texture)
            .from(words_);
    }

    /// It has no model if nothing is picked.
    [[nodiscard]] FittedModel modelOf(const KindLayer& layer, const Texture& texture) const {
        const bool young = look_.shape.ownBaby && layer.babyModel.given;
        if (!young && !layer.model.given) {
            return fitModel(kind_, {}, recipe_.body.name, pixelsOf(texture));
        }
        const std::vector<std::string> names = (young ? layer.babyModel : layer.model).from(words_);
        if (names.empty()) {
            return {};
        }
        const FittedModel fitted = young ? fitModel(kind_, {}, names.front(), pixelsOf(texture))
                                         : fitModel(kind_, layer, names.front(), pixelsOf(texture));
        if (fitted.model == nullptr) {
            layer.source.error(fmt::format("the kind has no model \"{}\"", names.front()));
        }
        return fitted;
    }

    [[nodiscard]] Color tintOf(const KindLayer& layer) const {
        const auto dye = std::ranges::find(kDyes, word(layer.tintValue), &Dye::name);
        if (dye == kDyes.end()) {
            return layer.tint;
        }
        return layer.palette == KindLayer::Palette::Wool ? dye->onWool() : dye->color;
    }

    [[nodiscard]] Look::Pass passOf(const KindLayer& layer, const FittedModel& model, const Texture& texture,
                                    bool mayBeClear) const {
        const Color tint = tintOf(layer);
        return {&maker_.shapes_.mesh(model),
                materialOf(kind_.assets, layer, texture, mayBeClear || tint.a < 255),
                tint,
                layer.name,
                layer.draws == Draws::Model && !glows(layer),
                layer.sway};
    }

    /// A pack that repaints the adult alone hides the baby's texture in the packs below it.
    [[nodiscard]] bool hasOwnBaby(const KindLayer& body) const {
        if (!mob_.baby || skin_.texture || body.babyModel.from(words_).empty()) {
            return false;
        }
        std::vector<std::string> paths = body.babyTexture.from(words_);
        const std::optional<LookTextures::Found> young = textures_.find(paths);
        std::ranges::copy(body.texture.from(words_), std::back_inserter(paths));
        const std::optional<LookTextures::Found> either = textures_.find(paths);
        return !body.babyTexture.given || !either || (young && young->id == either->id);
    }

    /// Among the game's art, ours would be taken for the game's.
    void warnIfOursStandsIn(const KindLayer& body, const LookTextures::Found& found) const {
        const auto usual =
            found.builtin ? textures_.find(body.texture.from(lookWordsOf(kind_, {}, {}))) : std::nullopt;
        if (usual && usual->ofTheGame) {
            kind_.assets.diagnostics().warn(
                found.id.file("textures", ".png"),
                fmt::format("this version of the game lacks that look of {}, so Bakestone's own art is drawn",
                            kind_.id.str()));
        }
    }

    void addBody(const KindLayer& layer) {
        look_.shape.ownBaby = hasOwnBaby(layer);
        Texture texture = skin_.texture;
        look_.blendedSkin = skin_.translucent;
        if (const std::vector<std::string> paths = pathsOf(layer); !texture && !paths.empty()) {
            if (const std::optional<LookTextures::Found> found = textures_.find(paths)) {
                texture = layer.playerSkin ? textures_.skin(*found).texture : kind_.assets.texture(found->id);
                look_.blendedSkin = layer.playerSkin && textures_.skin(*found).translucent;
                bodyIsOurs_ = found->builtin;
                warnIfOursStandsIn(layer, *found);
            } else {
                plain_ = true;
                textures_.reportMissing(paths.front(), words_,
                                        fmt::format("{} is drawn plain", kind_.id.str()));
            }
        }

        static const KindModel kNothing;
        recipe_.body = modelOf(layer, texture);
        recipe_.body = recipe_.body.model != nullptr ? recipe_.body : FittedModel{{}, &kNothing, 1.0F};
        recipe_.shrunken = mob_.baby && !look_.shape.ownBaby;
        recipe_.blendOuterLayer = look_.blendedSkin;
        look_.shape.model = recipe_.body.name;
        drawn_.push_back(recipe_.body.model);

        const bool mayBeClear =
            texture && !layer.playerSkin && (skin_.texture || textures_.isPartlyClear(texture));
        look_.body = passOf(layer, recipe_.body, mob_.skin.texture ? Texture() : texture, mayBeClear);
        look_.body.tint = plain_ ? look_.body.tint * kPlainGrey : look_.body.tint;
        look_.body.mesh = shows(layer) ? look_.body.mesh : nullptr;
    }

    /// A baby with a shape of its own has only the layers that are made for it.
    [[nodiscard]] bool fitsThisAge(const KindLayer& layer) const {
        return !look_.shape.ownBaby || layer.babyModel.given || layer.babyTexture.given;
    }

    [[nodiscard]] bool leavesHeadBare(const KindLayer& layer, const LookTextures::Found& found) const {
        const auto over = std::ranges::find(kind_.layers, layer.hatUnder, &KindLayer::name);
        if (layer.hatUnder.empty() || !shows(*over) || !fitsThisAge(*over)) {
            return false;
        }
        const std::optional<LookTextures::Found> hat = textures_.find(pathsOf(*over));
        return hat && textures_.hidesHat(*hat, found);
    }

    void addModel(const KindLayer& layer) {
        const std::vector<std::string> paths = pathsOf(layer);
        const bool needsTexture = layer.finish != Finish::Depth && layer.finish != Finish::Glint;
        if (!fitsThisAge(layer) || (paths.empty() && needsTexture)) {
            return;
        }
        const std::optional<LookTextures::Found> found = textures_.find(paths);
        // Our own art does not fill in what a pack's version of the game never had.
        if (layer.optional && (!found || (found->builtin && !bodyIsOurs_))) {
            return;
        }
        if (!found && !paths.empty()) {
            if (!plain_) {
                textures_.reportMissing(
                    paths.front(), words_,
                    fmt::format("the layer \"{}\" of {} is left out", layer.name, kind_.id.str()));
            }
            return;
        }
        const Texture texture = found ? kind_.assets.texture(found->id) : Texture();
        const FittedModel model = modelOf(layer, texture);
        if (model.model == nullptr) {
            return;
        }
        const bool isPaint = (layer.finish == Finish::Cutout || layer.finish == Finish::Translucent) &&
                             layer.tintValue.empty() && layer.tint == kWhite && !layer.slides();
        if (isPaint && model == recipe_.body && !skin_.texture && look_.body.material.texture &&
            look_.body.mesh != nullptr && look_.body.tint == kWhite) {
            coats_.push_back({texture, layer.finish == Finish::Translucent, leavesHeadBare(layer, *found)});
        } else {
            addPass(model, passOf(layer, model, texture, texture && textures_.isPartlyClear(texture)));
        }
    }

    void addEquipment(const KindLayer& layer) {
        const std::string_view name = word(layer.equipmentValue);
        if (name.empty() || name == "none" || !fitsThisAge(layer)) {
            return;
        }
        std::optional<Color> dye;
        if (const auto rgb = parseNumber<std::uint32_t>(word(layer.dyeValue))) {
            dye = Color::fromRgb(*rgb);
        }
        std::optional<std::vector<EquipmentPass>> coats =
            equipmentPasses(kind_.assets, name, layer.equipmentType, dye);
        const PackEntry* file =
            AssetsData::of(kind_.assets).packs.find(ResourceId(name).file("equipment", ".json"));
        if (const std::optional<LookTextures::Found> older = textures_.find(pathsOf(layer));
            older && (!coats || (file->isBuiltin() && !older->builtin))) {
            const auto undyed = layer.undyed.find(name);
            coats = {{kind_.assets.texture(older->id),
                      undyed != layer.undyed.end() ? dye.value_or(undyed->second) : tintOf(layer)}};
        }
        if (!coats && !layer.optional) {
            const MobValueInfo* value = kind_.findValue(layer.equipmentValue);
            const bool usual = value != nullptr && std::ranges::count(value->choices, name) > 0;
            kind_.assets.diagnostics().warn(
                ResourceId(name).file("equipment", ".json"),
                fmt::format("no pack has this with the layer type {}, so {} goes without{}",
                            layer.equipmentType, kind_.id.str(),
                            usual && kind_.builtin ? kInTheGamesPack
                            : value != nullptr     ? didYouMean(name, value->choices)
                                                   : ""));
        }
        for (const EquipmentPass& coat : coats.value_or(std::vector<EquipmentPass>())) {
            if (const FittedModel model = modelOf(layer, coat.texture); model.model != nullptr) {
                Look::Pass pass = passOf(layer, model, coat.texture, textures_.isPartlyClear(coat.texture));
                pass.tint = coat.tint;
                addPass(model, std::move(pass));
            }
        }
    }

    void addPass(const FittedModel& model, Look::Pass pass) {
        if (std::ranges::count(drawn_, model.model) > 0) {
            pass.material.decal = pass.material.depth != Depth::Equal;
        } else if (std::ranges::any_of(model.model->parts, [&](const KindModel::Part& part) {
                       return recipe_.body.model->findPart(part.name) == nullptr;
                   })) {
            recipe_.added.push_back(model.model);
        }
        drawn_.push_back(model.model);
        if (pass.mesh->mesh && pass.material.texture && pass.material.lighting == Lighting::Directional) {
            look_.covers.push_back({pass.mesh, pass.material.texture});
        }
        look_.passes.push_back(std::move(pass));
    }

    void addCarried(const KindLayer& layer) {
        look_.onlyHeadItem &= layer.draws == Draws::HeadItem;
        if (layer.draws == Draws::Block) {
            const std::vector<std::string> names = layer.block.from(words_);
            if (names.empty() || names.front() == "none") {
                return;
            }
            if (const Result<StateId> state = knownBlock(names.front(), kind_.assets)) {
                look_.layers.push_back(
                    std::make_shared<CarriedLayer>(layer, look_.rig->skeleton(), kind_.assets.item(*state)));
            } else {
                kind_.assets.diagnostics().warn(
                    kind_.builtin ? kind_.id.str() : kind_.file,
                    fmt::format("it is drawn without its {}: {}", names.front(), state.error().message));
            }
            return;
        }
        std::shared_ptr<EntityLayer>& gear = maker_.gear_[{&layer, look_.rig}];
        if (!gear) {
            gear = makeGearLayer({kind_, layer, *look_.rig, look_.shape, words_, maker_.cape_});
        }
        if (gear) {
            look_.layers.push_back(gear);
        }
    }

    void addStance() {
        for (const detail::KindData::ShownPart& part : kind_.shown) {
            if (const BoneId bone = maker_.shapes_.boneNamed(part.name);
                bone != kNoBone && !(part.when && part.when->holds(words_))) {
                look_.hidden.push_back(bone);
            }
        }
        const auto isBlended = [](const Look::Pass& pass) { return pass.material.isBlended(); };
        look_.ordered = std::ranges::count_if(look_.passes, isBlended) + (isBlended(look_.body) ? 1 : 0) > 1;
        look_.shaking = kind_.living && word("shaking") == "true";
        look_.upsideDown = kind_.living && word("upside_down") == "true";
        constexpr std::array<std::string_view, 4> kBeds = {"west", "south", "east", "north"};
        if (const auto bed = std::ranges::find(kBeds, word("bed")); kind_.living && bed != kBeds.end()) {
            look_.bedTurn = kQuarterTurn * static_cast<float>(bed - kBeds.begin());
        }
    }

    LookMaker& maker_;
    const detail::KindData& kind_;
    LookTextures& textures_;
    const MobState& mob_;
    const PlayerSkin& skin_;
    LookWords words_;

    Look look_;
    LookShapes::Recipe recipe_;
    std::vector<LookTextures::Coat> coats_;
    std::vector<const KindModel*> drawn_;
    bool bodyIsOurs_ = false;
    bool plain_ = false;
};

Look LookMaker::make(const MobState& mob, const PlayerSkin& skin) {
    return Draft(*this, mob, skin).finish();
}

} // namespace bakestone
