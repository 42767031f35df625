#include "block/item/item_catalog.hpp"

#include "block/item/item_facts.hpp"
#include "block/item/made_textures.hpp"
#include "block/model_loader.hpp"
#include "block/texture_variable.hpp"
#include "pack/pack_stack.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace bakestone {
namespace {

std::vector<const ItemNode*> leavesOf(const ItemNode& root) {
    std::vector<const ItemNode*> leaves;
    root.listLeaves(leaves);
    return leaves;
}

bool hasUndefinedVariable(const UnbakedModel& model) {
    return std::ranges::any_of(shownVariables(model), [&](const auto& variable) {
        return followVariable(model, variable.first).slot == nullptr;
    });
}

} // namespace

ItemCatalog::ItemCatalog(const PackStack& packs, ModelLoader& models)
    : packs_(packs), models_(models), legacy_(packs, models),
      madeTextures_(std::make_unique<MadeTextures>(packs)) {}

ItemCatalog::~ItemCatalog() = default;

const ItemFacts& ItemCatalog::facts() {
    std::call_once(factsRead_, [this] { facts_ = std::make_unique<const ItemFacts>(packs_); });
    return *facts_;
}

bool ItemCatalog::has(const ResourceId& item) const {
    return packs_.find(item.file("items", ".json")) != nullptr ||
           packs_.find(item.file("models/item", ".json")) != nullptr;
}

const std::vector<ResourceId>& ItemCatalog::ids() {
    std::call_once(listed_, [this] { ids_ = listIds(); });
    return ids_;
}

const ItemNode* ItemCatalog::definition(const ResourceId& item) {
    const PackEntry* newer = packs_.find(item.file("items", ".json"));
    const PackEntry* older = packs_.find(item.file("models/item", ".json"));
    if (newer == nullptr) {
        return nullptr;
    }
    const ItemNode& root = read(*newer);
    if (older == nullptr || older->pack <= newer->pack) {
        return &root;
    }
    // A pack that only restyles a model of the definition below it keeps that definition's tints and cases.
    const ResourceId model = LegacyItems::modelOf(item);
    const bool restyles =
        std::ranges::any_of(leavesOf(root), [&](auto* leaf) { return leaf->model == model; });
    return restyles && !models_.load(model).document.root()["overrides"] ? &root : nullptr;
}

const ItemNode& ItemCatalog::read(const PackEntry& file) {
    const std::scoped_lock lock(mutex_);
    const auto [place, isNew] = definitions_.try_emplace(&file);
    Definition& definition = place->second;
    if (isNew) {
        if (std::optional<JsonDocument> document = packs_.readObject(file)) {
            definition.document = std::move(*document);
            definition.root = readItemDefinition(definition.document.root());
        }
    }
    return definition.root;
}

/// The models in `models/item/` of each pack and namespace that has no `items/`.
std::vector<ResourceId> ItemCatalog::legacyCandidates() const {
    constexpr std::string_view kExtension = ".json";
    std::vector<ResourceId> items;
    for (const std::string& nameSpace : packs_.nameSpaces()) {
        std::set<std::size_t> newerPacks;
        for (const PackEntry& entry : packs_.under("assets/" + nameSpace + "/items/")) {
            newerPacks.insert(entry.pack);
        }
        const std::string folder = "assets/" + nameSpace + "/models/item/";
        for (const PackEntry& entry : packs_.under(folder)) {
            const std::string_view name = std::string_view(entry.path).substr(folder.size());
            if (!entry.isBuiltin() && !newerPacks.contains(entry.pack) && name.ends_with(kExtension)) {
                items.emplace_back(nameSpace, name.substr(0, name.size() - kExtension.size()));
            }
        }
    }
    return items;
}

bool ItemCatalog::isTemplate(const ResourceId& item, bool hasChildren) const {
    if (item.path().starts_with("template_") || item.path().ends_with("_in_hand")) {
        return true;
    }
    const UnbakedModel& model = models_.load(LegacyItems::modelOf(item));
    switch (model.kind) {
    case UnbakedModel::Kind::Generated: return !model.textures.contains("layer0");
    case UnbakedModel::Kind::Entity: return hasChildren && !legacy_.specialModel(item);
    case UnbakedModel::Kind::Elements: return hasChildren && (!model.elements || hasUndefinedVariable(model));
    default: return false;
    }
}

std::vector<ResourceId> ItemCatalog::listIds() {
    std::vector<ResourceId> items = packs_.ids("items", ".json");
    const std::vector<ResourceId> candidates = legacyCandidates();
    if (candidates.empty()) {
        return items;
    }
    std::unordered_set<ResourceId> shownByOthers;
    std::unordered_set<ResourceId> parents;
    for (const ResourceId& item : items) {
        for (const ItemNode* leaf : leavesOf(read(*packs_.find(item.file("items", ".json"))))) {
            shownByOthers.insert(leaf->model);
        }
    }
    for (const ResourceId& item : candidates) {
        const UnbakedModel& model = models_.load(LegacyItems::modelOf(item));
        for (const JsonValue& entry : model.document.root()["overrides"].children()) {
            if (const ResourceId target = entry["model"].scalarText(); target != model.id) {
                shownByOthers.insert(target);
            }
        }
        if (model.parent != nullptr) {
            parents.insert(model.parent->id);
        }
    }
    for (const ResourceId& item : candidates) {
        const ResourceId model = LegacyItems::modelOf(item);
        if (!shownByOthers.contains(model) && !isTemplate(item, parents.contains(model))) {
            items.push_back(item);
        }
    }
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

} // namespace bakestone
