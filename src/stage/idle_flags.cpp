#include "stage/idle_flags.hpp"

#include "core/text.hpp"

#include <bakestone/entity/rig_definition.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

/// A flag that changes how a mob holds itself.
struct PoseFlag {
    std::string_view name;
    std::string_view reason;
    /// Takes it out of a posing, or gives it a value that shows if any does: the end of a swing does not.
    std::function<void(Posing&, bool)> set;
};

std::vector<PoseFlag> poseFlagsIn(const Posing& posing) {
    std::vector<PoseFlag> flags;
    const auto add = [&]<class Value>(std::string_view name, Value Posing::* field, Value telling,
                                      std::string_view reason) {
        if (posing.*field != Value()) {
            flags.push_back(
                {name, reason, [=](Posing& each, bool on) { each.*field = on ? telling : Value(); }});
        }
    };
    add("--head-yaw", &Posing::headYaw, 30.0F, "it turns no head");
    add("--head-pitch", &Posing::headPitch, 30.0F, "it tips no head");
    add("--entity-id", &Posing::entityId, 7, "all of its kind move alike");
    add("--walk", &Posing::walk, 0.9F, "nothing that moves it follows a stride");
    add("--attack", &Posing::attack, 0.35F, "it has no attack to show");
    add("--crouch", &Posing::crouching, true, "it does not crouch");
    add("--aggressive", &Posing::aggressive, true, "it looks the same when angry");
    return flags;
}

bool drawsAlike(const Batch& a, const Batch& b) {
    const auto sameShading = [](const Shading& x, const Shading& y) {
        return x.tint == y.tint && x.overlay == y.overlay;
    };
    return a.material == b.material && a.quads == b.quads &&
           std::ranges::equal(a.instances, b.instances, sameShading) &&
           std::ranges::equal(a.matrices, b.matrices, {}, &PartMatrix::toMat4, &PartMatrix::toMat4);
}

class FlagJudge {
public:
    FlagJudge(const std::string& subject, const Posing& posing, const Casting& cast,
              LivingEntityRenderer& renderer, Diagnostics& diagnostics)
        : subject_(subject), posing_(posing), cast_(cast), renderer_(renderer), diagnostics_(diagnostics) {}

    void judgePoses() {
        const std::vector<PoseFlag> flags = poseFlagsIn(posing_);
        Posing together = posing_;
        together.pictures.clear(); // Each trial would load a texture of its own, which would tell them apart.
        Posing alone = together;
        for (const PoseFlag& flag : flags) {
            flag.set(alone, false);
        }
        // One flag may need another to show, or be hidden by it.
        for (const PoseFlag& flag : flags) {
            if (isIdle(flag, alone) && (flags.size() == 1 || isIdle(flag, together))) {
                warn(flag.name, flag.reason);
            }
        }
    }

    void judgeBaby(MobActor& actor) {
        if (posing_.baby && !reads(actor, "query.is_baby") &&
            (actor.isBedrock() || renderer_.pose(actor.at(0.0).mob).model.rig() == renderer_.rig())) {
            diagnostics_.warn(subject_,
                              "--baby: it has no baby of its own, so it is drawn as an adult at half size");
        }
    }

    void judgeGear() {
        constexpr std::string_view kNoHand = "it has no hand for the item; a rig of cubes needs a bone or "
                                             "locator such as right_hand or left_arm";
        Posing bare = posing_;
        bare.mainHand.clear();
        bare.offHand.clear();
        bare.worn.clear();
        const auto showsNothing = [&](auto dress) {
            Posing dressed = bare;
            dress(dressed);
            return thingsDrawn(dressed) == thingsDrawn(bare);
        };
        if (!posing_.mainHand.empty() && showsNothing([&](Posing& p) { p.mainHand = posing_.mainHand; })) {
            warn("--hold", kNoHand);
        }
        if (!posing_.offHand.empty() && showsNothing([&](Posing& p) { p.offHand = posing_.offHand; })) {
            warn("--off-hand", kNoHand);
        }
        for (const std::string& item : posing_.worn) {
            if (showsNothing([&](Posing& p) { p.worn = {item}; })) {
                warn("--wear " + item, "it needs an adult's humanoid limbs to wear armour, and a head of "
                                       "cubes for any other item");
            }
        }
    }

