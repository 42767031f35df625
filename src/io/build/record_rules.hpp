#pragma once

#include "core/text.hpp"
#include "io/build/build_packs.hpp"

#include <map>

namespace bakestone {

/// One step in bringing a block entity or an entity up to date. docs/formats.md has the format.
struct RecordRule {
    std::optional<int> before; ///< Only for files of a DataVersion below this.
    std::string by;            ///< The key whose value chooses among `ids`.
    /// Under that value, or else under "*", or under "" if there is none. A `*` stands for the value.
    StringMap<std::string> ids;
    std::vector<std::pair<std::string, std::string>> keys; ///< Old and new. With no new one, it is removed.
    std::vector<std::pair<std::string, StringMap<std::string>>> values; ///< For a key, old to new.
    std::vector<std::string> texts;                                     ///< Keys that hold a text component.
    std::vector<std::string> states;                                    ///< Keys that hold a block state.
};

/// What the packs' record_upgrades.json say. For each id, the highest pack's rules count.
struct RecordRules {
    /// Those under the id "*" are for every record.
    using ById = std::map<ResourceId, std::vector<RecordRule>>;

    ById blockEntities;
    ById entities;

    [[nodiscard]] static RecordRules read(const BuildPacks& packs);
};

} // namespace bakestone
