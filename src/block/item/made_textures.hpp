#pragma once

#include "core/memory_budget.hpp"
#include "core/text.hpp"
#include "pack/sprite_recipe.hpp"

#include <bakestone/entity/player_skin.hpp>

#include <functional>
#include <mutex>
#include <unordered_set>

namespace bakestone {

class PackStack;

/// Textures that are made and not read: banners, trims and skins. What is asked for twice is made once, so
/// that it shares draw calls. Thread-safe.
class MadeTextures {
public:
    explicit MadeTextures(const PackStack& packs) : packs_(packs) {}

    /// `make` runs under a lock, and may give an empty image. That, or one past the budget, gives an empty
    /// texture.
    [[nodiscard]] Texture texture(const std::string& key, const std::function<Image()>& make);
    /// Likewise. One with no texture is asked for again the next time.
    [[nodiscard]] PlayerSkin skin(const std::string& key, const std::function<PlayerSkin()>& make);

    /// True the first time for each key, so that what is missing is counted once however often it is wanted.
    [[nodiscard]] bool isNewlyMissed(const std::string& key);

    /// What atlases/armor_trims.json lists, read when first asked for.
    [[nodiscard]] const SpriteRecipes& trimSprites();

private:
    struct Entry {
        PlayerSkin made;
        MemoryCharge charge;
    };

    const PackStack& packs_;
    std::mutex mutex_;
    StringMap<Entry> entries_;
    std::uint64_t bytesMade_ = 0;            ///< Since those that nothing holds were last dropped.
    std::unordered_set<std::size_t> missed_; ///< Hashes of keys.

    std::once_flag trimsListed_;
    SpriteRecipes trimSprites_;
};

} // namespace bakestone
