// Whatever the bestiary has: mobs, which live, and stands, boats and carts, which are baked.

#include "mobs/kind_data.hpp"
#include "mobs/saved_mob.hpp"
#include "scene/entities/rails.hpp"
#include "scene/entities/thing_painter.hpp"

#include <bakestone/entity/living_entity_renderer.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

/// How far a mob that stands still may reach past its first pose, as a share of its size.
constexpr double kIdleReach = 0.1;
/// The stage marks a mob that it poses and draws itself, and wants only its name and passengers.
constexpr std::string_view kBodiless = "bakestone:bodiless";

class MobPainter final : public ThingPainter {
public:
    MobPainter(const JsonValue& rule, Workshop& workshop)
        : ThingPainter(rule, workshop), still_(rule["still"].toBool().value_or(false)),
          onRails_(rule["on_rails"].toBool().value_or(false)), sizeBy_(rule["size_by"]) {}

private:
    struct Cast {
        Result<std::shared_ptr<const Species>> species;
        std::unique_ptr<LivingEntityRenderer> renderer;
    };

    /// Looking for a near name is slow, so only the first few ids that are unknown get a suggestion.
    Result<std::shared_ptr<const Species>> speciesOf(const ResourceId& id) {
        constexpr int kMostSuggestions = 32;
        if (failures_ >= kMostSuggestions && !std::ranges::binary_search(known_, id)) {
            return fail("", fmt::format("no mob named \"{}\"", id.str()));
        }
        Result<std::shared_ptr<const Species>> species = workshop().bestiary().find(id);
        if (!species && ++failures_ == kMostSuggestions) {
            known_ = workshop().bestiary().ids();
        }
        return species;
    }

    Cast& castOf(const ResourceId& id) {
        auto found = casts_.find(id);
        if (found == casts_.end()) {
            Cast cast{speciesOf(id)};
            cast.renderer = cast.species ? (*cast.species)->makeRenderer() : nullptr;
            found = casts_.emplace(id, std::move(cast)).first;
        }
        return found->second;
    }

    /// Sets the values that no NBT holds, since the game takes them from the blocks.
    static void readSurroundings(const Thing& thing, const Species& species, MobState& mob) {
        const auto stateHere = [&] { return thing.canvas.around().stateAt(blockAt(thing.position)); };
        if (species.findValue("in_water") != nullptr) {
            mob.values.set("in_water", thing.assets().block(stateHere()).fluid == Fluid::Water);
        }
        // A sleeper lies in the cell of its bed's head. Its `sleeping_pos` is stale in most builds.
        if (const std::string_view bed = mob.values.text("bed"); !bed.empty() && bed != "none") {
            const BlockState& block = thing.assets().registry()->state(stateHere());
            if (const std::optional<std::string_view> facing = block.get("facing")) {
                mob.values.set("bed", *facing);
            }
        }
    }

    MobState stateOf(Thing& thing, const Species& species) const {
        MobState mob;
        if (const MobKind* kind = species.kind()) {
            readSavedMob(*kind, thing.record.data, mob, [&](const Diagnostic& fault) {
                if (!thing[kBodiless]) {
                    thing.canvas.fault(fault.message);
                }
            });
        } else {
            species.read(thing.record.data, mob);
        }
        mob.hurtTime = 0; // The flash would never end.
        mob.riding = thing.riding;
        readSurroundings(thing, species, mob);

        thing.size = mob.scale * (mob.baby ? 0.5F : 1.0F);
        for (const JsonValue& factor : sizeBy_.children()) {
            thing.size *= thing.flag(factor.key()) ? lengthSetting(factor).value_or(1.0F) : 1.0F;
        }
        sitDown(thing);
        if (onRails_ && !thing.riding) {
            if (const std::optional<Stance> stance =
                    stanceOnRail(thing.position, thing.canvas.around(), thing.assets())) {
                thing.position = stance->position;
                thing.yaw = mob.bodyYaw = mob.headYaw = stance->bodyYaw;
                thing.pitch = mob.pitch = stance->pitch;
            }
        }
        mob.position = thing.position;
        mob.id = seedAt(thing.position);
        return mob;
    }

    void draw(Thing& thing) override {
        const Cast& cast = castOf(thing.record.id);
        if (!cast.species) {
            thing.lose(thing.record.id, cast.species.error().message);
            return;
        }
        const Species& species = **cast.species;
        LivingEntityRenderer& renderer = *cast.renderer;
        MobState mob = stateOf(thing, species);
        const bool invisible = mob.values.number("invisible").value_or(0.0) != 0.0;
        if (!invisible && !species.hasTexture(mob)) {
            thing.canvas.undrawn(thing.record.id); // It is drawn plain, and its kind names the file.
        }
        thing.named = !still_ && !invisible;

        std::optional<float> height = ruleHeight();
        if (const MobKind* kind = species.kind(); !height && kind != nullptr) {
            height = detail::KindData::of(*kind).height;
        }
        thing.height = height.value_or(0.0F) * thing.size;
        const bool bodiless = thing.flag(kBodiless);
        if (still_ && !bodiless) {
            renderer.render(mob, thing.canvas.context());
            return;
        }
        const WorldBox box =
            boundsOf([&](const RenderContext& context) { renderer.render(mob, context); }, mob.position);
        if (box.empty()) {
            return;
        }
        if (!height) {
            thing.height = static_cast<float>(box.max.y - mob.position.y);
        }
        if (bodiless) {
            return;
        }
        const glm::dvec3 reach = kIdleReach * box.size();
        thing.canvas.addMover(
            {box.min - reach, box.max + reach},
            [&renderer, mob = std::move(mob)](const MoverFrame& frame, const RenderContext& context) mutable {
                const Moment now(frame, context);
                mob.tickCount = now.tickCount;
                renderer.render(mob, now.context);
            });
    }

    bool still_;
    bool onRails_;
    JsonValue sizeBy_;
    std::unordered_map<ResourceId, Cast> casts_;
    int failures_ = 0;
    std::vector<ResourceId> known_; ///< Sorted. Listed once there have been many failures.
};

} // namespace

std::unique_ptr<EntityPainter> makeMobPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<MobPainter>(rule, workshop);
}

} // namespace bakestone
