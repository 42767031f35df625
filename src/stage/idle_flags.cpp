#include "stage/idle_flags.hpp"

#include "core/text.hpp"
#include "stage/told_values.hpp"

#include <bakestone/entity/rig_definition.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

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
    add("--walk-position", &Posing::walkPosition, 3.0, "no limb of it swings, as none does without --walk");
    add("--attack", &Posing::attack, 0.35F, "it has no attack to show");
    add("--crouch", &Posing::crouching, true, "it does not crouch");
    add("--aggressive", &Posing::aggressive, true, "it looks the same when angry");
    add("--hurt", &Posing::hurt, true, "it does not flash");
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
    explicit FlagJudge(const FlagTrial& trial)
        : subject_(trial.subject), posing_(trial.posing), species_(trial.species), cast_(trial.cast),
          renderer_(trial.renderer), diagnostics_(trial.diagnostics) {}

    void judgeFiles() {
        const bool hasControllers = species_.bedrockEntity() != nullptr;
        if (!posing_.geometry.empty()) {
            warn("--geometry", hasControllers ? "its render controllers choose one, by its queries"
                                              : "its values choose its shape");
        }
        if (!posing_.animationFiles.empty() && hasControllers) {
            warn("--animations", "it plays only the clips that its pack gives it");
        }
        if (posing_.arms && !species_.wearsPlayerSkin()) {
            warn("--arms", "its arms have one width");
        }
    }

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

    void judgeBaby(const MobActor& actor) {
        if (posing_.baby && !species_.hasBaby() &&
            std::ranges::count(actor.queryNames(), "query.is_baby") == 0) {
            diagnostics_.warn(subject_,
                              "--baby: it has no baby of its own, so it is drawn as a shrunken adult");
        }
    }

    void judgeGear() {
        const bool isKind = species_.kind() != nullptr;
        const std::string_view noHand = isKind
                                            ? "as it is posed, it has no hand free for the item"
                                            : "it has no hand for the item; a rig of cubes needs a bone or "
                                              "locator such as right_hand or left_arm";
        Posing bare = posing_;
        bare.mainHand.clear();
        bare.offHand.clear();
        bare.worn.clear();
        bare.cape.reset();
        bare.pictures.clear();
        const auto showsNothing = [&](auto dress) {
            Posing dressed = bare;
            dress(dressed);
            return thingsDrawn(dressed) == thingsDrawn(bare);
        };
        if (!posing_.mainHand.empty() && showsNothing([&](Posing& p) { p.mainHand = posing_.mainHand; })) {
            warn("--hold", noHand);
        }
        if (!posing_.offHand.empty() && showsNothing([&](Posing& p) { p.offHand = posing_.offHand; })) {
            warn("--off-hand", noHand);
        }
        if (posing_.cape && showsNothing([&](Posing& p) { p.cape = posing_.cape; })) {
            warn("--cape", "only a player wears one");
        }
        for (const std::string& item : posing_.worn) {
            // A Bedrock mob's saddle is more parts of the same mesh.
            Posing dressed = bare;
            dressed.worn = {item};
            if (showsNothing([&](Posing& p) { p = dressed; }) && !drawsOtherParts(bare, dressed)) {
                warn("--wear " + item,
                     "it needs humanoid limbs to wear armour, a layer of its own and of its age for a saddle "
                     "or an animal's armour, and a head of cubes for any other item");
            }
        }
    }

    void judgeQueries(const MobActor& actor) {
        std::vector<std::string> known;
        for (const MobValueInfo& value : species_.values()) {
            known.push_back(value.name);
        }
        for (const std::string& query : actor.queryNames()) {
            if (std::string name = valueNameOf(query); species_.findValue(name) == nullptr) {
                known.push_back(std::move(name));
            }
        }
        const auto judge = [&](std::string_view typed) {
            const std::string name = valueNameFor(typed, species_);
            // These two reach every Bedrock mob, through its size and through what follows from its speed.
            const bool reachesAll = species_.bedrockEntity() != nullptr &&
                                    (name == "is_baby" || name == valueNameOf(kMoveSpeedQuery));
            if (std::ranges::count(known, name) == 0 && fieldNamed(name) == nullptr && !reachesAll) {
                warn(fmt::format("--query {}", typed),
                     fmt::format("{}{}", valuesIn(known), didYouMean(name, known)));
            }
        };
        for (const Posing::Query& query : posing_.queries) {
            judge(query.name);
        }
        for (const MobValues::Entry& entry : posing_.values.entries()) {
            judge(posing_.values.nameOf(entry));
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
    static std::string valuesIn(std::span<const std::string> names) {
        constexpr std::size_t kMostListed = 24;
        return names.empty()                ? "it takes no values"
               : names.size() > kMostListed ? fmt::format("it is none of its {} values", names.size())
                                            : fmt::format("its values are {}", fmt::join(names, ", "));
    }

    void warn(std::string_view flag, std::string_view reason) {
        diagnostics_.warn(subject_, fmt::format("{} means nothing to this mob: {}", flag, reason));
    }

    bool isIdle(const PoseFlag& flag, Posing posing) {
        flag.set(posing, false);
        Result<MobActor> without = cast_(posing);
        flag.set(posing, true);
        Result<MobActor> with = cast_(posing);
        return without && with && !without->readsTheDifferenceTo(with->at(0.0).mob) &&
               movesAlike(*without, *with);
    }

    bool drawsOtherParts(const Posing& first, const Posing& second) {
        Result<MobActor> a = cast_(first);
        Result<MobActor> b = cast_(second);
        return a && b && !movesAlike(*a, *b);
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

    /// How many of each texture. A count alone would miss a carpet that takes the place of another.
    std::map<const void*, std::size_t> thingsDrawn(const Posing& posing) {
        Result<MobActor> actor = cast_(posing);
        const DrawList list = actor ? drawn(*actor, 0.0) : DrawList();
        std::map<const void*, std::size_t> counts;
        for (const Batch& batch : list.batches()) {
            counts[batch.material.texture.identity()] += batch.size();
        }
        return counts;
    }

    const std::string& subject_;
    const Posing& posing_;
    const Species& species_;
    const Casting& cast_;
    LivingEntityRenderer& renderer_;
    Diagnostics& diagnostics_;
};

} // namespace

void warnOfIdleFlags(const FlagTrial& trial, MobActor& actor) {
    FlagJudge judge(trial);
    judge.judgeFiles();
    judge.judgePoses();
    judge.judgeBaby(actor);
    judge.judgeGear();
    judge.judgeQueries(actor);
    judge.judgeSkins(actor);
}

} // namespace bakestone
