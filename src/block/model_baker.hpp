#pragma once

#include "block/missing_textures.hpp"
#include "block/unbaked_model.hpp"
#include "core/memory_budget.hpp"
#include "core/text.hpp"

#include <bakestone/block/baked_model.hpp>

#include <mutex>
#include <unordered_map>

namespace bakestone {

class PackStack;

struct ResolvedTexture {
    SpriteId sprite = SpriteId::Missing;
    bool forceTranslucent = false;
};

/// What a model of `bakestone:parts` was baked from. Its quads are the sides that these elements show, in
/// order.
struct BakedBoxParts {
    std::shared_ptr<const std::vector<ModelElement>> elements;
    ModelRotation rotation;
};

/// Bakes models, each combination of model, turn and textures once. Thread-safe.
class ModelBaker {
public:
    ModelBaker(const PackStack& packs, const Atlas& atlas);

    /// `Kind::Broken` gives the placeholder, and a model with no elements no quads. `textures` lies over the
    /// model's own variables.
    [[nodiscard]] BakedModelPtr bake(const UnbakedModel& model, const ModelRotation& rotation = {},
                                     const TextureSlots& textures = {});

    /// Follows a variable (no "#") to its sprite. What cannot be followed is reported, at `usedAt` if the
    /// variable itself is not defined, and gives the missing sprite.
    [[nodiscard]] ResolvedTexture resolve(const UnbakedModel& model, std::string_view variable,
                                          const JsonValue& usedAt = {},
                                          Severity severity = Severity::Error) const;

    /// Nothing unless `bake` made that model of box parts.
    [[nodiscard]] std::optional<BakedBoxParts> boxPartsOf(const BakedModel& model);

    /// Counts quads that last as long as the baker against the budget. A refusal is reported.
    [[nodiscard]] bool affords(std::size_t bytes);

    /// A cube of the missing sprite.
    [[nodiscard]] const BakedModelPtr& placeholder() const { return placeholder_; }

private:
    [[nodiscard]] BakedModel bakeElements(const UnbakedModel& model, const ModelRotation& rotation) const;
    [[nodiscard]] BakedModel bakeLayers(const UnbakedModel& model, const ModelRotation& rotation) const;
    [[nodiscard]] SpriteId spriteOf(const TextureSlot& slot, Severity severity) const;

    const PackStack& packs_;
    const Atlas& atlas_;
    BakedModelPtr placeholder_;
    MissingTextures missing_{packs_};
    std::mutex mutex_;
    StringMap<BakedModelPtr> baked_;
    std::unordered_map<const BakedModel*, BakedBoxParts> boxParts_;
    MemoryCharge charge_;
};

} // namespace bakestone
