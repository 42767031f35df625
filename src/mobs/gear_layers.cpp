#include "mobs/gear_layers.hpp"

#include "mobs/carried_layer.hpp"

#include <bakestone/entity/body_layers.hpp>
#include <bakestone/entity/item_layers.hpp>

namespace bakestone {

std::unique_ptr<EntityLayer> makeGearLayer(const GearSite& site) {
    const Skeleton& skeleton = site.rig.skeleton();
    switch (site.layer.draws) {
    case KindLayer::Draws::MainHand: return std::make_unique<CarriedLayer>(site.layer, skeleton);
    case KindLayer::Draws::Hands: return std::make_unique<ItemInHandLayer>();
    case KindLayer::Draws::Armor:
        return std::make_unique<ArmorLayer>(skeleton, site.shape.ownBaby ? site.rig : Rig());
    case KindLayer::Draws::HeadItem: {
        const std::optional<BoneId> head = skeleton.findBone("head");
        return head ? std::make_unique<HeadItemLayer>(skeleton, *head) : nullptr;
    }
    default: return nullptr;
    }
}

} // namespace bakestone