    void judgeQueries(const MobActor& actor) {
        const MolangNames spellings;
        for (const Posing::Query& query : posing_.queries) {
            const bool isProperty = query.name.find(':') < query.name.find('.');
            const std::string_view full =
                spellings.nameOf(spellings.add(isProperty ? "property." + query.name : query.name));
            // These two reach every Bedrock mob, through its size and through what follows from its speed.
            const bool reachesAll = actor.isBedrock() && (full == "query.is_baby" || full == kMoveSpeedQuery);
            if (!reads(actor, full) && !reachesAll &&
                (actor.isBedrock() || !subject_.starts_with("entity:"))) {
                warn("--query " + query.name, fmt::format("it takes no {} from outside{}", full,
                                                          didYouMean(full, actor.queryNames())));
            }
        }
    }

    void judgeSkins(MobActor& actor) {
        const Rig& rig = renderer_.rig();
        std::string skins;
        for (const Skin& skin : rig.definition().skins) {
            skins += skin.name == "default" ? "" : (skins.empty() ? "" : ", ") + skin.name;
        }
        const auto wanted = std::ranges::count_if(rig.skeleton().slots(),
                                                  [](const Slot& slot) { return !slot.attachment.empty(); });
        if (!skins.empty() &&
            2 * std::ssize(renderer_.report({.outfit = actor.at(0.0).mob.outfit}).regions) < wanted) {
            diagnostics_.warn(subject_, "most of its slots are empty; its skins are " + skins);
        }
    }

private:
    static bool reads(const MobActor& actor, std::string_view name) {
        return std::ranges::count(actor.queryNames(), name) > 0;
    }

    void warn(std::string_view flag, std::string_view reason) {
        diagnostics_.add(idleFlag(subject_, flag, reason));
    }

    bool isIdle(const PoseFlag& flag, Posing posing) {
        flag.set(posing, false);
        Result<MobActor> without = cast_(posing);
        flag.set(posing, true);
        Result<MobActor> with = cast_(posing);
        return without && with && !without->readsTheDifferenceTo(with->at(0.0).mob) &&
               movesAlike(*without, *with);
    }

    DrawList drawn(MobActor& actor, double seconds) {
        DrawList list;
        PoseStack poses;
        const auto [mob, partialTick] = actor.at(seconds);
        renderer_.render(mob, {.poses = poses, .list = list, .partialTick = partialTick});
        return list;
    }

    std::vector<MobReport::Part> partsOf(MobActor& actor, double seconds) {
        const auto [mob, partialTick] = actor.at(seconds);
        return renderer_.report(mob, partialTick).parts;
    }

    bool movesAlike(MobActor& a, MobActor& b) {
        return std::ranges::all_of(std::array{0.0, 0.35, 1.3}, [&](double seconds) {
            const DrawList first = drawn(a, seconds);
            const DrawList second = drawn(b, seconds);
            return std::ranges::equal(first.batches(), second.batches(), drawsAlike) &&
                   std::ranges::equal(partsOf(a, seconds), partsOf(b, seconds), {}, &MobReport::Part::matrix,
                                      &MobReport::Part::matrix);
        });
    }

    std::size_t thingsDrawn(const Posing& posing) {
        Result<MobActor> actor = cast_(posing);
        const DrawList list = actor ? drawn(*actor, 0.0) : DrawList();
        std::size_t count = 0;
        for (const Batch& batch : list.batches()) {
            count += batch.size();
        }
        return count;
    }

    const std::string& subject_;
    const Posing& posing_;
    const Casting& cast_;
    LivingEntityRenderer& renderer_;
    Diagnostics& diagnostics_;
};

} // namespace

Diagnostic idleFlag(const std::string& subject, std::string_view flag, std::string_view reason) {
    return {Severity::Warning, subject, 0, fmt::format("{} means nothing to this mob: {}", flag, reason)};
}

void warnOfIdleFlags(const std::string& subject, const Posing& posing, const Casting& cast, MobActor& actor,
                     LivingEntityRenderer& renderer, Diagnostics& diagnostics) {
    FlagJudge judge(subject, posing, cast, renderer, diagnostics);
    judge.judgePoses();
    judge.judgeBaby(actor);
    judge.judgeGear();
    judge.judgeQueries(actor);
    judge.judgeSkins(actor);
}

} // namespace bakestone
