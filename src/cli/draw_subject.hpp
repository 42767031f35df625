#pragma once

#include <bakestone/gl/renderer.hpp>
#include <bakestone/stage/subject.hpp>
#include <bakestone/terrain/terrain.hpp>

namespace bakestone::cli {

[[nodiscard]] inline bool hasFaces(Subject& subject, double seconds) {
    DrawList list;
    subject.render(list, seconds);
    const Terrain* terrain = subject.terrain();
    return !list.batches().empty() || (terrain != nullptr && terrain->stats().quads > 0);
}

/// One frame of a subject, at the environment's time. `list` is only kept for its memory.
inline void drawSubject(gl::Renderer& renderer, Subject& subject, const Camera& camera,
                        const Environment& environment, DrawList& list) {
    list.clear(camera.position);
    subject.renderFor(camera, list, environment.time);
    if (const Terrain* terrain = subject.terrain()) {
        renderer.draw(camera, environment, *terrain, list);
    } else {
        renderer.draw(camera, environment, list);
    }
}

} // namespace bakestone::cli
