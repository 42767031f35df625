#include "bench.hpp"
#include "crowd.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/entity/rig_definition.hpp>
#include <bakestone/entity/rig_renderer.hpp>
#include <bakestone/entity/witch.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <vector>

namespace bakestone::bench {
namespace {

constexpr int kMobCount = 10'000;
constexpr float kPartialTick = 0.4F;

/// The game's way: a walk down the tree of parts with a stack of pose and normal matrices, and every vertex
/// transformed and written out at 36 bytes. It is handed its poses by the same code as our side, and draws
/// the body alone, with no item.
class VertexByVertex {
public:
    explicit VertexByVertex(const Rig& rig) : parts_(rig.skeleton().bones().size()) {
        for (std::size_t bone = 0; bone < parts_.size(); ++bone) {
            const BoneId parent = rig.skeleton().bones()[bone].parent;
            (parent == kNoBone ? roots_ : parts_[indexOf(parent)].children).push_back(bone);
        }
        const PartMesh& mesh = rig.meshes().front();
        for (const MeshQuad& quad : mesh.mesh.quads()) {
            const std::array<Vertex, 4> corners = unpackQuad(quad.vertices);
            parts_[indexOf(mesh.bones[quad.part])].polygons.push_back(
                {corners, unpackNormal(corners[0].normal)});
        }
        vertices_.resize(4 * mesh.mesh.quads().size() * kMobCount);
    }

    void render(LivingEntityRenderer& renderer, std::span<const MobState> mobs) {
        next_ = vertices_.data();
        for (const MobState& mob : mobs) {
            const PosedMob posed = renderer.pose(mob, kPartialTick);
            const glm::mat4 root = glm::translate(glm::mat4(1.0F), glm::vec3(posed.position)) * posed.root;
            for (const std::size_t bone : roots_) {
                renderPart(posed, bone, root, glm::mat3(root));
            }
        }
    }

    [[nodiscard]] double bytesForEachMob() const {
        return static_cast<double>(vertices_.size() * sizeof(EntityVertex)) / kMobCount;
    }
    [[nodiscard]] std::size_t quads() const { return vertices_.size() / 4; }

private:
    struct EntityVertex {
        glm::vec3 position;
        Color color;
        glm::vec2 uv;
        Color overlay;
        std::uint32_t light;
        std::array<std::int8_t, 4> normal;
    };

    struct Polygon {
        std::array<Vertex, 4> corners;
        glm::vec3 normal;
    };

    struct Part {
        std::vector<Polygon> polygons;
        std::vector<std::size_t> children;
    };

    void renderPart(const PosedMob& mob, std::size_t bone, glm::mat4 pose, glm::mat3 normals) {
        const glm::mat4 local = mob.model.pose().parts()[bone].matrix();
        pose = pose * local;
        normals = normals * glm::mat3(local);
        const Shading shading = mob.shading;
        EntityVertex* out = next_;
        for (const Polygon& polygon : parts_[bone].polygons) {
            const glm::vec3 normal = normals * polygon.normal * 127.0F;
            const std::array<std::int8_t, 4> packed = {static_cast<std::int8_t>(normal.x),
                                                       static_cast<std::int8_t>(normal.y),
                                                       static_cast<std::int8_t>(normal.z), 0};
            for (const Vertex& corner : polygon.corners) {
                *out++ = {pose * glm::vec4(corner.position, 1.0F),
                          shading.tint,
                          corner.uv,
                          shading.overlay,
                          shading.light.packed(),
                          packed};
            }
        }
        next_ = out;
        for (const std::size_t child : parts_[bone].children) {
            renderPart(mob, child, pose, normals);
        }
    }

