#pragma once

#include "scene/painter_table.hpp"
#include "terrain/section_contents.hpp"

#include <bakestone/terrain/world.hpp>

#include <unordered_map>

namespace bakestone {

struct HostRenderer {
    BlockEntityRenderer draw;
    BlockModel model = BlockModel::Shown;
};

using HostRenderers = std::unordered_map<ResourceId, HostRenderer>;

/// Who draws a state, besides the terrain.
struct BlockCast {
    const HostRenderer* renderer = nullptr;
    const PainterTable::BlockRole* role = nullptr; ///< Null if it has a renderer.

    [[nodiscard]] bool isDrawn() const { return renderer != nullptr || (role != nullptr && role->paints); }
    [[nodiscard]] bool isFar() const { return isDrawn() && role != nullptr && role->far; }
};

/// Finds each state's `BlockCast`. It borrows the workshop and the renderers, which must not change.
class BlockCasting {
public:
    BlockCasting(Workshop& workshop, const HostRenderers& renderers)
        : registry_(*workshop.assets().registry()), table_(workshop.shared<PainterTable>()),
          renderers_(renderers) {}

    [[nodiscard]] BlockCast of(StateId state) {
        const auto index = static_cast<std::size_t>(state);
        byState_.resize(std::max(byState_.size(), index + 1));
        std::optional<BlockCast>& known = byState_[index];
        return known ? *known : known.emplace(find(state));
    }

private:
    [[nodiscard]] BlockCast find(StateId state) const {
        const auto own = renderers_.find(registry_.state(state).block);
        return own != renderers_.end() && state != StateId::Air ? BlockCast{.renderer = &own->second}
                                                                : BlockCast{.role = table_.roleOf(state)};
    }

    const StateRegistry& registry_;
    PainterTable& table_;
    const HostRenderers& renderers_;
    std::vector<std::optional<BlockCast>> byState_;
};

/// The block entities of a section whose states `wanted` takes, and with `andRecords` those that have a
/// record, in the order of their cells. Their light and amounts are left to the caller.
[[nodiscard]] std::vector<BlockEntity> findBlockEntities(const World& world, const SectionPos& section,
                                                         const SectionBlocks& blocks,
                                                         const std::function<bool(StateId)>& wanted,
                                                         bool andRecords);

} // namespace bakestone
