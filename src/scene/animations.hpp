#pragma once

#include "block/stand_in/posable_block.hpp"
#include "scene/painted.hpp"
#include "terrain/terrain_link.hpp"

#include <map>

namespace bakestone {

/// The cells that the host animates. Each leaves the terrain's mesh in the frame in which it is first drawn
/// here, and is back in the first in which it is not.
class Animations {
public:
    /// Gives what was painted for a cell, or null.
    using PaintedAt = std::function<const Painted*(const BlockPos&)>;

    void set(const BlockPos& position, float amount);
    [[nodiscard]] float amountAt(const BlockPos& position) const;
    /// As of the last `draw`.
    [[nodiscard]] bool isMoving(const BlockPos& position) const { return moving_.contains(position); }

    void draw(const TerrainLink& link, const PaintedAt& paintedAt, DrawList& list);

    /// For new assets.
    void forgetModels() { moving_.clear(); }

private:
    struct Given {
        float amount = 0.0F;
        StateId state = StateId::Air; ///< What the cell had when it was first drawn with that amount.
    };

    struct Moving {
        StateId state = StateId::Air;
        PosableBlock model;
        float amount = 0.0F;  ///< 0 once it has stopped.
        bool follows = false; ///< It has its partner's amount.
        HiddenModels::Token hidden;
    };

    Moving& move(const TerrainLink& link, const BlockPos& position, float amount, bool follows);
    void followGiven(const TerrainLink& link);

    std::map<BlockPos, Given, GridOrder> given_;
    std::map<BlockPos, Moving, GridOrder> moving_;
};

} // namespace bakestone
