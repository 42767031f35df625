#pragma once

#include "data/json.hpp"

#include <bakestone/block/item.hpp>

#include <optional>
#include <string_view>

namespace bakestone {

// What the `property` of a node in `items/` is for an item. `node` holds the property and its options.

[[nodiscard]] bool conditionValue(const JsonValue& node, const ItemState& state);
[[nodiscard]] std::optional<std::string_view> selectValue(const JsonValue& node, const ItemState& state,
                                                          ItemDisplayContext display);
[[nodiscard]] float rangeValue(const JsonValue& node, const ItemState& state);

[[nodiscard]] bool hasCustomModelData(const ItemState& state);
/// `byDefault` is whether such an item always does.
[[nodiscard]] bool glints(const ItemState& state, bool byDefault);

// These report a property that the game does not have. One in a mod's namespace passes: a host can supply it.

void checkConditionProperty(const JsonValue& node);
void checkSelectProperty(const JsonValue& node);
void checkRangeProperty(const JsonValue& node);

/// The `model` of the last of a model's `overrides` that fits the item. Missing when none does.
[[nodiscard]] JsonValue chooseOverride(const JsonValue& overrides, const ResourceId& item,
                                       const ItemState& state);

} // namespace bakestone
