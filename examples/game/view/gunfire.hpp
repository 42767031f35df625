#pragma once

#include "game/kit/pool.hpp"
#include "game/rules/game.hpp"
#include "game/view/tracer.hpp"

#include <bakestone/fx/beams.hpp>

#include <cstdint>

namespace game {

/// Whatever is drawn as a beam: tracers, the muzzle flash and the buzzers' arcs.
class Gunfire {
public:
    explicit Gunfire(const Assets& assets);

    void addShot(const Shot& shot, const glm::dvec3& muzzle);
    void update(float seconds);
    /// `hunter` and `muzzle` are as they are drawn in this frame.
    void render(const Round& round, const glm::dvec3& hunter, const Ray& muzzle,
                const RenderContext& context) const;

private:
    BeamStyle bullet_;
    BeamStyle slug_;
    ArcStyle arc_;
    FlashStyle flash_;
    Pool<Tracer, 32> tracers_;
    std::uint32_t shots_ = 0;
    double time_ = 0.0;
    double shotTime_ = -1.0;
};

} // namespace game
