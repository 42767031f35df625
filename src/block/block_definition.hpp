#pragma once

#include "block/blockstate_file.hpp"
#include "block/traits_table.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone {

/// All that the packs and the traits table say of one block, whatever its state. Immutable once made.
struct BlockDefinition {
    struct StandInUse {
        const TraitsTable::Rule* rule = nullptr;
        BlockStateFile file;
        TextureSlots textures; ///< With each `*` filled in.
    };

    ResourceId id;
    std::uint32_t number = 0; ///< From 1, and no other block's.
    bool known = false;
    /// The highest pack's first. A state that one has no model for falls to the next, as in the game.
    std::vector<BlockStateFile> files;
    std::vector<const TraitsTable::Rule*> rules;
    std::vector<StandInUse> standIns;
    std::vector<BlockProperty> properties; ///< Sorted by name.

    BakedModelPtr registeredModel; ///< Takes the place of the files.
    ResourceId registeredModelId;  ///< Empty if it was built in code.
    BlockTraits registeredTraits;

    /// Fills in the files, rules, stand-ins and properties, given the id and anything registered.
    void gather(const PackStack& packs, const TraitsTable& table);

    /// `state` under this block's name, with omitted properties filled in and renamed values replaced.
    [[nodiscard]] BlockState completed(const BlockState& state, const TraitsTable& table) const;
    [[nodiscard]] BlockTraits traitsOf(const BlockState& state) const;
    /// Null when the state has none.
    [[nodiscard]] const StandInUse* standInOf(const BlockState& state) const;
};

} // namespace bakestone
