#pragma once

#include <bakestone/block/assets.hpp>

#include <string>
#include <vector>

namespace bakestone {

struct ItemNode;

/// `ItemCatalog::definition`, for an item that has custom model data. The game's own definitions never read
/// that, so where one wins, another pack's copy under it is taken.
[[nodiscard]] const ItemNode* definitionForCustomData(const Assets& assets, const ResourceId& item);

/// A model that a pack hangs on an item.
struct CustomModel {
    std::string name;       ///< The values that pick it, such as "7" or "ruby".
    std::string components; ///< As `/give` has them after the id: "[custom_model_data=7]".
};

/// Each icon other than its own that an item shows for some custom model data, custom name or damage, in the
/// order of its file.
[[nodiscard]] std::vector<CustomModel> customModelsOf(const Assets& assets, const ResourceId& item);

} // namespace bakestone
