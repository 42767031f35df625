#pragma once

#include "scene/entities/thing.hpp"

namespace bakestone {

/// What the painters of all entities share: a name tag, and seats for passengers.
class ThingPainter : public EntityPainter {
public:
    ThingPainter(const JsonValue& rule, Workshop& workshop);

    void paint(const EntityRecord& entity, std::string_view captured, Canvas& canvas) final;

protected:
    /// Draws the entity itself.
    virtual void draw(Thing& thing) = 0;
    /// For what has no place for a name.
    [[nodiscard]] virtual bool showsName() const { return true; }

    /// Lowers a rider, whose size is known by now, into its seat.
    void sitDown(Thing& thing) const;
    [[nodiscard]] Workshop& workshop() const { return workshop_; }
    /// The rule's `height`, in blocks.
    [[nodiscard]] std::optional<float> ruleHeight() const { return height_; }

private:
    void paintPassengers(const Thing& vehicle);
    [[nodiscard]] glm::vec3 seatOf(const Thing& vehicle, std::size_t rider, std::size_t riders) const;

    Workshop& workshop_;
    std::optional<float> height_;
    float sits_ = 0.0F;
    std::optional<glm::vec3> seat_;
    std::vector<glm::vec3> seats_;
};

/// A setting of a rule, kept to what can be drawn.
[[nodiscard]] std::optional<float> lengthSetting(const JsonValue& value);

using ThingPainterMaker = std::unique_ptr<EntityPainter>(const JsonValue& rule, Workshop& workshop);

ThingPainterMaker makeMobPainter;
ThingPainterMaker makeFramePainter;
ThingPainterMaker makePaintingPainter;
ThingPainterMaker makeBlockDisplayPainter;
ThingPainterMaker makeItemDisplayPainter;
ThingPainterMaker makeTextDisplayPainter;
ThingPainterMaker makeDroppedItemPainter;
ThingPainterMaker makeLooseBlockPainter;
ThingPainterMaker makeThrownItemPainter;
ThingPainterMaker makeSpritePainter;

} // namespace bakestone
