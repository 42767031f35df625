#include "io/moth_pack.hpp"

#include <bakestone/entity/rig_definition.hpp>
#include <bakestone/stage/stage.hpp>

#include <fmt/ranges.h>

#include <set>

namespace bakestone::test {
namespace {

/// The flags that a subject warns of, sorted.
std::string idleFlagsOf(const std::string& subject, const Posing& posing,
                        const std::vector<PackSource>& packs = {}) {
    Stage stage({.packs = packs, .posing = posing});
    std::set<std::string> flags;
    for (const Diagnostic& fault : stage.open(subject).value()->assets().diagnostics().list()) {
        CHECK(fault.severity == Severity::Warning);
        flags.insert(fault.message.substr(0, fault.message.find_first_of(" :")));
    }
    return fmt::format("{}", fmt::join(flags, " "));
}

Posing everyPose() {
    return {.entityId = 10,
            .headYaw = 20,
            .headPitch = 5,
            .walk = 0.6F,
            .attack = 1,
            .baby = true,
            .crouching = true,
            .aggressive = true,
            .hurt = true,
            .mainHand = "apple",
            .offHand = "apple",
            .worn = {"iron_boots"},
            .arms = ArmWidth::Slim};
}

} // namespace

TEST_CASE("A built-in mob warns of the flags that mean nothing to it, and of no others") {
    CHECK(idleFlagsOf("entity:player", everyPose()) == "--aggressive --baby --entity-id");
    CHECK(idleFlagsOf("entity:zombie", everyPose()) == "--arms --entity-id");
    CHECK(idleFlagsOf("entity:villager", everyPose()) ==
          "--arms --attack --crouch --entity-id --off-hand --wear");
    CHECK(idleFlagsOf("entity:witch", everyPose()) ==
          "--aggressive --arms --attack --baby --crouch --off-hand --wear");
    CHECK(idleFlagsOf("entity:creeper", everyPose()) ==
          "--aggressive --arms --baby --crouch --entity-id --hold --off-hand --wear");
    CHECK(
        idleFlagsOf("entity:pig", {.worn = {"pumpkin"}, .geometry = "a", .queries = {{"is_saddled", "1"}}}) ==
        "--geometry --query");
}

TEST_CASE("A rig warns of flags by its bones and by what its clip reads") {
    TempDir folder;
    const std::string rig =
        (folder.writeFolder(
             "in",
             {{"a.geo.json", R"({"geometry.a": {"bones": [{"name": "b", "cubes": [{"size": [1, 1, 1]}]}]}})"},
              {"a.png", flatPicture(kWhite)},
              {"b.bbmodel", R"({"meta": {"format_version": "5.0"}})"},
              {"b.png", flatPicture(kWhite)},
              {"a.animation.json", R"({"animations": {"go": {"bones": {"b": {"position":
            ["q.lift", "q.is_baby + q.is_sneaking", "q.ground_speed + v.attack_time"]}}}}})"}}) /
         "a.geo.json")
            .string();
    Posing posing = everyPose();
    posing.queries = {{"lift", "16"}};
    CHECK(idleFlagsOf(rig, posing) == "--aggressive --arms --attack --baby --crouch --entity-id --head-pitch "
                                      "--head-yaw --hold --off-hand --query --walk --wear");
    posing.animation = "go";
    CHECK(idleFlagsOf(rig, posing) ==
          "--aggressive --arms --entity-id --head-pitch --head-yaw --hold --off-hand --wear");
    CHECK(Stage({.posing = posing}).open(rig).value()->posedMob(0)->model.part("b").x == 16);
    CHECK(idleFlagsOf((folder.path() / "in/b.bbmodel").string(), {.geometry = "a"}) == "--geometry");
}

TEST_CASE("A Bedrock mob warns of flags by what its files read") {
    const std::vector packs{
        PackSource::fromMemory("pack", mothPack(R"("scripts": {"scale": "1 + q.is_angry"})"))};
    Posing posing = everyPose();
    posing.geometry = "grub";
    posing.animationFiles = {"a.json"};
    posing.queries = {{"is_angy", "1"}};
    CHECK(
        idleFlagsOf("entity:test:moth", posing, packs) ==
        "--animations --arms --attack --baby --crouch --entity-id --geometry --head-pitch --head-yaw --hold "
        "--off-hand --query --walk --wear");
}

TEST_CASE("The arms that are asked for beat what the skin suggests") {
    TempDir folder;
    const auto armWidth = [&](Posing posing) {
        const auto player = Stage({.posing = std::move(posing)}).open("entity:player").value();
        const Rig& rig = player->posedMob(0)->model.rig();
        return std::ranges::find(rig.definition().cubes, rig.findPart("left_arm").value(), &BoneCube::bone)
            ->cube.size.x;
    };
    const auto painted = folder.write("painted.png", pictureFile(Image(64, 64, kMothRed)));
    const auto clear = folder.write("clear.png", pictureFile(Image(64, 64)));
    CHECK(armWidth({.texture = painted}) == 4);
    CHECK(armWidth({.texture = painted, .arms = ArmWidth::Slim}) == 3);
    CHECK(armWidth({.texture = clear}) == 3);
    CHECK(armWidth({.texture = clear, .arms = ArmWidth::Wide}) == 4);
    CHECK(armWidth({.arms = ArmWidth::Slim}) == 3);
}

} // namespace bakestone::test
