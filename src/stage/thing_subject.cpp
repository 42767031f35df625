#include "data/nbt_builder.hpp"
#include "stage/framing.hpp"
#include "stage/subjects.hpp"
#include "stage/world_subject.hpp"

namespace bakestone {
namespace {

/// One saved entity in an empty world, as a build would show it.
class ThingSubject final : public WorldSubject {
public:
    ThingSubject(std::string name, const Assets& assets, WorldContents contents, const StageOptions& options)
        : WorldSubject(std::move(name), assets, std::move(contents), options) {}

    OrbitCamera frame(const Shot& shot) override {
        return frameClosely(*this, shot, {35.0F, 12.0F, Projection::Perspective});
    }
};

} // namespace

SubjectResult openThing(std::string name, const EntityRecord& entity, const Assets& assets,
                        const StageOptions& options) {
    WorldContents contents{.entities = {entity}};
    return assetsToDraw(contents, assets).map([&](const Assets& drawn) -> std::unique_ptr<Subject> {
        return std::make_unique<ThingSubject>(std::move(name), drawn, std::move(contents), options);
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
