#include "scene/entities/thing_painter.hpp"

namespace bakestone {
namespace {

/// Shows nothing but its passengers.
class UnseenPainter final : public ThingPainter {
public:
    using ThingPainter::ThingPainter;

private:
    void draw(Thing& thing) override {
        thing.height = static_cast<float>(thing.number(thing["height"], thing.height, -4096.0, 4096.0));
    }
    [[nodiscard]] bool showsName() const override { return false; }
};

std::unique_ptr<EntityPainter> makeUnseenPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<UnseenPainter>(rule, workshop);
}

constexpr std::array<std::pair<std::string_view, ThingPainterMaker*>, 11> kEntityPainters = {{
    {"mob", makeMobPainter},
    {"frame", makeFramePainter},
    {"painting", makePaintingPainter},
    {"block_display", makeBlockDisplayPainter},
    {"item_display", makeItemDisplayPainter},
    {"text_display", makeTextDisplayPainter},
    {"dropped_item", makeDroppedItemPainter},
    {"loose_block", makeLooseBlockPainter},
    {"thrown_item", makeThrownItemPainter},
    {"sprite", makeSpritePainter},
    {"unseen", makeUnseenPainter},
}};

} // namespace

std::unique_ptr<EntityPainter> makeEntityPainter(std::string_view name, const JsonValue& rule,
                                                 Workshop& workshop) {
    for (const auto& [known, make] : kEntityPainters) {
        if (known == name) {
            return make(rule, workshop);
        }
    }
    return nullptr;
}

} // namespace bakestone
