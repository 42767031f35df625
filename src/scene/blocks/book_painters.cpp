#include "scene/blocks/block_painters.hpp"

#include <bakestone/entity/cube.hpp>

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace bakestone {
namespace {

/// A book whose spine runs along y, and which opens towards +x.
class Book {
public:
    Book(const JsonValue& rule, const Assets& assets)
        : mesh_(bakeMesh()), material_{.texture = textureOfRule(rule, assets)} {}

    /// `spread` is the radians between each cover and the middle.
    void render(float spread, PoseStack& poses, DrawList& list, Light light) const {
        constexpr float kHalfTurn = std::numbers::pi_v<float>;
        constexpr float kLeafLift = 0.8F;
        const auto part = [&](float x, float z, float radians) {
            const auto scope = poses.scoped();
            poses.translate(x / 16.0F, 0.0F, z / 16.0F);
            poses.rotateY(radians);
            return PartMatrix(poses.pose());
        };
        const float binding = std::sin(spread);
        const std::array<PartMatrix, kParts> matrices = {part(0.0F, -1.0F, kHalfTurn + spread),
                                                         part(0.0F, 1.0F, -spread),
                                                         part(0.0F, 0.0F, kHalfTurn / 2.0F),
                                                         part(binding, 0.0F, spread),
                                                         part(binding, 0.0F, -spread),
                                                         part(binding, 0.0F, spread * kLeafLift),
                                                         part(binding, 0.0F, -spread * kLeafLift)};
        list.addInstance(mesh_, material_, matrices, {.light = light});
    }

private:
    static constexpr std::size_t kParts = 7;

    /// Two covers, the spine, two blocks of pages and two loose leaves. The pages are shrunk a little, so
    /// that they cannot flicker through the covers from afar.
    static Mesh bakeMesh() {
        const std::array<Cube, kParts> cubes = {{
            {.texOffs = {0, 0}, .min = {-6, -5, 0}, .size = {6, 10, 0}},
            {.texOffs = {16, 0}, .min = {0, -5, 0}, .size = {6, 10, 0}},
            {.texOffs = {12, 0}, .min = {-1, -5, 0}, .size = {2, 10, 0}},
            {.texOffs = {0, 10}, .min = {0, -4, -1}, .size = {5, 8, 1}, .inflate = -0.05F},
            {.texOffs = {12, 10}, .min = {0, -4, 0}, .size = {5, 8, 1}, .inflate = -0.05F},
            {.texOffs = {24, 10}, .min = {0, -4, 0}, .size = {5, 8, 0}},
            {.texOffs = {24, 10}, .min = {0, -4, 0}, .size = {5, 8, 0}},
        }};
        std::vector<MeshQuad> quads;
        for (std::size_t part = 0; part < cubes.size(); ++part) {
            const CubeFaces faces = cubes[part].textureLayout();
            for (const Direction side : kDirections) {
                if (const auto quad =
                        cubes[part].bake(side, faces[indexOf(side)].value_or(CubeFace()), {64, 32})) {
                    quads.push_back({*quad, static_cast<std::uint16_t>(part)});
                }
            }
        }
        return Mesh(std::move(quads), kParts);
    }

    Mesh mesh_;
    Material material_;
};

class LecternPainter final : public BlockPainter {
public:
    LecternPainter(const JsonValue& rule, const Assets& assets) : book_(rule, assets) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        PoseStack poses;
        poses.setPose(poseOfCell(canvas.context(), block.position));
        poses.translate(0.5F, 1.0625F, 0.5F);
        poses.rotateY(radiansFacedBy(block.block) - glm::radians(90.0F));
        poses.rotateZ(glm::radians(67.5F));
        poses.translate(0.0F, -0.125F, 0.0F);
        book_.render(1.5F, poses, canvas.context().list, block.light);
    }

private:
    Book book_;
};

/// It hovers shut, and opens towards a camera that comes near.
class FloatingBookPainter final : public BlockPainter {
public:
    FloatingBookPainter(const JsonValue& rule, const Assets& assets) : book_(rule, assets) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        const glm::dvec3 center = glm::dvec3(block.position) + glm::dvec3(0.5, 0.85, 0.5);
        canvas.addMover(
            {center - glm::dvec3(0.5, 0.2, 0.5), center + glm::dvec3(0.5)},
            [this, center, light = block.light](const MoverFrame& frame, const RenderContext& context) {
                render(center, light, frame, context);
            });
    }

private:
    void render(const glm::dvec3& center, Light light, const MoverFrame& frame,
                const RenderContext& context) const {
        const glm::dvec3 toReader = frame.camera.position - center;
        const double open =
            frame.camera.isOrthographic() ? 0.0 : 1.0 - glm::smoothstep(3.0, 4.0, glm::length(toReader));
        const double turn = open * std::atan2(toReader.z, toReader.x);
        PoseStack& poses = context.poses;
        const auto scope = poses.scoped();
        translateTo(context, center + glm::dvec3(0.0, 0.01 * std::sin(0.1 * frame.ticks), 0.0));
        poses.rotateY(static_cast<float>(-turn));
        poses.rotateZ(glm::radians(80.0F));
        book_.render(static_cast<float>(open * (1.25 + 0.1 * std::sin(0.02 * frame.ticks))), poses,
                     context.list, light);
    }

    Book book_;
};

} // namespace

BlockPainterPtr makeLecternPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<LecternPainter>(rule, workshop.assets());
}

BlockPainterPtr makeFloatingBookPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<FloatingBookPainter>(rule, workshop.assets());
}

} // namespace bakestone