    std::vector<Part> parts_;
    std::vector<std::size_t> roots_;
    std::vector<EntityVertex> vertices_;
    EntityVertex* next_ = nullptr;
};

/// A loop of eight smooth keys on each of six channels.
Clip walkingClip(const Skeleton& skeleton) {
    ClipDefinition walk{.name = "walk", .loop = LoopMode::Loop};
    for (const char* bone : {"head", "nose", "arms", "right_leg", "left_leg", "body"}) {
        const auto phase = static_cast<float>(walk.channels.size());
        Channel channel{bone,
                        bone == std::string_view("body") ? ChannelTarget::Position : ChannelTarget::Rotation};
        for (int key = 0; key <= 8; ++key) {
            const float time = static_cast<float>(key) / 8.0F;
            const float wave = std::sin(glm::radians(360.0F) * time + phase);
            channel.keys.push_back({time, {20.0F * wave, wave, 2.0F * wave}, Interpolation::CatmullRom});
        }
        walk.channels.push_back(std::move(channel));
    }
    return {std::move(walk), skeleton};
}

/// A crowd that is posed into one list, frame after frame.
class CrowdFrames {
public:
    CrowdFrames(LivingEntityRenderer& renderer, std::span<const MobState> crowd)
        : renderer_(renderer), crowd_(crowd) {}

    void render() {
        list_.clear();
        renderer_.render(crowd_, {.poses = poses_, .list = list_, .partialTick = kPartialTick});
    }

    /// A row with the quads and the hash of a frame.
    [[nodiscard]] Row describe(std::string work) {
        render();
        Hash hash;
        std::size_t quads = 0;
        for (const Batch& batch : list_.batches()) {
            hash.add<PartMatrix>(batch.matrices);
            quads += batch.mesh.quads().size() * batch.size();
        }
        return {.work = std::move(work), .unit = "ns a mob", .quads = quads, .hash = hash.value()};
    }

    [[nodiscard]] double bytesForEachMob() const {
        std::size_t bytes = 0;
        for (const Batch& batch : list_.batches()) {
            bytes += std::span(batch.matrices).size_bytes() + std::span(batch.instances).size_bytes();
        }
        return static_cast<double>(bytes) / kMobCount;
    }

private:
    LivingEntityRenderer& renderer_;
    std::span<const MobState> crowd_;
    PoseStack poses_;
    DrawList list_;
};

void benchMobs(Bench& bench) {
    const Assets assets = bench.loadAssets();
    WitchRenderer witches(assets);
    const std::vector<MobState> crowd = walkingCrowd(assets, kMobCount);
    VertexByVertex baseline(witches.rig());

    RigRenderer puppets(assets, witches.rig());
    const Clip walk = walkingClip(witches.rig().skeleton());
    std::vector<AnimationPlayer> players(crowd.size());
    std::vector<MobState> cast = crowd;
    for (std::size_t id = 0; id < cast.size(); ++id) {
        players[id].play(walk);
        players[id].update(0.013F * static_cast<float>(id));
        cast[id].animation = &players[id];
        cast[id].mainHand = {};
    }

    CrowdFrames walking(witches, crowd);
    CrowdFrames playing(puppets, cast);
    Row walked = walking.describe("pose 10,000 walking witches");
    Row played = playing.describe("pose 10,000 mobs on keyframe clips");
    const auto playFrame = [&] {
        for (AnimationPlayer& player : players) {
            player.update(1.0F / 60.0F);
        }
        playing.render();
    };
    const std::vector<double> seconds = bestSecondsInTurns(
        {[&] { walking.render(); }, playFrame, [&] { baseline.render(witches, crowd); }}, 6.0);

    constexpr double kNanosecondsAMob = 1e9 / kMobCount;
    const auto rival = [&](double value, double target) {
        return Rival{
            .name = "every vertex on the CPU", .value = value, .quads = baseline.quads(), .target = target};
    };
    walked.ours = seconds[0] * kNanosecondsAMob;
    walked.rivals = {rival(seconds[2] * kNanosecondsAMob, 6.0)};
    played.ours = seconds[1] * kNanosecondsAMob;
    played.rivals = {rival(seconds[2] * kNanosecondsAMob, 4.0)};
    bench.add(walked);
    bench.add({.work = "upload for those witches",
               .unit = "bytes a mob",
               .ours = walking.bytesForEachMob(),
               .rivals = {rival(baseline.bytesForEachMob(), 10.0)}});
    bench.add(played);
}

const Case kMobs("mobs", "crowds posed into a DrawList, beside transforming every vertex", benchMobs);

} // namespace
} // namespace bakestone::bench
