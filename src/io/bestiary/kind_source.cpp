#include "io/bestiary/kind_source.hpp"

#include "block/assets_data.hpp"
#include "mobs/kind_reader.hpp"

#include <bakestone/entity/mobs.hpp>

namespace bakestone {
namespace {

class KindSpecies final : public Species {
public:
    explicit KindSpecies(MobKind kind) : kind_(std::move(kind)) {}

    [[nodiscard]] std::unique_ptr<LivingEntityRenderer> makeRenderer() const override {
        return makeMobRenderer(kind_);
    }
    [[nodiscard]] std::span<const MobValueInfo> values() const override { return kind_.values(); }
    [[nodiscard]] std::vector<MobVariant> variants() const override { return kind_.variants(); }
    [[nodiscard]] bool hasBaby() const override { return kind_.hasBaby(); }
    [[nodiscard]] bool hasTexture(const MobState& mob) const override { return kind_.hasTexture(mob); }
    [[nodiscard]] bool wearsPlayerSkin() const override {
        return detail::KindData::of(kind_).layers.front().playerSkin;
    }
    void read(const Nbt& entity, MobState& mob) const override { kind_.read(entity, mob); }
    [[nodiscard]] const MobKind* kind() const override { return &kind_; }

private:
    MobKind kind_;
};

} // namespace

std::vector<ResourceId> KindSource::ids() const {
    return MobKind::ids(assets_);
}

std::optional<std::size_t> KindSource::packOf(const ResourceId& id) const {
    const PackEntry* file = AssetsData::of(assets_).packs.find(id.file(kKindFolder, ".json"));
    return file != nullptr ? std::optional(file->pack) : std::nullopt;
}

Result<std::shared_ptr<const Species>> KindSource::find(const ResourceId& id, const Assets& assets) const {
    return MobKind::load(assets, id).map([](const MobKind& kind) -> std::shared_ptr<const Species> {
        return std::make_shared<KindSpecies>(kind);
    });
}

} // namespace bakestone
