#pragma once

#include <bakestone/block/item_stack.hpp>
#include <bakestone/entity/mob_kind.hpp>

namespace bakestone {

/// `MobKind::read` for a caller that knows where the entity lies. With no `report`, faults go to the assets'
/// diagnostics.
void readSavedMob(const MobKind& of, const NbtTag& entity, MobState& mob, const FaultHandler& report);

} // namespace bakestone
