#include "stage/framing.hpp"

#include <bakestone/terrain/terrain.hpp>

#include <glm/ext/scalar_constants.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace bakestone {
namespace {

constexpr double kFramingMargin = 1.06;
constexpr float kFramingFovY = glm::radians(30.0F);

/// Rigs often have parts on clear texels, such as a hat that this skin does not use.
bool showsAnyTexel(const std::array<Vertex, 4>& corners, const Material& material) {
    if (!material.texture || material.wrap != Wrap::Clamp ||
        (material.alphaCutoff <= 0.0F && !material.isBlended())) {
        return true;
    }
    const Image& image = material.texture.image();
    Box texels;
    for (const Vertex& corner : corners) {
        texels.include(glm::vec3(glm::clamp(corner.uv, 0.0F, 1.0F) * glm::vec2(image.size()), 0.0F));
    }
    // Rounding must not bring in the texels next door, nor leave a tiny face with none.
    const glm::ivec2 first = glm::min(glm::ivec2(texels.min + 0.01F), image.size() - 1);
    const glm::ivec2 last = glm::max(glm::ivec2(texels.max - 0.01F), first);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (image.at(x, y).a > 0) {
                return true;
            }
        }
    }
    return false;
}

/// Passing over the sections that cannot matter leaves little more than the rim of a build.
template <class Visit>
void forEachVertex(const Terrain& terrain, Visit visit,
                   const std::function<bool(const glm::dvec3&)>& isCovered) {
    for (const MeshSlot& slot : terrain.meshes()) {
        if (!slot.mesh) {
            continue;
        }
        const glm::dvec3 origin = originOf(slot.mesh->position);
        const double overhang = slot.mesh->overhang;
        const WorldBox box{origin - overhang, origin + (kSectionSide + overhang)};
        if (std::ranges::all_of(std::views::iota(0, 8),
                                [&](int corner) { return isCovered(box.corner(corner)); })) {
            continue;
        }
        for (const SectionQuad& quad : slot.mesh->quads) {
            for (const SectionVertex& vertex : quad) {
                visit(origin + glm::dvec3(vertex.position()));
            }
        }
    }
}

/// Calls `visit` with each point that has to be in the picture. `isCovered` tells of a point that it would
/// change nothing, and must be true of all that lies between such points.
template <class Visit>
void forEachPoint(Subject& subject, const Shot& shot, const Camera& view, const Framed& framed, Visit visit,
                  const std::function<bool(const glm::dvec3&)>& isCovered) {
    for (const WorldBox& box : framed.boxes) {
        for (int corner = 0; corner < 8; ++corner) {
            visit(box.corner(corner));
        }
    }
    if (const Terrain* terrain = framed.meshes ? subject.terrain() : nullptr) {
        forEachVertex(*terrain, visit, isCovered);
    }

    const int moments = shot.duration > 0.0 ? 48 : 1;
    DrawList list;
    for (int moment = 0; framed.drawn && moment < moments; ++moment) {
        list.clear();
        subject.renderFor(view, list, shot.start + shot.duration * moment / moments);
        for (const Batch& batch : list.batches()) {
            for (const QuadVertices& quad : DrawList::flatten(batch)) {
                if (const auto corners = unpackQuad(quad); showsAnyTexel(corners, batch.material)) {
                    std::ranges::for_each(corners,
                                          [&](const Vertex& vertex) { visit(glm::dvec3(vertex.position)); });
                }
            }
        }
    }
}

/// Gathers points, in the camera's axes, for the tightest frustum with sides of a given slope.
class FrustumFit {
public:
    /// `slopes` are the tangents of half the field of view, or zero for parallel sides.
    explicit FrustumFit(const glm::dvec2& slopes) : slopes_(slopes) {}

    void include(const glm::dvec3& point) { sides_.include(sidesThrough(point)); }
    [[nodiscard]] bool contains(const glm::dvec3& point) const {
        const WorldBox sides = sidesThrough(point);
        return sides_.contains(sides.min) && sides_.contains(sides.max);
    }

    [[nodiscard]] glm::dvec3 center() const { return sides_.center(); }
    [[nodiscard]] double depth() const { return sides_.size().z; }

    /// Half the picture's width and height at the depth of `point`, when it is centred there.
    [[nodiscard]] glm::dvec2 halfSizeAround(const glm::dvec3& point) const {
        return glm::dvec2(glm::max(sides_.max - point, point - sides_.min)) - slopes_ * point.z;
    }

private:
    /// Where each side, slid inward until it touches this point, crosses z = 0.
    [[nodiscard]] WorldBox sidesThrough(const glm::dvec3& point) const {
        const glm::dvec2 flare = slopes_ * point.z;
        return {{glm::dvec2(point) - flare, point.z}, {glm::dvec2(point) + flare, point.z}};
    }

