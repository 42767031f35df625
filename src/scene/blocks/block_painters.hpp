#pragma once

// The painters of block entities. docs/block-entities.md lists the settings that each takes from its rule.

#include "scene/painter.hpp"

#include <bakestone/block/item_stack.hpp>

#include <memory>

namespace bakestone {

using BlockPainterPtr = std::unique_ptr<BlockPainter>;

[[nodiscard]] BlockPainterPtr makeSignPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeBannerPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeHeadPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makePotPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeLecternPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeFloatingBookPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeCampfirePainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeShelfPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeVaultPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeSpawnerPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makeBeaconPainter(const JsonValue& rule, Workshop& workshop);
[[nodiscard]] BlockPainterPtr makePistonPainter(const JsonValue& rule, Workshop& workshop);

/// The turn about y that takes south to the way a block faces, by its `rotation` or else its `facing`.
[[nodiscard]] float radiansFacedBy(const BlockState& block);

/// From a cell's own space to the context's list.
[[nodiscard]] glm::mat4 poseOfCell(const RenderContext& context, const BlockPos& cell);
[[nodiscard]] WorldBox boxOfCell(const BlockPos& cell);

/// Passes a reader's faults on to the canvas, which must outlive it.
[[nodiscard]] FaultHandler faultsTo(Canvas& canvas);

/// The number under `key`, or 0 if there is none. Anything else there is a fault, and 0 too.
[[nodiscard]] double numberIn(const NbtTag& compound, std::string_view key, Canvas& canvas);

/// The picture that a rule's "texture" names, by one path or by each that it has had.
[[nodiscard]] Texture textureOfRule(const JsonValue& rule, const Assets& assets);

/// How far an angle that gains so many degrees a tick has come, within one turn.
[[nodiscard]] float radiansSpun(double ticks, double degreesPerTick);

} // namespace bakestone
