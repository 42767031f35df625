// Block, item and text displays. One that keeps its own rotation is baked, and any other follows the camera.

#include "block/display_keys.hpp"
#include "scene/entities/display_transform.hpp"
#include "scene/entities/thing_painter.hpp"

#include <bakestone/entity/blob_shadow.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

/// What a display shows, in its own space.
using Exhibit = std::function<void(const RenderContext&, Light)>;

std::optional<Light> brightnessOf(const Thing& display) {
    const NbtTag brightness = display["brightness"];
    if (brightness.type() != NbtType::Compound) {
        if (brightness) {
            display.refuse(brightness, "a compound such as {block:15,sky:15}");
        }
        return std::nullopt;
    }
    const auto level = [&](std::string_view key) {
        return static_cast<std::uint8_t>(display.number(brightness[key], 0.0, 0.0, 15.0));
    };
    return Light{level("block"), level("sky")};
}

class DisplayPainter : public ThingPainter {
public:
    using ThingPainter::ThingPainter;

protected:
    /// Empty if it has nothing to show.
    [[nodiscard]] virtual Exhibit exhibitOf(const Thing& display) const = 0;

private:
    void draw(Thing& thing) final {
        constexpr std::array<std::string_view, 4> kBillboards = {"fixed", "vertical", "horizontal", "center"};
        const Result<glm::mat4> transform = readDisplayTransform(thing["transformation"]);
        if (!transform) {
            thing.lose(thing.record.id, transform.error().message);
            return;
        }
        // A range of 0 is how a map's author hides one.
        const Exhibit exhibit = thing["view_range"].number().value_or(1.0) > 0.0 ? exhibitOf(thing) : nullptr;
        if (!exhibit) {
            return;
        }
        const auto show = [exhibit, transform = *transform, brightness = brightnessOf(thing),
                           position = thing.position](const RenderContext& context, const glm::vec2& turns) {
            const auto scope = context.poses.scoped();
            translateTo(context, position);
            context.poses.rotateY(turns.x);
            context.poses.rotateX(turns.y);
            context.poses.mulPose(transform);
            exhibit(context, brightness ? *brightness : context.lightAt(position));
        };
        const glm::vec2 own = glm::radians(glm::vec2(-thing.yaw, thing.pitch));
        const std::size_t billboard = thing.choice("billboard", kBillboards);
        if (billboard == 0) {
            show(thing.canvas.context(), own);
        } else {
            const WorldBox box = boundsOf([&](const RenderContext& context) {
                context.poses.mulPose(*transform);
                exhibit(context, {});
            });
            const glm::bvec2 follows((billboard & 1U) != 0, (billboard & 2U) != 0);
            thing.canvas.addMover(
                turnedBounds(box, thing.position),
                [show, own, follows](const MoverFrame& frame, const RenderContext& context) {
                    show(context, glm::mix(own, turnsToFace(frame.camera), follows));
                });
        }
        castShadow(thing);
    }

    static void castShadow(const Thing& thing) {
        const double radius = std::min(thing["shadow_radius"].number().value_or(0.0), 32.0);
        if (radius > 0.0 && thing["shadow_strength"].number().value_or(1.0) > 0.0) {
            BlobShadow(thing.assets())
                .render(thing.position, static_cast<float>(radius), thing.canvas.context());
        }
    }
};

class BlockDisplayPainter final : public DisplayPainter {
public:
    using DisplayPainter::DisplayPainter;

private:
    [[nodiscard]] Exhibit exhibitOf(const Thing& display) const override {
        const Item block = display.block(display["block_state"]);
        if (block.empty()) {
            return nullptr;
        }
        return [block](const RenderContext& context, Light light) {
            context.poses.translate(glm::vec3(0.5F));
            block.render(ItemDisplayContext::None, context, {.light = light});
        };
    }
};

class ItemDisplayPainter final : public DisplayPainter {
public:
    using DisplayPainter::DisplayPainter;

private:
    [[nodiscard]] Exhibit exhibitOf(const Thing& display) const override {
        const auto place = static_cast<ItemDisplayContext>(display.choice("item_display", kDisplayKeys));
        const Item item = display.stack(display["item"]).item;
        if (item.empty()) {
            return nullptr;
        }
        return [item, place](const RenderContext& context, Light light) {
            context.poses.rotateY(glm::radians(180.0F));
            item.render(place, context, {.light = light});
        };
    }
};

class TextDisplayPainter final : public DisplayPainter {
public:
    using DisplayPainter::DisplayPainter;

private:
    static TextStyle styleOf(const Thing& display) {
        constexpr std::array<std::string_view, 3> kAlignments = {"center", "left", "right"};
        constexpr std::array<TextAlign, 3> kAligns = {TextAlign::Center, TextAlign::Left, TextAlign::Right};
        constexpr double kUsualBackground = 0x40000000;
        const double background =
            display.flag("default_background")
                ? kUsualBackground
                : display.number(display["background"], kUsualBackground, -0x1p31, 0x1p32);
        const auto opacity = static_cast<int>(display.number(display["text_opacity"], -1.0, -128.0, 255.0));
        const double width = display.number(display["line_width"], 200.0, -0x1p31, 0x1p31);
        return {.color = kWhite.withAlpha(static_cast<std::uint8_t>(opacity)),
                .scale = 0.025F,
                .align = kAligns[display.choice("alignment", kAlignments)],
                .shadow = display.flag("shadow"),
                .wrapWidth = static_cast<float>(std::max(width, 1.0)),
                .lineHeight = 10.0F,
                .background =
                    Color::fromArgb(static_cast<std::uint32_t>(static_cast<std::int64_t>(background))),
                .finish = display.flag("see_through") ? TextFinish::SeeThrough : TextFinish::Standing,
                .cull = Cull::Back};
    }

    [[nodiscard]] Exhibit exhibitOf(const Thing& display) const override {
        const StyledText text = display.workshop.isRehearsal() ? StyledText() : display.text(display["text"]);
        if (text.empty()) {
            return nullptr;
        }
        const Font& font = display.workshop.font();
        const TextStyle style = styleOf(display);
        const std::vector<StyledText> lines = font.wrap(text, style.wrapWidth);
        int widest = 0;
        for (const StyledText& line : lines) {
            widest = std::max(widest, font.advance(line));
        }
        // The game starts the widest line a pixel right of where it would be centred with its last gap.
        const int toAnchor = (widest - 1) * static_cast<int>(style.align) / 2;
        const float x = 1.0F - 0.5F * static_cast<float>(widest) + static_cast<float>(toAnchor);
        const glm::vec3 anchor(x, style.lineHeight * static_cast<float>(lines.size()) - 1.0F, 0.0F);
        return [&font, text, style, anchor](const RenderContext& context, Light light) {
            TextStyle lit = style;
            lit.light = light;
            context.poses.translate(anchor * style.scale);
            font.addText(context.list, text, context.poses.pose(), lit);
        };
    }
};

} // namespace

std::unique_ptr<EntityPainter> makeBlockDisplayPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<BlockDisplayPainter>(rule, workshop);
}

std::unique_ptr<EntityPainter> makeItemDisplayPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<ItemDisplayPainter>(rule, workshop);
}

std::unique_ptr<EntityPainter> makeTextDisplayPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<TextDisplayPainter>(rule, workshop);
}

} // namespace bakestone
