#include "block/model_baker.hpp"

#include "block/sprite_extrusion.hpp"
#include "block/texture_variable.hpp"
#include "pack/pack_stack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>

namespace bakestone {
namespace {

BakedModelPtr bakePlaceholder(const Atlas& atlas) {
    auto model = std::make_shared<BakedModel>();
    for (const Direction side : kDirections) {
        model->add(FaceBakery(atlas).bakeQuad({}, side, {}), side);
    }
    return model;
}

/// A plane, an inside-out box or a pair of sheets holds nothing.
bool isVolume(const ModelElement& element) {
    std::bitset<3> axes;
    for (const Direction side : kDirections) {
        axes[indexOf(side) / 2] = axes[indexOf(side) / 2] || element.faces[indexOf(side)].has_value();
    }
    const glm::vec3 size = element.box.to - element.box.from;
    // A pane's post has only its two ends, since other parts cover its sides.
    const bool post = element.faces[indexOf(Direction::Up)] && element.faces[indexOf(Direction::Down)] &&
                      size.y > std::max(size.x, size.z);
    return (axes.count() >= 2 || post) && std::min({size.x, size.y, size.z}) > 0.0F;
}

RenderLayer chooseLayer(RenderLayer byPixels, std::optional<RenderLayer> renderType) {
    // Opaque pixels look the same in the solid pass, where they can also hide a neighbour's faces.
    return renderType == RenderLayer::Cutout ? std::min(byPixels, RenderLayer::Cutout)
                                             : renderType.value_or(byPixels);
}

std::string cacheKey(const UnbakedModel& model, const ModelRotation& rotation, const TextureSlots& textures) {
    const std::array<float, 4> turn = {rotation.x, rotation.y, rotation.z, rotation.uvLock ? 1.0F : 0.0F};
    std::string key;
    key.reserve(sizeof(turn) + model.id.str().size());
    key.append(asText(std::as_bytes(std::span(turn)))).append(model.id.str());
    for (const auto& [name, slot] : textures) {
        key += fmt::format(" {}={} {}", name, fmt::join(slot.names, ","), slot.forceTranslucent);
    }
    return key;
}

struct CulledQuad {
    BakedQuad quad;
    std::optional<Direction> cullFace;
};

BakedModel modelOf(std::span<const CulledQuad> quads) {
    BakedModel model;
    model.reserve(quads.size());
    // List by list, so that no quad has to move.
    const auto addList = [&](std::optional<Direction> list) {
        for (const auto& [quad, cullFace] : quads) {
            if (cullFace == list) {
                model.add(quad, list);
            }
        }
    };
    std::ranges::for_each(kDirections, addList);
    addList(std::nullopt);
    return model;
}

} // namespace

ModelBaker::ModelBaker(const PackStack& packs, const Atlas& atlas)
    : packs_(packs), atlas_(atlas), placeholder_(bakePlaceholder(atlas)) {}

BakedModelPtr ModelBaker::bake(const UnbakedModel& model, const ModelRotation& rotation,
                               const TextureSlots& textures) {
    if (model.kind == UnbakedModel::Kind::Broken) {
        return placeholder_;
    }
    std::string key = cacheKey(model, rotation, textures);
    std::unique_lock lock(mutex_);
    if (const auto known = baked_.find(key); known != baked_.end()) {
        return known->second;
    }
    lock.unlock();
    if (!affords(sizeof(BakedModel) + key.size())) {
        return placeholder_;
    }

    std::optional<UnbakedModel> retextured;
    if (!textures.empty()) {
        retextured = model;
        retextured->textures = textures;
        retextured->textures.insert(model.textures.begin(), model.textures.end());
    }
    const UnbakedModel& source = retextured ? *retextured : model;
    auto baked = std::make_shared<const BakedModel>(model.kind == UnbakedModel::Kind::Generated
                                                        ? bakeLayers(source, rotation)
                                                        : bakeElements(source, rotation));
    if (!affords(baked->allQuads().size_bytes())) {
        return placeholder_;
    }
    lock.lock();
    const BakedModelPtr& kept = baked_.try_emplace(std::move(key), std::move(baked)).first->second;
    if (model.kind != UnbakedModel::Kind::Generated && model.elements && !model.elements->empty() &&
        model.elements->front().joint) {
        boxParts_.try_emplace(kept.get(), BakedBoxParts{model.elements, rotation});
    }
    return kept;
}

std::optional<BakedBoxParts> ModelBaker::boxPartsOf(const BakedModel& model) {
    const std::scoped_lock lock(mutex_);
    const auto found = boxParts_.find(&model);
    return found != boxParts_.end() ? std::optional(found->second) : std::nullopt;
}

bool ModelBaker::affords(std::size_t bytes) {
    Result<MemoryCharge> charge = packs_.budget().chargePiece(bytes, "baking more models");
    if (!charge) {
        packs_.diagnostics().add(charge.error());
        return false;
    }
    const std::scoped_lock lock(mutex_);
    charge_ += std::move(*charge);
    return true;
}

BakedModel ModelBaker::bakeElements(const UnbakedModel& model, const ModelRotation& rotation) const {
    const FaceBakery bakery(atlas_);
    std::map<std::string_view, ResolvedTexture> textures;
    const auto elements = model.elements ? *model.elements : std::span<const ModelElement>();
    std::vector<CulledQuad> quads;
    quads.reserve(elements.size() * kDirections.size());
    std::vector<Box> volumes;
    for (const ModelElement& element : elements) {
        Box bounds;
        for (const Direction side : kDirections) {
            const std::optional<ModelFace>& face = element.faces[indexOf(side)];
            if (!element.shows(side)) {
                continue;
            }
            const auto [texture, isNew] = textures.try_emplace(face->variable);
            if (isNew) {
                texture->second = resolve(model, face->variable, face->source);
            }
            BlockElementFace painted = face->face;
            painted.sprite = texture->second.sprite;
            BakedQuad quad = bakery.bakeQuad(element.box, side, painted, rotation);
            quad.layer = texture->second.forceTranslucent ? RenderLayer::Translucent
                                                          : chooseLayer(quad.layer, model.renderType);
            quad.ambientOcclusion = model.ambientOcclusion;
            for (const Vertex& corner : quad.corners()) {
                bounds.include(corner.position);
            }
            quads.push_back({quad, face->cullFace ? rotation.rotate(*face->cullFace) : std::nullopt});
        }
        constexpr std::size_t kMostCompared = 256; // An overlay lies near the element that it covers.
        const auto recent = std::span(volumes).last(std::min(volumes.size(), kMostCompared));
        if (isVolume(element) && std::ranges::find(recent, bounds) == recent.end()) {
            volumes.push_back(bounds);
        }
    }

    BakedModel baked = modelOf(quads);
    baked.boxes = std::move(volumes);
    // The particle is most often a face's texture, whose fault need not be told twice.
    const auto isMissing = [](const auto& texture) { return texture.second.sprite == SpriteId::Missing; };
    if (model.textures.contains("particle") && std::none_of(textures.begin(), textures.end(), isMissing)) {
        baked.particle = resolve(model, "particle", {}, Severity::Warning).sprite;
    }
    if (baked.particle == SpriteId::Missing && !baked.allQuads().empty()) {
        baked.particle = baked.allQuads().front().sprite;
    }
    return baked;
}

BakedModel ModelBaker::bakeLayers(const UnbakedModel& model, const ModelRotation& rotation) const {
    std::vector<SpriteId> layers;
    for (const auto& variable : shownVariables(model)) {
        layers.push_back(resolve(model, variable.first).sprite);
    }
    const std::size_t most = packs_.limits().modelQuads;
    BakedModel baked = extrudeSprites(atlas_, layers, rotation, most);
    if (const std::size_t count = baked.allQuads().size(); count > most) {
        model.document.root().error(
            pastLimit("the number of quads around its pixels", count, most, "modelQuads"));
        return *placeholder_;
    }
    baked.particle = layers.empty() ? SpriteId::Missing : layers.front();
    baked.boxes.emplace();
    return baked;
}

ResolvedTexture ModelBaker::resolve(const UnbakedModel& model, std::string_view variable,
                                    const JsonValue& usedAt, Severity severity) const {
    const TextureSlot* slot = resolveVariable(model, variable, usedAt, severity, packs_.diagnostics());
    return slot != nullptr ? ResolvedTexture{spriteOf(*slot, severity), slot->forceTranslucent}
                           : ResolvedTexture();
}

SpriteId ModelBaker::spriteOf(const TextureSlot& slot, Severity severity) const {
    const std::vector<ResourceId> candidates(slot.names.begin(), slot.names.end());
    const ResourceId* chosen =
        candidates.size() > 1 ? packs_.choose(candidates, "textures", ".png") : nullptr;
    const ResourceId& id = chosen != nullptr ? *chosen : candidates.front();
    if (const Sprite* sprite = atlas_.find(id)) {
        return sprite->id;
    }
    packs_.diagnostics().add(slot.source.fault(missing_.explain(id), severity));
    return SpriteId::Missing;
}

} // namespace bakestone
