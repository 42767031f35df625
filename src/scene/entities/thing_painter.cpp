#include "scene/entities/thing_painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

/// Of one vehicle, with those that ride on its riders.
constexpr std::size_t kMostPassengers = 1024;
constexpr float kLongestSetting = 256.0F;

/// How far the painting of one vehicle's passengers has come. For `Workshop::shared`.
struct Ride {
    explicit Ride(Workshop& /*workshop*/) {}

    int depth = 0; ///< How many entities are under the one that is being painted.
    std::size_t passengers = 0;
};

/// [x, y, z], or only y.
glm::vec3 seatSetting(const JsonValue& seat) {
    const auto axis = [](const JsonValue& value) { return lengthSetting(value).value_or(0.0F); };
    return seat.isArray() ? glm::vec3(axis(seat[std::size_t{0}]), axis(seat[1]), axis(seat[2]))
                          : glm::vec3(0.0F, axis(seat), 0.0F);
}

void readRotation(Thing& thing) {
    const NbtTag rotation = thing["Rotation"];
    const std::optional<double> yaw = rotation[0].number();
    const std::optional<double> pitch = rotation[1].number();
    if (yaw && pitch) {
        thing.yaw = static_cast<float>(std::remainder(*yaw, 360.0));
        thing.pitch = static_cast<float>(std::remainder(*pitch, 360.0));
    } else if (rotation) {
        thing.refuse(rotation, "a yaw and a pitch such as [90f,0f]");
    }
}

void paintNameTag(const Thing& thing) {
    const NbtTag name = thing["CustomName"];
    if (!name || thing.workshop.isRehearsal() || !thing.flag("CustomNameVisible", thing.named)) {
        return;
    }
    const StyledText text = thing.text(name);
    if (text.empty()) {
        return;
    }
    // The game hangs a tag from half a block above the head, and ours stands on its position.
    constexpr double kPixel = 0.025;
    const glm::dvec3 middle = thing.position + glm::dvec3(0.0, 0.5 * thing.height, 0.0);
    const glm::dvec3 foot = thing.position + glm::dvec3(0.0, thing.height + 0.5 - 9.0 * kPixel, 0.0);
    const Font& font = thing.workshop.font();
    const glm::dvec2 size = glm::dvec2(font.measure(text) + 2.0F) * kPixel;
    const glm::dvec3 reach(0.5 * size.x, 0.0, 0.5 * size.x);
    thing.canvas.addMover({foot - reach, foot + reach + glm::dvec3(0.0, size.y, 0.0)},
                          [&font, text, foot, middle](const MoverFrame& frame, const RenderContext& context) {
                              font.addNameTag(context.list, text, foot, frame.camera, kWhite,
                                              context.lightAt(middle));
                          });
}

} // namespace

std::optional<float> lengthSetting(const JsonValue& value) {
    const std::optional<float> length = value.toFloat();
    if (length && std::abs(*length) > kLongestSetting) {
        value.warn(fmt::format("{} is more than {} blocks", *length, kLongestSetting));
        return std::nullopt;
    }
    return length;
}

ThingPainter::ThingPainter(const JsonValue& rule, Workshop& workshop)
    : workshop_(workshop), height_(lengthSetting(rule["height"])),
      sits_(lengthSetting(rule["sits"]).value_or(0.0F)) {
    if (rule["seat"]) {
        seat_ = seatSetting(rule["seat"]);
    }
    std::ranges::transform(rule["seats"].children(), std::back_inserter(seats_), seatSetting);
}

void ThingPainter::paint(const EntityRecord& entity, std::string_view /*captured*/, Canvas& canvas) {
    Ride& ride = workshop_.shared<Ride>();
    Thing thing{.record = entity,
                .workshop = workshop_,
                .canvas = canvas,
                .riding = ride.depth > 0,
                .height = height_.value_or(0.0F)};
    if (!thing.riding) {
        ride.passengers = 0;
    }
    readRotation(thing);
    {
        const auto scope = canvas.context().poses.scoped();
        draw(thing);
    }
    if (showsName()) {
        paintNameTag(thing);
    }
    paintPassengers(thing);
}

void ThingPainter::sitDown(Thing& thing) const {
    thing.position.y -= thing.riding ? sits_ * thing.size : 0.0F;
}

glm::vec3 ThingPainter::seatOf(const Thing& vehicle, std::size_t rider, std::size_t riders) const {
    if (!seats_.empty() && (riders > 1 || !seat_)) {
        return seats_[std::min(rider, seats_.size() - 1)] * vehicle.size;
    }
    return seat_ ? *seat_ * vehicle.size : glm::vec3(0.0F, vehicle.height, 0.0F);
}

void ThingPainter::paintPassengers(const Thing& vehicle) {
    const NbtTag passengers = vehicle["Passengers"];
    if (passengers.type() != NbtType::List) {
        if (passengers) {
            vehicle.refuse(passengers, "a list of entities");
        }
        return;
    }
    Ride& ride = workshop_.shared<Ride>();
    ++ride.depth;
    PoseStack turn;
    turn.rotateY(-glm::radians(vehicle.yaw));
    std::size_t rider = 0;
    for (const NbtTag& passenger : passengers) {
        const std::string_view id = passenger["id"].text();
        if (++ride.passengers > kMostPassengers) {
            vehicle.lose(id.empty() ? vehicle.record.id : id,
                         fmt::format("it carries more than {} passengers", kMostPassengers));
            break;
        }
        if (id.empty()) {
            vehicle.canvas.fault("one of its Passengers has no id");
            continue;
        }
        const glm::vec3 seat = turn.transformPoint(seatOf(vehicle, rider++, passengers.listSize()));
        paintEntity({.id = id, .position = vehicle.position + glm::dvec3(seat), .data = Nbt(passenger)},
                    workshop_, vehicle.canvas);
    }
    --ride.depth;
}

} // namespace bakestone
