#pragma once

#include "mobs/kind_data.hpp"

namespace bakestone {

/// One of `values` as `LookWords` holds it. Fails, with a suggestion, if it is not among `known` or does not
/// fit.
[[nodiscard]] Result<std::string> wordOf(const MobValues& values, const MobValues::Entry& entry,
                                         std::span<const MobValueInfo> known);

/// Of a mob in that skin. A value that does not fit is reported, and its default is taken.
[[nodiscard]] LookWords lookWordsOf(const detail::KindData& kind, const MobState& mob,
                                    const PlayerSkin& skin);

} // namespace bakestone
