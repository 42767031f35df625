#include "core/hud_stack.hpp"

#include "core/quad_poser.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bakestone {
namespace {

/// A display transform can put a model several slots in front of its own or behind it.
constexpr glm::vec3 kIconReach{0.5F, 0.5F, 16.0F};

/// A convex outline: a triangle or a quad, and a corner more for each cut.
struct IconPolygon {
    std::array<Vertex, 12> corners;
    std::size_t count = 0;

    void add(const Vertex& corner) {
        if (count < corners.size()) {
            corners[count++] = corner;
        }
    }

    /// What lies on the inner side of one face of the slot.
    [[nodiscard]] IconPolygon cut(int axis, float side) const {
        IconPolygon kept;
        for (std::size_t i = 0; i < count; ++i) {
            const Vertex& from = corners[i];
            const Vertex& to = corners[(i + 1) % count];
            const float before = side * from.position[axis] - kIconReach[axis];
            const float after = side * to.position[axis] - kIconReach[axis];
            if (before <= 0.0F) {
                kept.add(from);
            }
            if ((before <= 0.0F) != (after <= 0.0F)) {
                const float share = before / (before - after);
                Vertex between = from;
                between.position = glm::mix(from.position, to.position, share);
                between.uv = glm::mix(from.uv, to.uv, share);
                kept.add(between);
            }
        }
        return kept;
    }
};

/// Appends the part of a quad that is in the slot, where a viewport would have cut it.
void appendWithinSlot(const std::array<Vertex, 4>& quad, std::vector<BakedQuad>& out) {
    if (std::ranges::all_of(quad, [](const Vertex& corner) {
            return glm::all(glm::lessThanEqual(glm::abs(corner.position), kIconReach));
        })) {
        out.push_back({.vertices = packQuad(quad)});
        return;
    }
    for (std::size_t half = 1; half <= 2; ++half) {
        IconPolygon part{{quad[0], quad[half], quad[half + 1]}, 3};
        for (int axis = 0; axis < 3; ++axis) {
            part = part.cut(axis, 1.0F).cut(axis, -1.0F);
        }
        for (std::size_t i = 1; i + 1 < part.count; i += 2) {
            const auto& at = part.corners;
            out.push_back(
                {.vertices = packQuad({at[0], at[i], at[i + 1], at[std::min(i + 2, part.count - 1)]})});
        }
    }
}

/// Appends a posed quad with its shade in its colour, as shaders/include/emit.glsl would give it, if it
/// shows.
void appendShaded(const QuadVertices& posed, const Material& material, const std::array<glm::vec3, 2>& lights,
                  std::vector<BakedQuad>& out) {
    std::array<Vertex, 4> corners = unpackQuad(posed);
    const float facing =
        glm::cross(corners[2].position - corners[0].position, corners[3].position - corners[1].position).z;
    if (!std::isnormal(facing) || (facing < 0.0F && material.cull == Cull::Back)) {
        return;
    }
    for (Vertex& corner : corners) {
        if (material.lighting == Lighting::Directional && corner.normal != 0) {
            const glm::vec3 normal =
                glm::normalize(unpackNormal(corner.normal)) * (facing > 0.0F ? 1.0F : -1.0F);
            const float lit =
                std::max(glm::dot(normal, lights[0]), 0.0F) + std::max(glm::dot(normal, lights[1]), 0.0F);
            const auto level =
                static_cast<std::uint8_t>(std::lround(255.0F * std::min(0.4F + 0.6F * lit, 1.0F)));
            corner.color = corner.color * Color{level, level, level};
        }
        corner.normal = 0;
    }
    appendWithinSlot(corners, out);
}

Box boundsOfQuads(std::span<const BakedQuad> quads) {
    Box box;
    for (const BakedQuad& quad : quads) {
        for (const Vertex& corner : unpackQuad(quad.vertices)) {
            box.include(corner.position);
        }
    }
    return box;
}

} // namespace

void HudStack::reset() {
    for (Pass& pass : std::span(passes_).first(std::exchange(passCount_, 0))) {
        pass.material = {};
        pass.covered.clear();
    }
}

DrawList& HudStack::sketch() {
    sketch_.clear();
    return sketch_;
}

void HudStack::addFlat(Hud& hud) {
    Hud::Panel& panel = hud.flatPanel(false);
    for (const OrderedGroup& group : sketch_.groups()) {
        for (const BatchRange& range : sketch_.rangesOf(group)) {
            const Batch& batch = sketch_.batches()[range.batch];
            quads_.clear();
            for (const QuadVertices& quad : std::span(batch.quads).subspan(range.first, range.count)) {
                std::array<Vertex, 4> corners = unpackQuad(quad);
                for (Vertex& corner : corners) {
                    corner.position.z = static_cast<float>(panel.depth);
                    corner.normal = 0;
                }
                quads_.push_back({.vertices = packQuad(corners)});
            }
            place(panel.list, batch.material, quads_);
        }
    }
    sketch_.clear();
}

