#include "data/nbt_builder.hpp"
#include "stage/framing.hpp"
#include "stage/subjects.hpp"
#include "stage/world_subject.hpp"

#include <array>
#include <cmath>

namespace bakestone {
namespace {

/// The game's yaw of the way that it faces, in degrees. A flat thing shows nothing from behind.
float yawFacedBy(const NbtTag& entity) {
    constexpr std::array<float, 6> kOfSixWays = {0.0F, 0.0F, 180.0F, 0.0F, 90.0F, 270.0F};
    if (const auto way = entity["Facing"].integer(); way && *way >= 0 && *way < std::ssize(kOfSixWays)) {
        return kOfSixWays[static_cast<std::size_t>(*way)];
    }
    const double turn = 90.0 * entity["facing"].integer().value_or(0);
    return static_cast<float>(
        std::fmod(entity["facing"] ? turn : entity["Rotation"][0].number().value_or(0.0), 360.0));
}

/// One saved entity in an empty world, as a build would show it.
class ThingSubject final : public WorldSubject {
public:
    ThingSubject(std::string name, const Assets& assets, WorldContents contents, float facing,
                 const StageOptions& options)
        : WorldSubject(std::move(name), assets, std::move(contents), options), facing_(facing) {}

    OrbitCamera frame(const Shot& shot) override {
        return frameClosely(*this, shot, {35.0F - facing_, 12.0F, Projection::Perspective});
    }

private:
    float facing_;
};

} // namespace

SubjectResult openThing(std::string name, const EntityRecord& entity, const Assets& assets,
                        const StageOptions& options) {
    WorldContents contents{.entities = {entity}};
    return assetsToDraw(contents, assets).map([&](const Assets& drawn) -> std::unique_ptr<Subject> {
        return std::make_unique<ThingSubject>(std::move(name), drawn, std::move(contents),
                                              yawFacedBy(entity.data), options);
    });
}

SubjectResult openRidersAndName(const std::string& name, const EntityRecord& mob, const Assets& assets,
                                const StageOptions& options) {
    if (!mob.data["Passengers"] && !mob.data["CustomName"]) {
        return nullptr;
    }
    const Nbt yes = nbtNumber(NbtType::Byte, 1.0);
    NbtDraft data(mob.data);
    data.set("bakestone:bodiless", yes);
    if (options.posing.baby) {
        data.take("Age");
        data.set("IsBaby", yes);
    }
    return openThing(name, {.id = mob.id, .data = data.finish()}, assets, options);
}

} // namespace bakestone
