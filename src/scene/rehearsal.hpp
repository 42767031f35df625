#pragma once

#include <bakestone/scene/scenery.hpp>
#include <bakestone/terrain/memory_world.hpp>

namespace bakestone {

/// For `withSpritesFor`: looks up every block and item that a `Scenery` would draw at rest, a little at a
/// time.
class SceneryRehearsal {
public:
    /// It borrows `world`, whose cells `blockAt` gives.
    SceneryRehearsal(const Assets& trial, const World& world, std::function<StateId(const BlockPos&)> blockAt,
                     const SceneryOptions& options);
    SceneryRehearsal(const SceneryRehearsal&) = delete;
    SceneryRehearsal& operator=(const SceneryRehearsal&) = delete;
    ~SceneryRehearsal();

    /// Whether a section that holds this state must be added.
    [[nodiscard]] bool paints(StateId state);
    void add(const SectionPos& position, const SectionData& data);
    void add(std::span<const EntityRecord> entities);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// The same for all of a world.
void lookUpScenery(const Assets& trial, const MemoryWorld& world, std::span<const EntityRecord> entities,
                   const SceneryOptions& options = {});

/// What the rule for that id names in "painter". Empty if there is no rule.
[[nodiscard]] std::string entityPainterName(const Assets& assets, const ResourceId& entity);

} // namespace bakestone