void HudStack::addIcon(Hud& hud, const PixelRect& area, const std::array<glm::vec3, 2>& lights) {
    quads_.clear();
    pieces_.clear();
    groups_.clear();
    for (const Batch& batch : sketch_.batches()) {
        if (!batch.material.isBlended()) {
            projectRange(batch, 0, batch.size(), lights);
        }
    }
    for (const OrderedGroup& group : sketch_.groups()) {
        groups_.push_back(&group);
    }
    std::ranges::sort(groups_, {},
                      [](const OrderedGroup* group) { return std::pair(group->center.z, group); });
    for (const OrderedGroup* group : groups_) {
        for (const BatchRange& range : sketch_.rangesOf(*group)) {
            projectRange(sketch_.batches()[range.batch], range.first, range.count, lights);
        }
    }

    Hud::Panel& panel = hud.flatPanel(true);
    const Box box = boundsOfQuads(quads_);
    const glm::vec3 scale(area.width, -area.height, 0.9F / std::max(box.max.z - box.min.z, 1.0F));
    const glm::vec3 center =
        glm::vec3(area.x, area.y, panel.depth++) + glm::vec3(area.width, area.height, 1) / 2.0F;
    for (BakedQuad& quad : quads_) {
        std::array<Vertex, 4> corners = unpackQuad(quad.vertices);
        for (Vertex& corner : corners) {
            corner.position = center + scale * (corner.position - glm::vec3(0.0F, 0.0F, box.center().z));
        }
        std::swap(corners[1], corners[3]); // The screen's y is down.
        quad.vertices = packQuad(corners);
    }
    for (const Piece& piece : pieces_) {
        place(panel.list, *piece.material, std::span(quads_).subspan(piece.first, piece.count));
    }
    sketch_.clear();
}

void HudStack::projectRange(const Batch& batch, std::size_t first, std::size_t count,
                            const std::array<glm::vec3, 2>& lights) {
    const std::size_t start = quads_.size();
    for (std::size_t entry = first; entry < first + count; ++entry) {
        if (batch.kind == Batch::Kind::Quads) {
            appendShaded(batch.quads[entry], batch.material, lights, quads_);
        }
        const std::size_t parts = batch.kind == Batch::Kind::Instances ? batch.mesh.partCount() : 0;
        for (std::size_t part = 0; part < parts; ++part) {
            const QuadPoser posed(batch.matrices[entry * parts + part].toMat4(), batch.instances[entry]);
            for (const MeshQuad& quad : batch.mesh.quads()) {
                if (quad.part == part) {
                    appendShaded(posed(quad.vertices), batch.material, lights, quads_);
                }
            }
        }
    }
    pieces_.push_back({&batch.material, start, quads_.size() - start});
}

void HudStack::place(DrawList& list, const Material& material, std::span<const BakedQuad> quads) {
    // The vertices have their own light, and this leaves it as it is.
    const Shading asGiven{.light = {0, 0}};
    if (!material.isBlended() || quads.empty()) {
        list.addQuads(quads, material, glm::mat4(1.0F), asGiven);
        return;
    }
    const Box box = boundsOfQuads(quads);
    const std::size_t pass = passFor(material, {box.min.x, box.min.y, box.max.x, box.max.y});
    // Groups are drawn from far to near, and at one distance in the order added.
    list.beginGroup({0.0F, 0.0F, static_cast<float>(pass)});
    list.addQuads(quads, material, glm::mat4(1.0F), asGiven);
    list.endGroup();
}

std::size_t HudStack::passFor(const Material& material, const glm::vec4& area) {
    // These bound the search; to give up early costs only a draw call.
    constexpr std::size_t kMostPassesBack = 32;
    constexpr std::size_t kMostAreas = 512;
    const auto touches = [&](const glm::vec4& other) {
        return other.x < area.z && area.x < other.z && other.y < area.w && area.y < other.w;
    };
    std::size_t chosen = passCount_;
    for (std::size_t back = 1; back <= std::min(passCount_, kMostPassesBack); ++back) {
        const Pass& pass = passes_[passCount_ - back];
        chosen = pass.material == material ? passCount_ - back : chosen;
        if (back == passCount_ || std::ranges::any_of(pass.covered, touches)) {
            break;
        }
    }
    if (chosen == passCount_) {
        passes_.resize(std::max(passes_.size(), ++passCount_));
        passes_[chosen].material = material;
    }
    std::vector<glm::vec4>& covered = passes_[chosen].covered;
    if (covered.size() < kMostAreas) {
        covered.push_back(area);
    } else {
        glm::vec4& last = covered.back();
        last = {std::min(last.x, area.x), std::min(last.y, area.y), std::max(last.z, area.z),
                std::max(last.w, area.w)};
    }
    return chosen;
}

} // namespace bakestone
