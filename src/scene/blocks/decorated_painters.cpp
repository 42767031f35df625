// Blocks whose records give their stand-ins other pictures.

#include "block/dyes.hpp"
#include "block/item/decorations.hpp"
#include "block/stand_in/posable_block.hpp"
#include "scene/blocks/block_painters.hpp"

#include <bakestone/entity/player_skin.hpp>

#include <fmt/format.h>

namespace bakestone {
namespace {

NbtTag underEitherName(const NbtTag& data, std::string_view name, std::string_view oldName) {
    const NbtTag tag = data[name];
    return tag ? tag : data[oldName];
}

/// A pack may give the block a model of its own, which has no place for the picture.
bool dress(PosableBlock& model, std::string_view variable, const Texture& picture, const PlacedBlock& block,
           Canvas& canvas) {
    if (model.wear(variable, picture)) {
        return true;
    }
    canvas.fault(fmt::format("its model has no box part with the texture #{} to show its picture", variable));
    canvas.undrawn(block.block.block);
    return false;
}

void keepForAnimation(PosableBlock model, Canvas& canvas) {
    if (model.moves()) {
        canvas.animateAs(
            [model = std::move(model)](float amount, DrawList& list, const glm::mat4& pose, Light light) {
                model.render(amount, list, pose, light);
            });
    }
}

class BannerPainter final : public BlockPainter {
public:
    BannerPainter(const JsonValue& rule, Workshop& workshop)
        : workshop_(workshop), color_(rule["color"].toString()) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        if (workshop_.isRehearsal()) {
            return;
        }
        const std::vector<BannerLayer> layers =
            readBannerLayers(underEitherName(block.data, "patterns", "Patterns"), faultsTo(canvas));
        if (layers.empty()) {
            return;
        }
        const std::optional<DyeColor> base = dyeNamed(color_.value_or(block.captured));
        if (!base) {
            canvas.fault(R"(its rule in scenery.json gives no dye as its "color", so it is white)");
        }
        const Assets& assets = workshop_.assets();
        PosableBlock model(assets, block.state, block.position);
        if (dress(model, "cloth", bannerTexture(assets, base.value_or(DyeColor::White), layers), block,
                  canvas)) {
            model.renderWorn(canvas.context().list, poseOfCell(canvas.context(), block.position),
                             block.light);
            keepForAnimation(std::move(model), canvas);
        }
    }

private:
    Workshop& workshop_;
    std::optional<std::string_view> color_;
};

class HeadPainter final : public BlockPainter {
public:
    explicit HeadPainter(Workshop& workshop) : workshop_(workshop) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        if (workshop_.isRehearsal()) {
            return;
        }
        const std::optional<PlayerProfile> profile =
            readProfile(underEitherName(block.data, "profile", "SkullOwner"), faultsTo(canvas));
        if (!profile) {
            return;
        }
        const Assets& assets = workshop_.assets();
        PosableBlock model(assets, block.state, block.position);
        if (dress(model, "all", PlayerSkin::of(assets, *profile).texture, block, canvas)) {
            canvas.hideModel(); // Its own hat would show through the holes in this one.
            model.render(0.0F, canvas.context().list, poseOfCell(canvas.context(), block.position),
                         block.light);
            keepForAnimation(std::move(model), canvas);
        }
    }

private:
    Workshop& workshop_;
};

class PotPainter final : public BlockPainter {
public:
    explicit PotPainter(Workshop& workshop) : workshop_(workshop) {}

    void paint(const PlacedBlock& block, Canvas& canvas) override {
        static constexpr auto kSides = std::to_array<std::string_view>({"back", "left", "right", "front"});
        if (workshop_.isRehearsal() || !block.data["sherds"]) {
            return;
        }
        const Assets& assets = workshop_.assets();
        const std::array<ResourceId, 4> sherds = readSherds(block.data["sherds"], faultsTo(canvas));
        const Texture plain = sherdTexture(assets, {});
        PosableBlock model(assets, block.state, block.position);
        for (std::size_t i = 0; i < sherds.size(); ++i) {
            const Texture side = sherdTexture(assets, sherds[i]);
            if (side != plain && !dress(model, kSides[i], side, block, canvas)) {
                return;
            }
        }
        model.renderWorn(canvas.context().list, poseOfCell(canvas.context(), block.position), block.light);
        keepForAnimation(std::move(model), canvas);
    }

private:
    Workshop& workshop_;
};

} // namespace

BlockPainterPtr makeBannerPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<BannerPainter>(rule, workshop);
}

BlockPainterPtr makeHeadPainter(const JsonValue& /*rule*/, Workshop& workshop) {
    return std::make_unique<HeadPainter>(workshop);
}

BlockPainterPtr makePotPainter(const JsonValue& /*rule*/, Workshop& workshop) {
    return std::make_unique<PotPainter>(workshop);
}

} // namespace bakestone
