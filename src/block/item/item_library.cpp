#include "block/item/item_library.hpp"

#include "block/assets_data.hpp"
#include "block/item/custom_models.hpp"
#include "block/item/decorations.hpp"
#include "block/item/item_facts.hpp"
#include "block/item/item_properties.hpp"
#include "block/texture_variable.hpp"

#include <bakestone/entity/player_skin.hpp>

#include <algorithm>

namespace bakestone {
namespace {

std::vector<Color> colorsWithoutWorld(std::span<const Tint> tints) {
    std::vector<Color> colors(tints.size());
    std::ranges::transform(tints, colors.begin(), &Tint::withoutWorld);
    return colors;
}

std::vector<Color> nodeTints(const Assets& assets, const ItemNode& node, const ItemState& state) {
    if (node.special && !node.special->tintedLike.empty()) {
        const StateId block = assets.registry()->intern({.block = node.special->tintedLike});
        return colorsWithoutWorld(assets.block(block).tints);
    }
    std::vector<Color> colors(node.tints.size());
    std::ranges::transform(node.tints, colors.begin(),
                           [&](const ItemTint& tint) { return tint.colorOf(state, assets); });
    return colors;
}

/// Baked models last as long as the assets, and a mesh holds its texture, so their addresses name them.
std::string meshKey(const BakedModelPtr& model, const glm::mat4& transformation,
                    const Texture& texture = {}) {
    const std::array<const void*, 2> addresses = {model.get(), texture.identity()};
    return std::string(asText(std::as_bytes(std::span(addresses))))
        .append(asText(std::as_bytes(std::span(&transformation, 1))));
}

/// What a banner, a shield or a head shows all over, in place of its stand-in's sprites.
ItemPicture wholeDecoration(const Assets& assets, const SpecialModel& special, const ItemState& state) {
    using enum SpecialModel::Decoration;
    if (special.decoration == Banner && !state.patterns.empty()) {
        return {bannerTexture(assets, special.baseColor, state.patterns)};
    }
    if (special.decoration == Shield && (state.baseColor || !state.patterns.empty())) {
        return {shieldTexture(assets, state.baseColor.value_or(DyeColor::White), state.patterns)};
    }
    if (special.decoration == Skin && state.profile) {
        const PlayerSkin skin = PlayerSkin::of(assets, *state.profile);
        return {skin.texture, skin.translucent};
    }
    return {};
}

/// Which of `ItemState::sherds` a quad of the pot shows. Their count for its neck, top and bottom.
std::size_t potSideOf(const BakedQuad& quad) {
    constexpr std::array kSides = {Direction::North, Direction::West, Direction::East, Direction::South};
    Box bounds;
    for (const Vertex& corner : quad.corners()) {
        bounds.include(corner.position);
    }
    const bool tall = bounds.max.y - bounds.min.y > 0.5F;
    return tall ? static_cast<std::size_t>(std::ranges::find(kSides, quad.direction) - kSides.begin())
                : kSides.size();
}

} // namespace

Item ItemLibrary::item(const Assets& assets, const ResourceId& id, const ItemState& state) {
    auto data = std::make_shared<Item::Data>();
    data->id = id;
    data->state = state;
    ItemState full = state;
    full.maxDamage = state.maxDamage != 0 ? state.maxDamage : catalog_.facts().maxDamage(id);
    addLooks(assets, state.model.empty() ? id : state.model, full, *data);
    if (glints(state, catalog_.facts().alwaysGlints(id))) {
        for (std::vector<Item::Data::Layer>& layers : data->layers) {
            for (Item::Data::Layer& layer : layers) {
                const Texture& under = layer.mesh->material.texture;
                Material& glint = data->glints[under.identity()];
                glint = glint.texture ? glint : glintMaterial(assets, under);
                layer.glint = &glint;
            }
        }
    }
    return Item(std::move(data));
}

void ItemLibrary::addLooks(const Assets& assets, const ResourceId& id, const ItemState& state,
                           Item::Data& data) {
    const ItemNode* definition =
        hasCustomModelData(state) ? definitionForCustomData(assets, id) : catalog_.definition(id);
    std::unordered_map<const ItemNode*, Look> looks;
    std::vector<const ItemNode*> chosen;
    for (std::size_t i = 0; i < kDisplayContextCount; ++i) {
        const auto display = static_cast<ItemDisplayContext>(i);
        if (definition == nullptr) {
            addLook(lookOf(assets, catalog_.legacy().choose(id, state, display), state), display, data);
            continue;
        }
        chosen.clear();
        definition->choose(state, display, chosen);
        std::size_t quads = 0;
        for (const ItemNode* node : chosen) {
            if (!looks.contains(node)) {
                looks.emplace(node, lookOf(assets, *node, state));
            }
            for (const std::shared_ptr<const ItemMesh>& mesh : looks.at(node).meshes) {
                quads += mesh->quads.size();
            }
            if (const std::size_t most = assets.limits().modelQuads; quads > most) {
                node->source.error(
                    pastLimit("the number of quads in the item's models", quads, most, "modelQuads"));
                data.layers[i].clear();
                addLook(lookOf(assets, ItemNode(), state), display, data);
                break;
            }
            addLook(looks.at(node), display, data);
        }
    }
}

Item ItemLibrary::blockItem(const Assets& assets, StateId block) {
    if (block == StateId::Air) {
        return {};
    }
    const BakedBlock& baked = assets.block(block);
    const std::scoped_lock lock(mutex_);
    Item& item = blocks_[block];
    if (item.empty()) {
        std::vector<BakedQuad> quads;
        for (const BakedBlock::Part& part : baked.parts) {
            const std::span<const BakedQuad> more = part.variants.front().model->allQuads();
            quads.insert(quads.end(), more.begin(), more.end());
        }
        item = modelItem(assets, quads, baked.tints, block);
    }
    return item;
}

Item ItemLibrary::modelItem(const Assets& assets, std::span<const BakedQuad> quads,
                            std::span<const Tint> tints, StateId block) {
    const ResourceId& displayModel = assets.block(block).model;
    ModelLoader& models = AssetsData::of(assets).models;
    Look look{displayModel.empty() ? nullptr : &models.load(displayModel),
              {std::make_shared<ItemMesh>(makeItemMesh(assets, quads, colorsWithoutWorld(tints)))}};
    // Models that are never an item, such as a fence's post, have no transforms of their own.
    if (look.base == nullptr || look.base->display == decltype(UnbakedModel::display){}) {
        look.base = &models.load("block/block");
    }
    auto data = std::make_shared<Item::Data>();
    data->id = block != StateId::Air ? assets.registry()->state(block).block : ResourceId();
    data->block = block;
    for (std::size_t i = 0; i < kDisplayContextCount; ++i) {
        addLook(look, static_cast<ItemDisplayContext>(i), *data);
    }
    return Item(std::move(data));
}

Item ItemLibrary::again(const Assets& assets, const Item& item) {
    if (item.empty() || item.id().empty()) {
        return item;
    }
    const Item::Data& old = *item.data_;
    if (old.block != StateId::Air) {
        return blockItem(assets, old.block);
    }
    return catalog_.has(old.state.model.empty() ? old.id : old.state.model)
               ? this->item(assets, old.id, old.state)
               : item;
}

ItemLibrary::Look ItemLibrary::lookOf(const Assets& assets, const ItemNode& node, const ItemState& state) {
    AssetsData& data = AssetsData::of(assets);
    const bool drawable = node.type == ItemNode::Type::Model || node.type == ItemNode::Type::Special;
    const UnbakedModel* base = drawable ? &data.models.load(node.model, node.modelSource) : nullptr;
    const BakedModelPtr baked = drawable && !node.special ? bake(assets, *base) : data.baker->placeholder();
    if (base == nullptr || base->kind == UnbakedModel::Kind::Broken ||
        (!node.special && baked == data.baker->placeholder())) {
        return {&data.models.load("block/block"), {meshOf(assets, baked, {}, glm::mat4(1.0F))}};
    }
    const std::vector<Color> tints = nodeTints(assets, node, state);
    if (!node.special) {
        return {base, {meshOf(assets, baked, tints, node.transformation.value_or(glm::mat4(1.0F)))}};
    }
    Look look{base, {}};
    for (const SpecialModel::Piece& piece : node.special->pieces) {
        const UnbakedModel& standIn = data.models.load(piece.model, node.source);
        const BakedModelPtr model = data.baker->bake(standIn, {}, node.special->textures);
        const glm::mat4 placement = node.special->placement(piece, node.transformation);
        const auto meshes = decorated(assets, *node.special, model, placement, state);
        look.meshes.insert(look.meshes.end(), meshes.begin(), meshes.end());
        if (meshes.empty()) {
            look.meshes.push_back(meshOf(assets, model, tints, placement));
        }
    }
    return look;
}

BakedModelPtr ItemLibrary::bake(const Assets& assets, const UnbakedModel& model) {
    ModelBaker& baker = *AssetsData::of(assets).baker;
    if (model.kind == UnbakedModel::Kind::Entity) {
        model.document.root()["parent"].warn(
            "it is drawn by code that we do not have, so it shows the placeholder");
        return baker.placeholder();
    }
    return baker.bake(model);
}

std::shared_ptr<const ItemMesh> ItemLibrary::meshOf(const Assets& assets, const BakedModelPtr& model,
                                                    std::span<const Color> tints,
                                                    const glm::mat4& transformation) {
    return shared(meshKey(model, transformation).append(asText(std::as_bytes(tints))),
                  [&] { return makeItemMesh(assets, model->allQuads(), tints, transformation); });
}

std::vector<std::shared_ptr<const ItemMesh>>
ItemLibrary::decorated(const Assets& assets, const SpecialModel& special, const BakedModelPtr& model,
                       const glm::mat4& placement, const ItemState& state) {
    if (const ItemPicture picture = wholeDecoration(assets, special, state); picture.texture) {
        return {shared(meshKey(model, placement, picture.texture),
                       [&] { return makeItemMesh(assets, model->allQuads(), {}, placement, picture); })};
    }
    std::vector<std::shared_ptr<const ItemMesh>> meshes;
    if (special.decoration != SpecialModel::Decoration::Pot ||
        std::ranges::all_of(state.sherds, &ResourceId::empty)) {
        return meshes;
    }
    for (std::size_t side = 0; side <= state.sherds.size(); ++side) {
        const ItemPicture picture{side < state.sherds.size() ? sherdTexture(assets, state.sherds[side])
                                                             : Texture()};
        meshes.push_back(shared(meshKey(model, placement, picture.texture) + static_cast<char>(side), [&] {
            std::vector<BakedQuad> quads;
            std::ranges::copy_if(model->allQuads(), std::back_inserter(quads),
                                 [side](const BakedQuad& quad) { return potSideOf(quad) == side; });
            return makeItemMesh(assets, quads, {}, placement, picture);
        }));
    }
    return meshes;
}

std::shared_ptr<const ItemMesh> ItemLibrary::shared(const std::string& key,
                                                    const std::function<ItemMesh()>& make) {
    const std::scoped_lock lock(mutex_);
    if (bytesMade_ >= sweepAt_) {
        std::erase_if(meshes_, [](const auto& entry) { return entry.second.use_count() == 1; });
        bytesMade_ = 0;
        sweepAt_ = std::max(kBytesBetweenSweeps, meshes_.size() * sizeof(ItemMesh));
    }
    std::shared_ptr<const ItemMesh>& mesh = meshes_[key];
    if (!mesh) {
        mesh = std::make_shared<ItemMesh>(make());
        bytesMade_ += sizeof(ItemMesh) + mesh->charge.bytes();
        bytesMade_ += mesh->ownTexture ? mesh->material.texture.image().pixels().size_bytes() : 0;
    }
    return mesh;
}

void ItemLibrary::addLook(const Look& look, ItemDisplayContext display, Item::Data& data) {
    std::vector<Item::Data::Layer>& layers = data.layers[static_cast<std::size_t>(display)];
    if (display == ItemDisplayContext::Gui && layers.empty()) {
        data.frontLit = look.base->guiLight == GuiLight::Front;
    }
    for (const std::shared_ptr<const ItemMesh>& mesh : look.meshes) {
        if (!mesh->quads.empty()) {
            layers.push_back({mesh, displayMatrix(*look.base, display)});
        }
    }
}

Result<Item> Assets::item(const ResourceId& id, const ItemState& state) const {
    ItemCatalog& catalog = data_->items->catalog();
    const ResourceId& shown = state.model.empty() ? id : state.model;
    if (catalog.has(shown)) {
        return data_->items->item(*this, id, state);
    }
    std::vector<std::string> names;
    for (const ResourceId& known : catalog.ids()) {
        names.push_back(known.str());
    }
    return fail({}, (state.model.empty() ? "no pack has the item " : "no pack has the item_model ") +
                        shown.str() + didYouMean(shown.str(), names));
}

Item Assets::item(StateId block) const {
    return data_->items->blockItem(*this, block);
}

Item Assets::item(const BakedModel& model, std::span<const Tint> tints) const {
    return ItemLibrary::modelItem(*this, model.allQuads(), tints);
}

Item Assets::adopt(const Item& item) const {
    return data_->items->again(*this, item);
}

std::vector<ResourceId> Assets::itemIds() const {
    return data_->items->catalog().ids();
}

} // namespace bakestone
