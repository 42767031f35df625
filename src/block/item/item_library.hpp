#pragma once

#include "block/item/item_catalog.hpp"
#include "block/item/item_data.hpp"
#include "core/text.hpp"

#include <bakestone/block/assets.hpp>

#include <functional>
#include <mutex>
#include <unordered_map>

namespace bakestone {

/// The items of one `Assets`, whose meshes are made when first asked for and then shared. Thread-safe.
class ItemLibrary {
public:
    explicit ItemLibrary(ItemCatalog& catalog) : catalog_(catalog) {}

    [[nodiscard]] ItemCatalog& catalog() { return catalog_; }

    /// `assets` must be those that hold this library.
    [[nodiscard]] Item item(const Assets& assets, const ResourceId& id, const ItemState& state);
    [[nodiscard]] Item blockItem(const Assets& assets, StateId block);
    /// `block` is the one that the quads are of, if any.
    [[nodiscard]] static Item modelItem(const Assets& assets, std::span<const BakedQuad> quads,
                                        std::span<const Tint> tints, StateId block = StateId::Air);
    /// `item` of other assets, looked up again.
    [[nodiscard]] Item again(const Assets& assets, const Item& item);

private:
    /// What one node draws, wherever it is shown.
    struct Look {
        const UnbakedModel* base = nullptr; ///< Gives the display transforms and the inventory light.
        std::vector<std::shared_ptr<const ItemMesh>> meshes;
    };

    [[nodiscard]] Look lookOf(const Assets& assets, const ItemNode& node, const ItemState& state);
    [[nodiscard]] static BakedModelPtr bake(const Assets& assets, const UnbakedModel& model);
    [[nodiscard]] std::shared_ptr<const ItemMesh> meshOf(const Assets& assets, const BakedModelPtr& model,
                                                         std::span<const Color> tints,
                                                         const glm::mat4& transformation);
    /// Empty when the state paints nothing on it.
    [[nodiscard]] std::vector<std::shared_ptr<const ItemMesh>>
    decorated(const Assets& assets, const SpecialModel& special, const BakedModelPtr& model,
              const glm::mat4& placement, const ItemState& state);
    /// The mesh of that key, or else what `make` gives.
    [[nodiscard]] std::shared_ptr<const ItemMesh> shared(const std::string& key,
                                                         const std::function<ItemMesh()>& make);
    void addLooks(const Assets& assets, const ResourceId& id, const ItemState& state, Item::Data& data);
    static void addLook(const Look& look, ItemDisplayContext display, Item::Data& data);

    ItemCatalog& catalog_;

    std::mutex mutex_;
    std::unordered_map<StateId, Item> blocks_;
    StringMap<std::shared_ptr<const ItemMesh>> meshes_; ///< By the bytes of all that they are made from.
    /// Dyes have no end, so now and then the meshes that no item holds are dropped.
    static constexpr std::size_t kBytesBetweenSweeps = std::size_t{32} << 20U;
    std::uint64_t sweepAt_ = kBytesBetweenSweeps;
    std::uint64_t bytesMade_ = 0; ///< Since the last sweep.
};

} // namespace bakestone