    glm::dvec2 slopes_;
    WorldBox sides_;
};

/// Adds a level circle about the upright axis through the origin.
void includeCircle(FrustumFit& fit, const glm::dmat3& toCamera, const glm::dvec2& radiusAndHeight) {
    constexpr int kSteps = 48;
    for (int step = 0; step < kSteps; ++step) {
        const double angle = 2.0 * glm::pi<double>() * step / kSteps;
        fit.include(toCamera * glm::dvec3(radiusAndHeight.x * std::cos(angle), radiusAndHeight.y,
                                          radiusAndHeight.x * std::sin(angle)));
    }
}

} // namespace

OrbitCamera frameClosely(Subject& subject, const Shot& shot, const DefaultView& view, const Framed& framed) {
    OrbitCamera camera = adaptedTo(shot,
                                   {.yaw = glm::radians(view.yawDegrees),
                                    .pitch = glm::radians(view.pitchDegrees),
                                    .orthographic = view.projection == Projection::Isometric},
                                   shot.aspect);
    const Camera facing = camera.camera(shot.aspect);
    WorldBox bounds;
    forEachPoint(
        subject, shot, facing, framed, [&](const glm::dvec3& point) { bounds.include(point); },
        [&](const glm::dvec3& point) { return bounds.contains(point); });
    if (bounds.empty()) {
        return camera;
    }

    const glm::dvec2 aspect(shot.aspect, 1.0);
    const double slope = std::tan(kFramingFovY / 2.0) / kFramingMargin;
    const glm::dmat3 toCamera{glm::mat3(facing.view)};
    const glm::dvec3 pivot = bounds.center();
    FrustumFit fit(camera.orthographic ? glm::dvec2(0.0) : aspect * slope);
    double radius = 0.0;
    const auto radiusOf = [&](const glm::dvec3& point) {
        return shot.turntable ? glm::length(glm::dvec2(point.x - pivot.x, point.z - pivot.z)) : 0.0;
    };
    forEachPoint(
        subject, shot, facing, framed,
        [&](const glm::dvec3& point) {
            fit.include(toCamera * (point - pivot));
            radius = std::max(radius, radiusOf(point));
        },
        [&](const glm::dvec3& point) {
            return fit.contains(toCamera * (point - pivot)) && radiusOf(point) <= radius;
        });
    if (shot.turntable) {
        includeCircle(fit, toCamera, {radius, bounds.size().y / 2.0});
        includeCircle(fit, toCamera, {radius, -bounds.size().y / 2.0});
    }

    glm::dvec3 aim = shot.turntable ? glm::dvec3(0.0) : fit.center();
    const glm::dvec2 halfSize = fit.halfSizeAround(aim) / aspect;
    const double halfHeight = std::max({halfSize.x, halfSize.y, 1e-3}) * kFramingMargin;
    // Parallel sides show the same from anywhere, but the camera has to stand outside the subject.
    const double distance =
        std::max(halfHeight / std::tan(kFramingFovY / 2.0), fit.depth() * (camera.orthographic ? 1.0 : 0.55));
    if (!camera.orthographic && !shot.turntable) {
        // The sides that do not touch the subject say little of where it shows, so centre it between them.
        const int slack = halfSize.x < halfSize.y ? 0 : 1;
        WorldBox shown;
        const auto projected = [&](const glm::dvec3& point) {
            const glm::dvec3 fromAim = toCamera * (point - pivot) - aim;
            return fromAim * distance / (distance - fromAim.z);
        };
        forEachPoint(
            subject, shot, facing, framed, [&](const glm::dvec3& point) { shown.include(projected(point)); },
            [&](const glm::dvec3& point) { return shown.contains(projected(point)); });
        aim[slack] += shown.center()[slack];
    }
    camera.target = pivot + glm::transpose(toCamera) * aim;
    camera.distance = static_cast<float>(distance);
    camera.fovY = static_cast<float>(
        2.0 * std::atan((camera.orthographic ? halfHeight / distance : slope * kFramingMargin) / shot.zoom));
    return camera;
}

OrbitCamera adaptedTo(const Shot& shot, OrbitCamera camera, float composedAspect) {
    camera.yaw = shot.yaw.value_or(camera.yaw);
    camera.pitch = shot.pitch.value_or(camera.pitch);
    camera.orthographic = shot.projection ? shot.projection == Projection::Isometric : camera.orthographic;
    const float widening = std::max(1.0F, composedAspect / shot.aspect) / shot.zoom;
    camera.fovY = 2.0F * std::atan(std::tan(camera.fovY / 2.0F) * widening);
    return camera;
}

} // namespace bakestone
