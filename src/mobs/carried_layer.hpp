#pragma once

#include "mobs/kind_data.hpp"

#include <bakestone/entity/entity_layer.hpp>

#include <optional>

namespace bakestone {

/// A block, or the main hand's item, where a kind's layer puts it.
class CarriedLayer : public EntityLayer {
public:
    /// With no `block`, it draws the mob's item.
    CarriedLayer(const KindLayer& layer, const Skeleton& skeleton, Item block = {});

    void render(const PosedMob& mob, const RenderContext& context) override;
    bool translateToHeldItem(const PosedMob& mob, PoseStack& poses) const override;

private:
    /// False if the part that carries it is hidden.
    bool translateToPlace(const PosedMob& mob, PoseStack& poses) const;

    Item block_;
    glm::mat4 transform_;
    std::optional<LocatorId> locator_;
    BoneId bone_;
};

} // namespace bakestone
