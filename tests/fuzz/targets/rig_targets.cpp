#include "core/text.hpp"
#include "fuzz/targets/targets.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/anim/molang.hpp>
#include <bakestone/io/region_atlas.hpp>
#include <bakestone/io/rig_reader.hpp>

#include <array>
#include <cmath>
#include <vector>

namespace bakestone::fuzz {
namespace {

constexpr std::string_view kTwoBones = R"({"geometry.base": {"bones": [
    {"name": "body", "cubes": [{"size": [2, 2, 2]}], "locators": {"tip": [1, 2, 3]}},
    {"name": "arm", "parent": "body", "pivot": [1, 2, 0], "cubes": [{"size": [1, 4, 1]}]}]}})";

void expectFinitePose(const Rig& rig, const Pose& pose) {
    std::vector<PartMatrix> matrices(pose.parts().size());
    pose.compose(glm::mat4(1.0F), matrices);
    for (const PartMesh& part : rig.meshes()) {
        for (const MeshQuad& quad : part.mesh.quads()) {
            std::array<Vertex, 4> corners = unpackQuad(quad.vertices);
            for (Vertex& corner : corners) {
                corner.position = matrices[indexOf(part.bones[quad.part])].transformPoint(corner.position);
            }
            expectFinite(packQuad(corners));
        }
    }
}

bool readAndPlay(std::string_view model, std::string_view animations) {
    const std::string picture = smallPicture();
    const std::array<RigFile, 4> companions = {{{"a.png", asBytes(picture)},
                                                {"a.atlas", asBytes("a.png\nopen\nbounds: 0, 0, 2, 1\n")},
                                                {"base.geo.json", asBytes(kTwoBones)},
                                                {"a.animation.json", asBytes(animations)}}};
    Diagnostics diagnostics;
    const auto rig = readRig({"a.json", asBytes(model)}, companions, diagnostics, {.limits = kLimits});
    if (!rig) {
        return false;
    }
    Pose pose(rig->skeleton());
    expectFinitePose(*rig, pose);
    for (const Clip& clip : rig->clips().all()) {
        AnimationPlayer player(rig->clips());
        player.play(clip);
        for (const float seconds : {0.0F, 0.7F, 0.7F, 1000.0F}) {
            player.update(seconds);
            player.apply(pose);
            expectFinitePose(*rig, pose);
        }
        pose.reset();
        clip.apply(pose, 2.25F);
        expectFinitePose(*rig, pose);
    }
    return animations.empty() || !rig->clips().all().empty();
}

} // namespace

bool runRig(std::string_view input) {
    return readAndPlay(input, "");
}

bool runAnimation(std::string_view input) {
    return readAndPlay(kTwoBones, input);
}

bool runMolang(std::string_view input) {
    const MolangNames names;
    const MolangArray array{"Array.a", {1, 2.5F, names.string("text")}};
    const auto expression = Molang::compile(input, names, kLimits, {&array, 1});
    MolangState state(names);
    for (const float time : {0.0F, -3e38F, 1.5F}) {
        state.set(MolangName::AnimTime, time);
        expect(!expression || std::isfinite(expression->evaluate(state, time).number()), "a value is finite");
    }
    return expression.has_value();
}

bool runAtlas(std::string_view input) {
    const auto readPage = [](std::string_view name) {
        return Image::decode(asBytes(name.ends_with(".png") ? smallPicture() : ""), name);
    };
    Diagnostics diagnostics;
    const auto atlas = RegionAtlas::read(asBytes(input), "a.atlas", readPage, diagnostics);
    if (!atlas) {
        return false;
    }
    for (const auto& [key, region] : atlas->regions()) {
        std::array<Vertex, 4> corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            corners[i] = {.position = {region.shape[i] * region.size, 0.0F}, .uv = region.uv[i]};
        }
        expectFinite(packQuad(corners));
        expect(atlas->find(key.first, key.second).has_value(), "a region is found by its name");
    }
    return true;
}

} // namespace bakestone::fuzz
