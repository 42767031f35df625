#include "mobs/gear_layers.hpp"

#include "core/text.hpp"
#include "entity/armor_suit.hpp"
#include "mobs/carried_layer.hpp"

#include <bakestone/entity/item_layers.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

/// Each part of `model` moves the piece of its name, and gives it other cubes if it has any.
void refitArmor(std::vector<ArmorPiece>& pieces, const KindModel& model, const KindLayer& layer) {
    for (const KindModel::Part& part : model.parts) {
        if (const auto piece = std::ranges::find(pieces, part.name, &ArmorPiece::name);
            piece != pieces.end()) {
            piece->offset = part.rest.position();
            piece->cubes = part.cubes.empty() ? piece->cubes : part.cubes;
            continue;
        }
        std::vector<std::string> names;
        names.reserve(pieces.size());
        for (const ArmorPiece& piece : pieces) {
            names.emplace_back(piece.name);
        }
        layer.source.warn(
            fmt::format("armour has no piece \"{}\"{}", part.name, didYouMean(part.name, names)));
    }
}

std::unique_ptr<EntityLayer> makeFittedArmor(const GearSite& site) {
    const ArmorSize size = site.shape.ownBaby ? ArmorSize::Baby : ArmorSize::Adult;
    std::vector<ArmorPiece> pieces = usualArmor(site.rig.skeleton(), size);
    const std::vector<std::string> picked =
        (site.shape.ownBaby ? site.layer.babyModel : site.layer.model).from(site.words);
    if (const auto model = picked.empty() ? site.kind.models.end() : site.kind.models.find(picked.front());
        model != site.kind.models.end()) {
        refitArmor(pieces, model->second, site.layer);
    }
    return std::make_unique<ArmorSuit>(site.rig.skeleton(), size, std::move(pieces), site.cape);
}

} // namespace

std::unique_ptr<EntityLayer> makeGearLayer(const GearSite& site) {
    const Skeleton& skeleton = site.rig.skeleton();
    switch (site.layer.draws) {
    case KindLayer::Draws::MainHand: return std::make_unique<CarriedLayer>(site.layer, skeleton);
    case KindLayer::Draws::Hands: return std::make_unique<ItemInHandLayer>();
    case KindLayer::Draws::Armor: return makeFittedArmor(site);
    case KindLayer::Draws::HeadItem: {
        const std::optional<BoneId> head = skeleton.findBone("head");
        return head ? std::make_unique<HeadItemLayer>(skeleton, *head) : nullptr;
    }
    default: return nullptr;
    }
}

} // namespace bakestone
