#include "block/dyes.hpp"
#include "scene/blocks/block_painters.hpp"

#include <bakestone/text/text_reader.hpp>

#include <fmt/format.h>

#include <numbers>

namespace bakestone {
namespace {

constexpr int kLinesOnASign = 4;

/// Ink that does not glow, and the rim of ink that does.
Color dullInk(Color ink) {
    const auto dull = [](unsigned channel) { return static_cast<std::uint8_t>(channel * 2 / 5); };
    return {dull(ink.r), dull(ink.g), dull(ink.b)};
}

TextStyle inkOf(const NbtTag& side, Light light, Canvas& canvas) {
    constexpr Color kRimOfBlack = Color::fromRgb(0xF0EBCC);
    const std::optional<DyeColor> named = dyeNamed(side["color"].text());
    if (side["color"] && !named) {
        canvas.fault("the colour of its text is no dye");
    }
    const DyeColor dye = named.value_or(DyeColor::Black);
    const Color ink = dyeOf(dye).text;
    TextStyle style{.color = dullInk(ink), .light = light, .finish = TextFinish::Painted, .cull = Cull::Back};
    if (numberIn(side, "has_glowing_text", canvas) != 0.0) {
        style.color = ink;
        style.light = kFullBright;
        style.outline = dye == DyeColor::Black ? kRimOfBlack : dullInk(ink);
    }
    return style;
}

class SignPainter final : public BlockPainter {
public:
    SignPainter(const JsonValue& rule, Workshop& workshop)
        : workshop_(workshop), depth_(rule["depth"].toFloat().value_or(0.74667F)),
          scale_(rule["scale"].toFloat().value_or(1.0F / 6.0F)),
          lineHeight_(rule["line_height"].toFloat().value_or(10.0F)),
          lineWidth_(rule["line_width"].toFloat().value_or(90.0F)) {
        rule["center"].toFloats(center_);
    }

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        if (!block.data || workshop_.isRehearsal()) {
            return;
        }
        PoseStack poses;
        poses.setPose(poseOfCell(canvas.context(), block.position));
        poses.scale(1.0F / 16.0F);
        poses.translate(8.0F, 0.0F, 8.0F);
        poses.rotateY(radiansFacedBy(block.block));
        poses.translate(center_[0] - 8.0F, center_[1], center_[2] - 8.0F);
        for (const std::string_view side : {"front_text", "back_text"}) {
            paintSide(block.data[side], poses, block.light, canvas);
            poses.rotateY(std::numbers::pi_v<float>);
        }
    }

private:
    void paintSide(const NbtTag& side, PoseStack& poses, Light light, Canvas& canvas) {
        const NbtTag messages = side["messages"];
        if (messages.type() != NbtType::List) {
            if (messages || (side && side.type() != NbtType::Compound)) {
                canvas.fault(fmt::format("{} should have a list of messages", side.name()));
            }
            return;
        }
        if (messages.listSize() > kLinesOnASign) {
            canvas.fault(fmt::format("{} has more than four lines", side.name()));
        }
        const TextStyle style = inkOf(side, light, canvas);
        int row = 0;
        for (auto message = messages.begin(); message != NbtTag::end() && row < kLinesOnASign;
             ++message, ++row) {
            const Result<StyledText> text =
                readText(*message, workshop_.language(), workshop_.assets().limits());
            if (!text) {
                canvas.fault(fmt::format("a line of {}: {}", side.name(), text.error().message));
            } else if (!text->empty()) {
                paintLine(*text, row, style, poses, canvas.context().list);
            }
        }
    }

    /// What does not fit on the line is left out, as in the game.
    void paintLine(const StyledText& text, int row, const TextStyle& style, PoseStack& poses,
                   DrawList& list) {
        const Font& font = workshop_.font();
        const std::vector<StyledText> pieces = font.wrap(text, lineWidth_);
        if (pieces.empty()) {
            return;
        }
        const int left = -(font.advance(pieces.front()) / 2);
        const int linesAboveMiddle = kLinesOnASign / 2 - row;
        const auto scope = poses.scoped();
        poses.translate(0.0F, 0.0F, depth_);
        poses.scale(scale_);
        poses.translate(static_cast<float>(left), static_cast<float>(linesAboveMiddle) * lineHeight_, 0.0F);
        font.addText(list, pieces.front(), poses.pose(), style);
    }

    Workshop& workshop_;
    std::array<float, 3> center_{8.0F, 40.0F / 3.0F, 8.0F}; ///< Sixteenths of a block, as are the next two.
    float depth_;
    float scale_;
    float lineHeight_; ///< The font's pixels, as is the next.
    float lineWidth_;
};

} // namespace

BlockPainterPtr makeSignPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<SignPainter>(rule, workshop);
}

} // namespace bakestone
