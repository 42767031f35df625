#include "block/partial_assets.hpp"
#include "core/text.hpp"
#include "stage/dressed_mob.hpp"
#include "stage/framing.hpp"
#include "stage/given_skin.hpp"
#include "stage/idle_flags.hpp"
#include "stage/json_output.hpp"
#include "stage/subjects.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/entity/rig_definition.hpp>
#include <bakestone/io/glb_writer.hpp>
#include <bakestone/io/rig_reader.hpp>
#include <bakestone/terrain/records.hpp>

#include <fmt/format.h>

namespace bakestone {
namespace {

JsonOutput matrixAsJson(const glm::mat4& matrix) {
    return jsonNumbers({&matrix[0][0], 16});
}

std::string reportAsJson(std::string_view subject, const MobReport& report) {
    JsonOutput::object_t parts;
    for (const MobReport::Part& part : report.parts) {
        parts[part.name] = matrixAsJson(part.matrix);
    }
    JsonOutput::array_t regions;
    for (const MobReport::ShownRegion& region : report.regions) {
        std::vector<float> xy;
        for (const glm::vec2& corner : region.corners) {
            xy.insert(xy.end(), {corner.x, corner.y});
        }
        regions.push_back({{"slot", region.slot}, {"xy", jsonNumbers(xy)}});
    }
    return jsonLine({{"subject", subject},
                     {"parts", std::move(parts)},
                     {"held", report.held ? matrixAsJson(*report.held) : JsonOutput()},
                     {"regions", std::move(regions)}});
}

/// A mob or a rig from a file, standing at the origin and facing south.
class MobSubject final : public Subject {
public:
    MobSubject(std::string name, const Assets& assets, std::shared_ptr<const Species> species,
               std::unique_ptr<LivingEntityRenderer> renderer, MobActor actor,
               std::unique_ptr<Subject> riders)
        : Subject(std::move(name), assets), species_(std::move(species)), renderer_(std::move(renderer)),
          actor_(std::move(actor)), riders_(std::move(riders)) {}

    void render(DrawList& list, double seconds) override {
        renderBody(list, seconds);
        if (riders_) {
            riders_->render(list, seconds);
        }
    }

    void renderFor(const Camera& camera, DrawList& list, double seconds) override {
        renderBody(list, seconds);
        if (riders_) {
            riders_->renderFor(camera, list, seconds);
        }
    }

    OrbitCamera frame(const Shot& shot) override {
        return frameClosely(*this, shot,
                            renderer_->rig().definition().flat
                                ? DefaultView{0.0F, 0.0F, Projection::Isometric}
                                : DefaultView{35.0F, 12.0F, Projection::Perspective});
    }

    const PosedMob* posedMob(double seconds) override {
        const auto [mob, partialTick] = actor_.at(seconds);
        return &posed_.emplace(renderer_->pose(mob, partialTick));
    }

    [[nodiscard]] const Species* species() const override { return species_.get(); }

    [[nodiscard]] std::vector<std::string> queryNames() const override {
        return {actor_.queryNames().begin(), actor_.queryNames().end()};
    }

    Result<std::string> dump(double seconds) override {
        const auto [mob, partialTick] = actor_.at(seconds);
        return reportAsJson(name(), renderer_->report(mob, partialTick));
    }

    Result<std::vector<std::byte>> toGlb(double seconds) override {
        DrawList list;
        renderBody(list, seconds);
        GlbWriter glb;
        glb.addMob(list, *posedMob(seconds));
        if (riders_) {
            list.clear();
            riders_->render(list, seconds);
            glb.add(list);
        }
        return glb.encode();
    }

private:
    void renderBody(DrawList& list, double seconds) {
        const auto [mob, partialTick] = actor_.at(seconds);
        renderer_->render(mob, {.poses = poses_, .list = list, .partialTick = partialTick});
    }

