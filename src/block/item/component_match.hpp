#pragma once

// A definition's tests of a component. `text` is the component's entry in `ItemState::properties`: a word, a
// number or SNBT.

#include "data/json.hpp"

#include <bakestone/block/item.hpp>

namespace bakestone {

/// The first of a select's `cases` whose `when` is the component's value. Their count, if none is.
[[nodiscard]] std::size_t caseOfComponent(std::span<const JsonValue> cases, std::string_view text);

/// Whether a condition's `value` holds of the component that its `predicate` names.
[[nodiscard]] bool predicateHolds(std::string_view predicate, const JsonValue& value,
                                  std::optional<std::string_view> text, const ItemState& state);

} // namespace bakestone
