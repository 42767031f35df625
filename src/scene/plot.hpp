#pragma once

#include "scene/block_casting.hpp"
#include "scene/easel.hpp"

#include <map>

namespace bakestone {

class Animations;

/// The entities that stand in one section, in the order added.
using SectionEntities = std::map<SceneryId, EntityRecord>;

/// What a plot is drawn into.
struct PlotFrame {
    const MoverFrame& frame;
    const RenderContext& context;
    const TerrainLink& link;
    const Animations& animations;
    std::vector<const Still*>& coatings; ///< For the caller to add, those of all plots together.
};

/// The painted things of one section, with their quads merged into one mesh for each material.
class Plot {
public:
    /// With `Sight::Far`, it takes only the blocks that may show from afar.
    Plot(const SectionPos& position, Sight sight) : position_(position), sight_(sight) {}

    [[nodiscard]] Sight sight() const { return sight_; }
    [[nodiscard]] bool hidesModels() const { return hidesModels_; }

    /// The next `update` takes in all its blocks.
    void comeNear();
    void entitiesChanged() { entitiesStale_ = true; }

    /// Paints what is new or out of date. `entities` may be null.
    void update(const TerrainLink& link, Easel& easel, BlockCasting& casting,
                const SectionEntities* entities);
    void draw(const PlotFrame& into, Sight sight);

    /// Null for a cell that it draws nothing for.
    [[nodiscard]] const Painted* paintedAt(const BlockPos& position) const;

    template <class Visit>
    void forEachPainted(Visit visit) const {
        for (const Block& block : blocks_) {
            visit(block.painted);
        }
        for (const auto& entity : entities_) {
            visit(entity.second);
        }
    }

private:
    struct Block {
        BlockEntity entity;
        BlockCast cast;
        Painted painted;
        bool animated = false; ///< So what was painted is left out.
    };

    [[nodiscard]] std::shared_ptr<const SectionBlocks> shownBlocks(const TerrainLink& link) const;
    [[nodiscard]] std::size_t placeOf(const BlockPos& position) const;
    void takeBlocks(const TerrainLink& link, Easel& easel, BlockCasting& casting);
    void takeEntities(Easel& easel, const SectionEntities& entities);
    void repaintStale(Easel& easel, const SectionEntities& entities);
    void merge();
    void drawHosted(const PlotFrame& into);

    SectionPos position_;
    Sight sight_;
    std::shared_ptr<const SectionBlocks> source_; ///< What `blocks_` were found in. Any edit replaces it.
    bool blocksStale_ = false;
    bool entitiesStale_ = true;
    std::uint64_t checkedAt_ = 0; ///< The terrain's revision.
    std::vector<Block> blocks_;   ///< In the order of their cells.
    std::map<SceneryId, Painted> entities_;

    // What `merge` makes of them.
    bool merged_ = false;
    bool hidesModels_ = false;
    std::vector<Still> stills_;
    std::vector<const Painted*> apart_; ///< Those with groups or movers.
    std::vector<Block*> hosted_;
    std::vector<Block*> animatable_;
};

} // namespace bakestone
