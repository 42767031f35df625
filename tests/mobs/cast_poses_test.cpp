#include "mobs/cast_facts.hpp"

#include <bakestone/entity/kind_renderer.hpp>

#include <fmt/format.h>
#include <glm/gtc/constants.hpp>

using namespace bakestone;

namespace {

constexpr double kAngleTolerance = 1e-3;
constexpr double kPivotTolerance = 0.02;
constexpr float kPosesPartialTick = 0.25F;

/// With the pose's state, and all else zero or false.
MobState stateOfPose(const MobKind& kind, const JsonValue& pose) {
    MobState mob{.headYaw = 20.0F, .pitch = -10.0F, .tickCount = 41, .walk = {3.7F, 0.8F}};
    for (const MobValueInfo& value : kind.values()) {
        if (value.type == MobValueInfo::Type::Flag || value.type == MobValueInfo::Type::Number) {
            mob.values.set(value.name, 0.0);
        }
    }
    if (pose["entity"].toString() == "player") {
        mob.values.erase("hat"); // Its pose is given on a zombie's model, which has no switch for that.
    }
    const JsonValue body = test::castFacts()["entities"][*pose["entity"].toString()]["layers"][0];
    for (const JsonValue& variant : body["variant_models"].children()) {
        if (variant.toString() == pose["model"].toString()) {
            REQUIRE(test::setVariant(kind, "", variant.key(), mob.values));
        }
    }
    for (const JsonValue& entry : pose["state"].children()) {
        if (entry.key() == "aggressive") {
            mob.aggressive = *entry.toBool();
        } else if (entry.isString()) {
            mob.values.set(entry.key(), *entry.toString());
        } else {
            mob.values.set(entry.key(), entry.isNumber() ? *entry.toDouble() : double(*entry.toBool()));
        }
    }
    return mob;
}

/// A line for each way in which `actual` is neither as `moved` says nor, where that is silent, as `rest`
/// does.
std::string faultsOfPart(std::string_view name, const PartPose& actual, const JsonValue& moved,
                         const JsonValue& rest) {
    std::string faults;
    const auto compare = [&](std::string_view key, glm::vec3 seen, float fallback, double tolerance) {
        const glm::vec3 wanted = test::vectorIn(moved[key], test::vectorIn(rest[key], glm::vec3(fallback)));
        if (key == "rotation") {
            seen -= glm::round((seen - wanted) / glm::two_pi<float>()) * glm::two_pi<float>();
        }
        if (test::gap(seen, wanted) > tolerance) {
            faults += fmt::format("{} {}: ({:.4f}, {:.4f}, {:.4f}), not ({}, {}, {})\n", name, key, seen.x,
                                  seen.y, seen.z, wanted.x, wanted.y, wanted.z);
        }
    };
    compare("pivot", actual.position(), 0.0F, kPivotTolerance);
    compare("rotation", actual.rotation(), 0.0F, kAngleTolerance);
    compare("scale", actual.scale(), 1.0F, kAngleTolerance);
    return faults;
}

std::string faultsOfPose(const PosedMob& posed, const JsonValue& pose) {
    const Pose& actual = posed.model.pose();
    std::string faults;
    const auto compare = [&](std::string_view name, const JsonValue& moved, const JsonValue& rest) {
        const Result<BoneId> bone = posed.model.rig().findPart(name);
        const bool hidden = test::isListed(pose["hidden"], name);
        if (!bone) {
            faults += fmt::format("{} is missing\n", name);
        } else if (actual[*bone].visible == hidden) {
            faults += fmt::format("{} must be {}\n", name, hidden ? "hidden" : "shown");
        } else if (!hidden) {
            faults += faultsOfPart(name, actual[*bone], moved, rest);
        }
    };
    for (const JsonValue& part : test::castFacts()["models"][*pose["model"].toString()]["parts"].children()) {
        const std::string_view name = *part["name"].toString();
        compare(name, pose["parts"][name], part);
    }
    if (const JsonValue root = pose["parts"]["/"]) {
        compare("whole", root, root);
    }
    return faults;
}

} // namespace

TEST_CASE("The cast takes the game's 68 poses", "[corpus]") {
    const std::span<const JsonValue> poses = test::castFacts()["poses"].children();
    REQUIRE(poses.size() == 68);
    const Assets assets = test::vanillaAssets("1.21.11");
    for (const JsonValue& pose : poses) {
        const std::string id(*pose["entity"].toString());
        std::string subject = id;
        for (const JsonValue& entry : pose["state"].children()) {
            subject += fmt::format(" {}={}", entry.key(), entry.scalarText());
        }
        const MobKind kind = MobKind::load(assets, id).value();
        const MobState mob = stateOfPose(kind, pose);
        KindRenderer renderer(kind);
        std::string faults = faultsOfPose(renderer.pose(mob, kPosesPartialTick), pose);
        if (const Result<void> known = checkMobValues(mob.values, kind.values()); !known) {
            faults += known.error().message;
        }
        INFO(subject << '\n' << faults);
        CHECK(faults.empty());
    }
}
