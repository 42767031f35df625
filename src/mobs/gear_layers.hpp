#pragma once

#include "mobs/kind_data.hpp"

#include <bakestone/entity/entity_layer.hpp>

#include <memory>

namespace bakestone {

/// One layer of a kind, on one of its rigs.
struct GearSite {
    const detail::KindData& kind;
    const KindLayer& layer;
    const Rig& rig;
    const GaitShape& shape;
    const LookWords& words; ///< Of the first look that has this rig.
    const Texture& cape;    ///< Of the renderer's own skin.
};

/// The layer that draws what a `MobState` holds or wears. Null if the rig has no place for it.
[[nodiscard]] std::unique_ptr<EntityLayer> makeGearLayer(const GearSite& site);

} // namespace bakestone
