#include "io/build/upgraded_entity.hpp"

#include "block/assets_data.hpp"
#include "io/build/record_upgrades.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone {

EntityRecord upgradedEntity(const EntityRecord& entity, std::string_view source, const Assets& assets) {
    const BuildPacks packs(&AssetsData::of(assets).packs, {}, assets.limits(), assets.diagnostics());
    const StateUpgrades states(packs);
    Losses losses;
    EntityRecord upgraded = RecordUpgrades(packs, states, assets.limits(), losses)
                                .entity(entity.position, entity.id, entity.data);
    for (Diagnostic& line : losses.lines(std::string(source))) {
        assets.diagnostics().add(std::move(line));
    }
    return upgraded;
}

} // namespace bakestone
