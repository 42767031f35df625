#pragma once

#include "gl/frame.hpp"

#include <optional>

namespace bakestone::gl {

/// The picture that a camera sees in the plane of a `Reflection`. It owns nothing until it is first used.
class Mirror {
public:
    explicit Mirror(Device& device) : device_(device) {}

    /// Whether the environment asks for one, and the camera is on the side that it shows from.
    [[nodiscard]] static bool isNeeded(const Camera& camera, const Environment& environment);
    /// Under the plane. A point in the plane shows at the same place in both cameras' pictures.
    [[nodiscard]] static Camera cameraFor(const Camera& camera, double height);

    /// Makes it the framebuffer and the viewport, at a size that suits the viewport as it was, to be drawn
    /// for `view`. False when the driver has no room.
    [[nodiscard]] bool begin(const View& view);
    /// Whether it was last drawn for the same arguments.
    [[nodiscard]] bool holds(const View& view) const;
    /// Binds the picture for reading, and gives the share of the texture that it fills.
    glm::vec2 bindPicture() const;

    /// Call once a frame. It frees the picture when that has not been used for a while.
    void sweep();
    void report(Stats& stats) const;

private:
    struct Subject {
        const DrawList* list = nullptr;
        glm::dvec3 position{0.0};
        glm::mat4 viewProjection{1.0F};

        explicit Subject(const View& view)
            : list(&view.list), position(view.camera.position), viewProjection(view.camera.viewProjection()) {
        }
        bool operator==(const Subject&) const = default;
    };

    struct Storage {
        Object framebuffer;
        Object color;
        Object depth;
        glm::ivec2 size{0}; ///< It only grows, so that views of several sizes can take turns.
    };

    void allocate(const glm::ivec2& size);

    Device& device_;
    Storage storage_;
    glm::ivec2 size_{0};
    std::optional<Subject> subject_;
    int idleFrames_ = 0;
};

} // namespace bakestone::gl
