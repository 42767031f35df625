#include "scene/blocks/block_painters.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bakestone {

std::unique_ptr<BlockPainter> makeBlockPainter(std::string_view name, const JsonValue& rule,
                                               Workshop& workshop) {
    struct Maker {
        std::string_view name;
        BlockPainterPtr (*make)(const JsonValue&, Workshop&);
    };
    static constexpr auto kMakers = std::to_array<Maker>({{"sign", makeSignPainter},
                                                          {"banner", makeBannerPainter},
                                                          {"head", makeHeadPainter},
                                                          {"pot", makePotPainter},
                                                          {"lectern", makeLecternPainter},
                                                          {"floating_book", makeFloatingBookPainter},
                                                          {"campfire", makeCampfirePainter},
                                                          {"shelf", makeShelfPainter},
                                                          {"vault", makeVaultPainter},
                                                          {"spawner", makeSpawnerPainter},
                                                          {"beacon", makeBeaconPainter},
                                                          {"moving_piston", makePistonPainter}});
    for (const Maker& maker : kMakers) {
        if (maker.name == name) {
            return maker.make(rule, workshop);
        }
    }
    return nullptr;
}

float radiansFacedBy(const BlockState& block) {
    if (const auto sixteenths = parseNumber<int>(block.get("rotation").value_or(""))) {
        return glm::radians(-22.5F * static_cast<float>(*sixteenths % 16));
    }
    const glm::vec3 ahead =
        offsetOf(parseDirection(block.get("facing").value_or("")).value_or(Direction::South));
    return std::atan2(ahead.x, ahead.z);
}

glm::mat4 poseOfCell(const RenderContext& context, const BlockPos& cell) {
    const auto scope = context.poses.scoped();
    translateTo(context, cell);
    return context.poses.pose();
}

WorldBox boxOfCell(const BlockPos& cell) {
    return {glm::dvec3(cell), glm::dvec3(cell) + 1.0};
}

FaultHandler faultsTo(Canvas& canvas) {
    return [&canvas](const Diagnostic& fault) { canvas.fault(fault.message); };
}

double numberIn(const NbtTag& compound, std::string_view key, Canvas& canvas) {
    const NbtTag tag = compound[key];
    if (tag && !tag.number()) {
        canvas.fault(std::string(key) + " should be a number");
    }
    return tag.number().value_or(0.0);
}

Texture textureOfRule(const JsonValue& rule, const Assets& assets) {
    const JsonValue names = rule["texture"];
    std::vector<ResourceId> paths;
    for (const JsonValue& name : names.oneOrMany()) {
        if (const auto path = name.toString()) {
            paths.emplace_back(*path);
        }
    }
    if (paths.empty()) {
        names.error(R"(this painter needs a "texture")");
        return Texture(Image::placeholder());
    }
    return assets.texture(paths);
}

float radiansSpun(double ticks, double degreesPerTick) {
    return glm::radians(static_cast<float>(std::fmod(ticks * degreesPerTick, 360.0)));
}

} // namespace bakestone
