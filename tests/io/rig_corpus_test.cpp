#include "io/rig/bedrock_animation.hpp"
#include "io/rig/bedrock_geometry.hpp"
#include "io/rig_files.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/block/assets.hpp>
#include <bakestone/entity/mobs.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

const Files& bedrockFiles() {
    static const Files files = readZip(corpus("entities/bedrock-vanilla.zip"));
    return files;
}

/// Whether no bone is lost to a NaN or an infinity.
bool isFinitePose(const Pose& pose) {
    return std::ranges::all_of(pose.parts(), [](const PartPose& part) {
        const glm::vec3 sum = part.position() + part.rotation() + part.scale();
        return std::isfinite(sum.x + sum.y + sum.z);
    });
}

/// Plays a clip for some seconds, with every name that it reads set to each of a few values.
bool playsFinitely(const Clip& clip, const Skeleton& skeleton, const MolangNames& names) {
    AnimationPlayer player(ClipSet({clip}, names));
    Pose pose(skeleton);
    bool finite = true;
    for (const float value : {0.0F, 0.37F, 1.0F, -2.5F}) {
        for (std::uint32_t name = 0; name < names.size(); ++name) {
            player.molang().set(MolangName{name}, value);
        }
        player.play(clip);
        player.update(0.31F);
        player.apply(pose);
        clip.apply(pose, value, player.molang());
        finite &= isFinitePose(pose);
    }
    return finite;
}

std::string errorsIn(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.list()) {
        text += diagnostic.severity == Severity::Error ? diagnostic.toString() + '\n' : "";
    }
    return text;
}

} // namespace

TEST_CASE("Every vanilla Bedrock geometry and animation loads to finite poses", "[corpus]") {
    const Limits limits;
    Diagnostics diagnostics;
    const RigContext context{limits, diagnostics};
    GeometryLibrary library;
    for (const auto& [name, contents] : bedrockFiles()) {
        if (contains(name, "/models/") && name.ends_with(".json")) {
            library.add(context.parse(asBytes(contents), name).value());
        }
    }
    CHECK(library.entries().size() == 245);
    for (const GeometryLibrary::Entry& entry : library.entries()) {
        INFO(entry.name);
        CHECK(isFinitePose(Pose(Rig(library.build(entry, context).value()).skeleton())));
    }

    int animations = 0;
    for (const auto& [name, contents] : bedrockFiles()) {
        if (!contains(name, "/animations/") || !name.ends_with(".json")) {
            continue;
        }
        const JsonDocument document = context.parse(asBytes(contents), name).value();
        for (const JsonValue& animation : document.root()["animations"].children()) {
            INFO(animation.key());
            // On a skeleton of just the bones that it names, so that every channel is played.
            std::vector<Bone> bones;
            for (const JsonValue& bone : animation["bones"].children()) {
                bones.push_back({std::string(bone.key())});
            }
            const Skeleton skeleton(bones);
            CHECK(playsFinitely(Clip(readBedrockAnimation(animation, context), skeleton, context.names),
                                skeleton, context.names));
            ++animations;
        }
    }
    CHECK(animations == 539);
    CHECK(errorsIn(diagnostics) == "");
}

TEST_CASE("The Bedrock creeper and witch land on the built-in ones", "[corpus]") {
    TempDir folder;
    const auto models = folder.writeFolder("pack", bedrockFiles()) / "resource_pack/models/entity";
    const Assets assets = Assets::load().value();
    Diagnostics diagnostics;
    const auto atRest = [](const Rig& rig, BoneId only = kNoBone) {
        return cornersOfRig(rig, Pose(rig.skeleton()), only);
    };

    const Rig creeper =
        loadRig(models / "creeper.geo.json", diagnostics, {.geometry = "creeper.v1.8"}).value();
    const Rig ourCreeper = CreeperRenderer(assets).rig();
    CHECK(atRest(creeper).size() == 6 * 24);
    CHECK(unmatchedCorners(atRest(creeper), atRest(ourCreeper)) == 0);
    CHECK(unmatchedCorners(atRest(ourCreeper), atRest(creeper)) == 0);

    const Rig witch = loadRig(models / "witch.geo.json", diagnostics).value();
    const Rig ourWitch = WitchRenderer(assets).rig();
    for (const char* part : {"head", "nose", "body", "right_leg", "left_leg"}) {
        INFO(part);
        std::vector<Vertex> ours = atRest(ourWitch, *ourWitch.findPart(part));
        std::vector<Vertex> theirs = atRest(witch);
        REQUIRE(ours.size() == 24);
        // Only the Java leg is mirrored, so its picture differs.
        for (auto* corners : {&ours, &theirs}) {
            for (Vertex& corner : *corners) {
                corner.uv *= part == std::string_view("left_leg") ? 0.0F : 1.0F;
            }
        }
        CHECK(unmatchedCorners(ours, theirs) == 0);
    }
    for (const char* hat : {"hat", "hat2", "hat3", "hat4"}) {
        CHECK(gap(witch.skeleton()[*witch.findPart(hat)].rest.rotation(),
                  ourWitch.skeleton()[*ourWitch.findPart(hat)].rest.rotation()) < 1e-6);
    }
    CHECK(witch.clips().find("look_at_target"));
    CHECK(report(diagnostics) == "");
}

TEST_CASE("Every Blockbench sample loads with its texture and animations", "[corpus]") {
    TempDir folder;
    const Files files = readZip(corpus("entities/blockbench-samples.zip"));
    const auto samples = folder.writeFolder("samples", files);
    int models = 0;
    for (const auto& [name, contents] : files) {
        if (!name.ends_with(".bbmodel") && !name.ends_with(".geo.json")) {
            continue;
        }
        INFO(name);
        Diagnostics diagnostics;
        const Rig rig = loadRig(samples / name, diagnostics).value();
        CHECK(errorsIn(diagnostics) == "");
        CHECK(rig.definition().surfaces[0].material.texture);
        CHECK(rig.clips().all().empty() == contains(name, "/cube_"));
        for (const Clip& clip : rig.clips().all()) {
            CHECK(playsFinitely(clip, rig.skeleton(), rig.clips().names()));
        }
        ++models;
    }
    CHECK(models == 21);
}

} // namespace bakestone::test
