#pragma once

#include "block/item/item_definition.hpp"
#include "block/item/legacy_items.hpp"

#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace bakestone {

class ItemFacts;
class MadeTextures;
struct PackEntry;

/// Which items the packs have, and which file defines each. Thread-safe.
class ItemCatalog {
public:
    ItemCatalog(const PackStack& packs, ModelLoader& models);
    ~ItemCatalog();

    [[nodiscard]] bool has(const ResourceId& item) const;

    /// Sorted. Of older packs' models, it leaves out templates and those that only another item shows.
    [[nodiscard]] const std::vector<ResourceId>& ids();

    /// The item's tree from `items/`, read once, or null when it has none or a higher pack's model replaces
    /// it.
    [[nodiscard]] const ItemNode* definition(const ResourceId& item);
    /// The tree of a file in `items/`. The reference lasts as long as the catalogue.
    [[nodiscard]] const ItemNode& read(const PackEntry& file);

    [[nodiscard]] const LegacyItems& legacy() const { return legacy_; }
    /// Read when first asked for.
    [[nodiscard]] const ItemFacts& facts();
    [[nodiscard]] MadeTextures& madeTextures() { return *madeTextures_; }

private:
    struct Definition {
        JsonDocument document;
        ItemNode root;
    };

    [[nodiscard]] std::vector<ResourceId> listIds();
    [[nodiscard]] std::vector<ResourceId> legacyCandidates() const;
    [[nodiscard]] bool isTemplate(const ResourceId& item, bool hasChildren) const;

    const PackStack& packs_;
    ModelLoader& models_;
    LegacyItems legacy_;

    std::mutex mutex_;
    std::unordered_map<const PackEntry*, Definition> definitions_;
    std::once_flag listed_;
    std::vector<ResourceId> ids_;
    std::once_flag factsRead_;
    std::unique_ptr<const ItemFacts> facts_;
    std::unique_ptr<MadeTextures> madeTextures_;
};

} // namespace bakestone
