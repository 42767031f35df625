#pragma once

#include <bakestone/terrain/records.hpp>

namespace bakestone {

class Assets;

/// An entity that a user typed, of any version, in today's spelling: "boat" with `{Type:"birch"}` becomes
/// "birch_boat". A text counts as JSON if it reads as a component, and else as literal. What is wrong with a
/// passenger goes to the assets' diagnostics, under the name `source`.
[[nodiscard]] EntityRecord upgradedEntity(const EntityRecord& entity, std::string_view source,
                                          const Assets& assets);

} // namespace bakestone
