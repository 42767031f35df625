#include "scene/animations.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace bakestone {

void Animations::set(const BlockPos& position, float amount) {
    if (amount != 0.0F && std::isfinite(amount)) {
        given_[position] = {amount};
    } else {
        given_.erase(position);
    }
}

float Animations::amountAt(const BlockPos& position) const {
    if (const auto given = given_.find(position); given != given_.end()) {
        return given->second.amount;
    }
    const auto moving = moving_.find(position);
    return moving != moving_.end() && moving->second.follows ? moving->second.amount : 0.0F;
}

Animations::Moving& Animations::move(const TerrainLink& link, const BlockPos& position, float amount,
                                     bool follows) {
    const StateId state = link.terrain().stateAt(position);
    auto found = moving_.find(position);
    if (found == moving_.end() || found->second.state != state) {
        found = moving_.insert_or_assign(position, Moving{state, {link.terrain().assets(), state, position}})
                    .first;
    }
    found->second.amount = amount;
    found->second.follows = follows;
    return found->second;
}

void Animations::followGiven(const TerrainLink& link) {
    const Terrain& terrain = link.terrain();
    const StateRegistry& registry = *terrain.assets().registry();
    const auto isSameBlock = [&](StateId a, StateId b) {
        return a == b || registry.state(a).block == registry.state(b).block;
    };
    const auto isShown = [&](const BlockPos& position) {
        const Column* column = link.grid().find(columnOf(sectionOf(position)));
        return column != nullptr && column->shown;
    };
    for (auto next = given_.begin(); next != given_.end();) {
        const auto current = next++;
        auto& [position, given] = *current;
        if (!isShown(position)) {
            continue;
        }
        const StateId state = terrain.stateAt(position);
        given.state = given.state == StateId::Air ? state : given.state;
        if (state == StateId::Air || !isSameBlock(state, given.state)) {
            given_.erase(current);
        } else if (const std::optional<Direction> side =
                       move(link, position, given.amount, false).model.partner()) {
            const BlockPos other = position + offsetOf(*side);
            if (!given_.contains(other) && isShown(other) && isSameBlock(terrain.stateAt(other), state)) {
                // Half of another pair may stand there.
                Moving& partner = move(link, other, given.amount, true);
                partner.amount = partner.model.partner() == opposite(*side) ? partner.amount : 0.0F;
            }
        }
    }
}

void Animations::draw(const TerrainLink& link, const PaintedAt& paintedAt, DrawList& list) {
    for (auto& cell : moving_) {
        cell.second.amount = 0.0F;
    }
    followGiven(link);
    std::erase_if(moving_, [](const auto& cell) { return cell.second.amount == 0.0F; });

    for (auto& [position, cell] : moving_) {
        const Painted* painted = paintedAt(position);
        const bool paintersOwn = painted != nullptr && painted->animated;
        if (!paintersOwn && (!cell.model.moves() || (painted != nullptr && painted->hidden))) {
            cell.hidden.reset();
            continue;
        }
        if (!cell.hidden) {
            cell.hidden = link.hideModel(position, cell.state);
        }
        const glm::mat4 pose = glm::translate(glm::mat4(1.0F), list.relative(position));
        if (paintersOwn) {
            painted->animated(cell.amount, list, pose, link.lightOn(position));
        } else {
            cell.model.render(cell.amount, list, pose, link.lightOn(position));
        }
    }
}

} // namespace bakestone
