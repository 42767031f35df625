#include "pack/sprite_survey.hpp"

#include "pack/pack_stack.hpp"
#include "pack/pixel_rows.hpp"

#include <bakestone/core/executor.hpp>

#include <algorithm>
#include <atomic>
#include <optional>

namespace bakestone {
namespace {

struct SurveyedSprite {
    const SpriteRecipes::value_type* source = nullptr;
    std::uint64_t bytes = 0;                  ///< That decoding it takes.
    std::optional<Result<SpriteFacts>> facts; ///< Nothing until it has been decoded.
};

SpriteFacts factsOf(const SpriteImage& image) {
    SpriteFacts facts{.size = image.frames.front().size(), .frames = image.frames.size()};
    for (const Image& frame : image.frames) {
        facts.layer = std::max(facts.layer, layerOfPixels(frame, {0, 0, facts.size.x, facts.size.y}));
    }
    return facts;
}

} // namespace

Result<std::map<ResourceId, SpriteFacts>> surveySprites(const PackStack& packs, const SpriteRecipes& recipes,
                                                        Executor& executor) {
    std::vector<SurveyedSprite> sprites;
    sprites.reserve(recipes.size());
    for (const auto& recipe : recipes) {
        sprites.push_back({.source = &recipe});
    }
    // All are measured before much is decoded, so that too many are refused quickly.
    const std::uint64_t most = packs.limits().spritePixels;
    std::atomic<std::uint64_t> pixels = 0;
    parallelFor(executor, sprites.size(), [&](std::size_t i) {
        if (pixels > most) {
            return;
        }
        if (const Result<SpritePlan> plan = sprites[i].source->second.plan(); !plan) {
            sprites[i].facts.emplace(fail(plan.error()));
        } else if (const std::uint64_t soFar = pixels += plan->countedPixels();
                   soFar <= std::min(most, kPixelsDecodedEarly)) {
            sprites[i].facts = plan->decode().map(factsOf);
        } else {
            sprites[i].bytes = plan->bytesToDecode();
        }
    });
    if (pixels > most) {
        return tooManySpritePixels(pixels, packs.limits());
    }
    const auto largest = std::ranges::max_element(sprites, {}, &SurveyedSprite::bytes);
    const Result<MemoryCharge> passing =
        packs.budget().charge(largest != sprites.end() ? largest->bytes : 0, "decoding the largest sprite");
    if (!passing) {
        return fail(passing.error());
    }
    decodeInTurn(
        executor, sprites.size(), [&](std::size_t i) { return sprites[i].bytes; },
        [&](std::size_t i) {
            if (!sprites[i].facts) {
                sprites[i].facts = sprites[i].source->second.make().map(factsOf);
            }
        });

    std::map<ResourceId, SpriteFacts> found;
    for (const SurveyedSprite& sprite : sprites) {
        if (sprite.facts && *sprite.facts) {
            found.emplace_hint(found.end(), sprite.source->first, **sprite.facts);
        } else if (sprite.facts) {
            packs.diagnostics().add(sprite.facts->error());
        }
    }
    return found;
}

} // namespace bakestone
