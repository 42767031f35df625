#include "block/item/made_textures.hpp"

#include "pack/atlas_sources.hpp"
#include "pack/pack_stack.hpp"

namespace bakestone {

Texture MadeTextures::texture(const std::string& key, const std::function<Image()>& make) {
    const auto wrapped = [&make] {
        Image image = make();
        return image.empty() ? PlayerSkin() : PlayerSkin{.texture = Texture(std::move(image))};
    };
    return skin(key, wrapped).texture;
}

PlayerSkin MadeTextures::skin(const std::string& key, const std::function<PlayerSkin()>& make) {
    constexpr std::uint64_t kBytesBetweenSweeps = std::uint64_t{32} << 20U;
    const std::scoped_lock lock(mutex_);
    if (const auto known = entries_.find(key); known != entries_.end()) {
        return known->second.made;
    }
    if (bytesMade_ >= kBytesBetweenSweeps) {
        std::erase_if(entries_,
                      [](const auto& entry) { return entry.second.made.texture.watch().use_count() == 1; });
        bytesMade_ = 0;
    }
    constexpr std::string_view kWhat = "making more banners, trims and skins";
    PlayerSkin made = packs_.budget().chargePiece(0, kWhat) ? make() : PlayerSkin();
    if (!made.texture) {
        return made;
    }
    const std::size_t bytes = made.texture.image().pixels().size_bytes() + key.size();
    Result<MemoryCharge> charge = packs_.budget().chargePiece(bytes, kWhat);
    if (!charge) {
        packs_.diagnostics().add(charge.error());
        return {};
    }
    bytesMade_ += bytes;
    entries_.emplace(key, Entry{made, std::move(*charge)});
    return made;
}

bool MadeTextures::isNewlyMissed(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    return missed_.insert(StringHash()(key)).second;
}

const SpriteRecipes& MadeTextures::trimSprites() {
    std::call_once(trimsListed_, [this] {
        trimSprites_ = listAtlasSprites(packs_, "assets/minecraft/atlases/armor_trims.json");
    });
    return trimSprites_;
}

} // namespace bakestone