    std::shared_ptr<const Species> species_;
    std::unique_ptr<LivingEntityRenderer> renderer_;
    MobActor actor_;
    std::unique_ptr<Subject> riders_; ///< With its name tag. Null if it has neither.
    PoseStack poses_;
    std::optional<PosedMob> posed_;
};

Result<Clip> chosenClip(const std::string& subject, const ClipSet& clips, const std::string& name) {
    Clip clip = name.empty() ? Clip() : clips.find(name);
    if (clip || name.empty()) {
        return clip;
    }
    std::string names;
    std::vector<std::string> endings;
    for (const Clip& other : clips.all()) {
        endings.insert(endings.end(), {other.name().substr(other.name().rfind('.') + 1), other.name()});
        names += (names.empty() ? "" : ", ") + other.name();
    }
    return fail(subject, fmt::format("there is no animation \"{}\"; it has {}{}", name,
                                     names.empty() ? "none" : names, didYouMean(name, endings)));
}

/// The one that `posing` names, of the rig's own and those of its animation files.
Result<Clip> clipOf(const std::string& subject, const Posing& posing, const Species& species, const Rig& rig,
                    const Assets& assets) {
    const bool takesMore = !posing.animationFiles.empty() && species.bedrockEntity() == nullptr;
    return (takesMore ? loadClips(posing.animationFiles, rig, assets.diagnostics(), assets.limits())
                      : Result<ClipSet>(rig.clips()))
        .and_then([&](const ClipSet& clips) { return chosenClip(subject, clips, posing.animation); });
}

MobState savedMob(const Nbt& saved, const Species& species) {
    MobState mob;
    if (saved) {
        species.read(saved, mob);
        mob.position = {};
    }
    return mob;
}

/// For `withSpritesFor`. Only drawing it tells which blocks its layers carry.
void drawOnce(const Species& species, const Nbt& saved, const Posing& posing, const Assets& assets) {
    const Result<MobState> mob = dressedMob(savedMob(saved, species), posing, species, assets);
    // A Bedrock mob's renderer asks for all of its blocks as it is made.
    const std::unique_ptr<LivingEntityRenderer> renderer = species.makeRenderer();
    if (mob && species.kind() != nullptr) {
        PoseStack poses;
        DrawList list;
        renderer->render(*mob, {.poses = poses, .list = list});
    }
}

SubjectResult castMob(std::string name, const std::shared_ptr<const Species>& species, const Nbt& saved,
                      std::unique_ptr<Subject> riders, const Assets& assets, const StageOptions& options) {
    std::unique_ptr<LivingEntityRenderer> renderer = species->makeRenderer();
    const Result<Clip> clip = clipOf(name, options.posing, *species, renderer->rig(), assets);
    const Result<PlayerSkin> skin = givenSkin(options.posing, *species, assets);
    if (!clip || !skin) {
        return fail(clip ? skin.error() : clip.error());
    }
    MobState start = savedMob(saved, *species);
    if (options.posing.texture || !start.skin.texture) {
        start.skin = *skin;
    } else { // The skin of its profile stays.
        start.skin.arms = options.posing.arms.value_or(start.skin.arms);
        start.skin.cape = skin->cape;
    }

    const Casting cast = [&](const Posing& posing) {
        return dressedMob(start, posing, *species, assets).and_then([&](MobState mob) {
            const auto actorOf = [&] { return MobActor(mob, posing, *species, renderer->rig(), *clip); };
            // Controllers may pick a geometry with other bones, and it is dressed for that.
            const Rig shown = species->bedrockEntity() != nullptr
                                  ? renderer->pose(actorOf().at(0.0).mob).model.rig()
                                  : renderer->rig();
            return givenOutfit(posing, shown).map([&](Outfit outfit) {
                mob.outfit = std::move(outfit);
                return actorOf();
            });
        });
    };
    Result<MobActor> actor = cast(options.posing);
    if (!actor) {
        return fail(actor.error());
    }
    if (options.warnOfIdlePosing) {
        // Gear from its NBT would hide that a flag gives it some.
        start.mainHand = start.offHand = start.headItem = {};
        start.armor = {};
        warnOfIdleFlags({name, options.posing, *species, cast, *renderer, assets.diagnostics()}, *actor);
    }
    return std::make_unique<MobSubject>(std::move(name), assets, species, std::move(renderer),
                                        std::move(*actor), std::move(riders));
}

} // namespace

SubjectResult openMob(std::string name, const SpeciesFinder& find, const EntityRecord& saved,
                      const Assets& assets, const StageOptions& options) {
    std::shared_ptr<const Species> tried; // While it is held, its source need not read it again.
    const Result<Assets> drawable = withSpritesFor(assets, [&](const Assets& trial) {
        tried = find(trial).value_or(nullptr);
        if (tried) {
            drawOnce(*tried, saved.data, options.posing, trial);
        }
    });
    return drawable.and_then(find).and_then([&](const std::shared_ptr<const Species>& species) {
        return openRidersAndName(name, saved, assets, options).and_then([&](std::unique_ptr<Subject> riders) {
            return castMob(std::move(name), species, saved.data, std::move(riders), *drawable, options);
        });
    });
}

} // namespace bakestone
