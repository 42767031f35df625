#pragma once

#include <bakestone/core/geometry.hpp>
#include <bakestone/core/glm.hpp>
#include <bakestone/core/resource_id.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/data/nbt.hpp>

#include <cstdint>
#include <functional>
#include <vector>

namespace bakestone {

// Records are plain values whose copies share their NBT, with any thread. They are in today's spelling:
// docs/formats.md lists what the readers respell.

/// What a block holds besides its state, such as a sign's text: a block entity.
struct BlockRecord {
    BlockPos position{0};
    /// The kind of block entity, such as "minecraft:sign" for every wood. Some files have none, so go by the
    /// cell's block.
    ResourceId id;
    Nbt data; ///< A compound. Readers leave out `id`, `x`, `y` and `z`.
};

/// A frame, a painting, a mob or anything else that is not bound to a cell.
struct EntityRecord {
    ResourceId id;
    glm::dvec3 position{0.0}; ///< In blocks, as the game's `Pos`: a mob's feet, or a painting's centre.
    /// A compound. Readers leave out `id` and `Pos`. Each of its `Passengers` has an `id`, and a `Pos` in the
    /// coordinates of `position` if it was saved with one.
    Nbt data;
};

inline constexpr int kMapSide = 128;

/// A filled map as the game saves it: `kMapSide` rows of as many bytes, from the top left. Each is four times
/// the number of a map colour, plus a shade.
using MapColors = std::vector<std::uint8_t>;

/// Gives the map with that id, or no bytes if there is none. It fails for a map that is there but damaged.
using MapSource = std::function<Result<MapColors>(std::int32_t id)>;

} // namespace bakestone
