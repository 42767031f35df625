#include "block/stand_in/posable_block.hpp"
#include "io/build/stored_state.hpp"
#include "scene/blocks/block_painters.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// Draws the block that a piston is moving into the cell, where its record has got to.
class PistonPainter final : public BlockPainter {
public:
    PistonPainter(const JsonValue& rule, const Assets& assets)
        : assets_(assets), head_(rule["head"].toString().value_or("")) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        if (!block.data["blockState"]) {
            return;
        }
        Result<BlockState> moved = readStoredState(block.data["blockState"]);
        const auto facing =
            static_cast<std::size_t>(block.data["facing"].integer().value_or(block.data["facing"] ? -1 : 0));
        if (!moved || facing >= kDirections.size()) {
            canvas.fault(moved ? "facing should be from 0 to 5" : "blockState: " + moved.error().message);
            canvas.undrawn(block.block.block);
            return;
        }
        const auto progress =
            static_cast<float>(std::clamp(numberIn(block.data, "progress", canvas), 0.0, 1.0));
        const bool extending = numberIn(block.data, "extending", canvas) != 0.0;
        const float reach = extending ? progress - 1.0F : 1.0F - progress;
        const glm::vec3 offset = glm::vec3(offsetOf(kDirections[facing])) * reach;

        // A head's long arm would come out through the back of its base.
        if (numberIn(block.data, "source", canvas) == 0.0) {
            draw(*moved, offset, block, canvas);
        } else if (extending) {
            moved->set("short", progress <= 0.5F ? "true" : "false");
            draw(*moved, offset, block, canvas);
        } else {
            BlockState head{head_};
            head.set("facing", moved->get("facing").value_or(nameOf(kDirections[facing])));
            head.set("type", block.block.get("type").value_or("normal"));
            head.set("short", progress >= 0.5F ? "true" : "false");
            draw(head, offset, block, canvas);
            moved->set("extended", "true");
            draw(*moved, glm::vec3(0.0F), block, canvas);
        }
    }

private:
    void draw(const BlockState& state, const glm::vec3& offset, const PlacedBlock& block,
              Canvas& canvas) const {
        const StateId id = assets_.registry()->intern(state);
        if (!assets_.block(id).known) {
            canvas.fault("no pack has the block that it moves, " + state.block.str());
            canvas.undrawn(state.block);
        }
        PoseStack poses;
        poses.setPose(poseOfCell(canvas.context(), block.position));
        poses.translate(offset);
        PosableBlock(assets_, id, block.position)
            .render(0.0F, canvas.context().list, poses.pose(), block.light);
    }

    const Assets& assets_;
    ResourceId head_;
};

} // namespace

BlockPainterPtr makePistonPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<PistonPainter>(rule, workshop.assets());
}

} // namespace bakestone
