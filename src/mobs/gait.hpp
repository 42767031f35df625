#pragma once

#include "anim/sincos.hpp"
#include "data/json.hpp"
#include "entity/mob_maths.hpp"

#include <bakestone/entity/entity_model.hpp>
#include <bakestone/entity/mob_state.hpp>

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

[[nodiscard]] inline float sine(float radians) {
    return sinCos(radians).sin;
}

[[nodiscard]] inline float cosine(float radians) {
    return sinCos(radians).cos;
}

/// Which shape the mob that is being posed has.
struct GaitShape {
    std::string_view model; ///< The body's, by its name in the kind's file.
    bool ownBaby = false;   ///< A baby with a model of its own, and not a shrunken adult.
};

/// What a gait is made for. It borrows everything: `model` and `shape` for as long as the gait lasts.
struct GaitSite {
    EntityModel* model = nullptr;           ///< Null when the gait is only asked which values it reads.
    std::span<const std::string> partNames; ///< By bone. Empty for those of the model's own skeleton.
    const GaitShape* shape = nullptr;
    JsonValue settings;                          ///< The kind's "gait", if that is an object.
    std::vector<std::string>* asked = nullptr;   ///< Hears the name of each setting that is read.
    std::vector<MobValueInfo>* values = nullptr; ///< Has the kind's own, and gains those that are not there.
};

/// A number that a gait reads from each mob.
class GaitNumber {
public:
    GaitNumber(MobValueName name, float fallback) : name_(name.hash()), fallback_(fallback) {}

    [[nodiscard]] float operator()(const MobFrame& mob) const { return given(mob).value_or(fallback_); }
    /// For a value whose default follows from the mob's age or stride.
    [[nodiscard]] std::optional<float> given(const MobFrame& mob) const {
        const MobValues::Entry* entry = mob.state.values.find(name_);
        return entry != nullptr && entry->word == 0 ? std::optional(static_cast<float>(entry->number))
                                                    : std::nullopt;
    }

private:
    std::uint64_t name_;
    float fallback_;
};

class GaitFlag {
public:
    explicit GaitFlag(const GaitNumber& number) : number_(number) {}

    [[nodiscard]] bool operator()(const MobFrame& mob) const { return number_(mob) != 0.0F; }

private:
    GaitNumber number_;
};

/// Whether a text, such as the name of a saddle, is anything but "none".
class GaitFilled {
public:
    GaitFilled(MobValueName name, bool fallback) : name_(name.hash()), fallback_(fallback) {}

    [[nodiscard]] bool operator()(const MobFrame& mob) const {
        constexpr MobValueName kNone = "none";
        const MobValues::Entry* entry = mob.state.values.find(name_);
        return entry != nullptr && entry->word != 0 ? entry->word != kNone.hash() : fallback_;
    }

private:
    std::uint64_t name_;
    bool fallback_;
};

/// One of some words, as its place among them.
class GaitChoice {
public:
    GaitChoice(MobValueName name, std::span<const std::string_view> words, std::string_view fallback);

    [[nodiscard]] std::size_t operator()(const MobFrame& mob) const;
    /// As an enum whose members are in the order of the words.
    template <class Enum>
    [[nodiscard]] Enum as(const MobFrame& mob) const {
        return static_cast<Enum>((*this)(mob));
    }

private:
    std::uint64_t name_;
    std::vector<std::uint64_t> words_;
    std::size_t fallback_ = 0;
};

/// How a family of mobs moves. A subclass names its parts, values and settings as it is made, and then keeps
/// no state: one gait poses each mob of its kind in turn.
///
///     class HopperGait : public Gait {
///     public:
///         using Gait::Gait;
///         void pose(const MobFrame& mob) override { body_.y -= height_ * jump_(mob); }
///
///     private:
///         PartPose& body_ = part("body");
///         GaitNumber jump_ = number("jump");
///         float height_ = setting("height", 4.0F);
///     };
class Gait {
public:
    explicit Gait(const GaitSite& site) : site_(site) {}
    Gait(const Gait&) = delete;
    Gait& operator=(const Gait&) = delete;
    virtual ~Gait() = default;

    /// Moves the parts, which start at rest or as the mob's clips have left them.
    virtual void pose(const MobFrame& /*mob*/) {}

    /// Moves and scales the whole body, just after its yaw: in blocks, with +y up and the face towards -z.
    virtual void lean(const MobFrame& /*mob*/, PoseStack& /*poses*/) const {}

    /// For what does not stand on the ground as a mob does: the whole way from its position in the world to
    /// model space, in place of the yaw, `lean` and the flip. False if it has left `poses` alone.
    virtual bool place(const MobFrame& /*mob*/, PoseStack& /*poses*/) const { return false; }

    /// From 0 to 1, as a creeper flashes.
    [[nodiscard]] virtual float whiteOverlay(const MobFrame& /*mob*/) const { return 0.0F; }
    /// Times the kind's radius.
    [[nodiscard]] virtual float shadowScale(const MobFrame& /*mob*/) const { return 1.0F; }
    /// The colour of a layer over the body in this frame, given its own. At no alpha it is not drawn.
    [[nodiscard]] virtual Color layerTint(MobValueName /*layer*/, const MobFrame& /*mob*/, Color own) const {
        return own;
    }

protected:
    // These are for the constructor alone.

    /// One that the kind lacks is a spare that nothing draws.
    [[nodiscard]] PartPose& part(std::string_view name);
    /// Those named `prefix` and a number, from 0 up to the first that is missing.
    [[nodiscard]] std::vector<PartPose*> numberedParts(std::string_view prefix);

    /// A kind's file may give any of these another default.
    [[nodiscard]] GaitFlag flag(std::string_view name, bool fallback = false);
    [[nodiscard]] GaitNumber number(std::string_view name, float fallback = 0.0F, float min = 0.0F,
                                    float max = 1.0F);
    [[nodiscard]] GaitFilled filled(std::string_view name);
    /// The first word is the default.
    [[nodiscard]] GaitChoice choice(std::string_view name, std::initializer_list<std::string_view> words);

    /// From the kind's "gait" object.
    [[nodiscard]] float setting(std::string_view name, float fallback);
    [[nodiscard]] bool option(std::string_view name);

    // These are for posing.

    /// Where one of its parts rests in this mob's shape. It is not `visible` there if the shape lacks it.
    [[nodiscard]] const PartPose& rest(const PartPose& part) const;
    [[nodiscard]] const GaitShape& shape() const;

    /// Turns a part by the mob's gaze.
    static void look(PartPose& head, const MobFrame& mob) {
        head.xRot += mob.pitch;
        head.yRot += mob.netHeadYaw;
    }
    /// What distances that are given for an adult are multiplied by.
    [[nodiscard]] static float sizeOf(const MobFrame& mob) { return mob.state.baby ? 0.5F : 1.0F; }

private:
    [[nodiscard]] PartPose* findPart(std::string_view name) const;
    [[nodiscard]] MobValueInfo declare(MobValueInfo value) const;

    GaitSite site_;
    PartPose spare_;
};

} // namespace bakestone
