#pragma once

#include "core/memory_budget.hpp"
#include "core/text.hpp"

#include <bakestone/entity/player_skin.hpp>

#include <functional>
#include <mutex>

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

private:
    struct Entry {
        PlayerSkin made;
        MemoryCharge charge;
    };

    const PackStack& packs_;
    std::mutex mutex_;
    StringMap<Entry> entries_;
    std::uint64_t bytesMade_ = 0; ///< Since those that nothing holds were last dropped.
};

} // namespace bakestone
