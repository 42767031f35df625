#pragma once

#include <bakestone/scene/scenery.hpp>
#include <bakestone/terrain/memory_world.hpp>

namespace bakestone {

/// For `withSpritesFor`: looks up every block and item that a `Scenery` of that world and those entities
/// would draw at rest.
void lookUpScenery(const Assets& trial, const MemoryWorld& world, std::span<const EntityRecord> entities,
                   const SceneryOptions& options = {});

/// What the rule for that id names in "painter". Empty if there is no rule.
[[nodiscard]] std::string entityPainterName(const Assets& assets, const ResourceId& entity);

} // namespace bakestone
