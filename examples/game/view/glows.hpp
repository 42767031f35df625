#pragma once

#include "game/rules/game.hpp"

#include <bakestone/fx/beams.hpp>

#include <vector>

namespace game {

/// The lights that make a dark swamp readable: halos on lamps and buzzers, a ring under each pick-up, and one
/// where each potion will land.
class Glows {
public:
    Glows(const Assets& assets, const Level& level);

    void render(const Round& round, const RenderContext& context) const;

private:
    void addHalo(DrawList& list, const glm::dvec3& center, float size, Color color) const;

    Material halo_;
    std::vector<glm::dvec3> lamps_;
};

} // namespace game
