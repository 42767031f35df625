#pragma once

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/core/geometry.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace bakestone {

/// The quads of one model, in the space of a block (0..1): a list for each side whose neighbour can hide
/// them, and one of those that always show. Build one with `add`, then share it as const with any thread.
class BakedModel {
public:
    void add(const BakedQuad& quad, std::optional<Direction> cullFace = std::nullopt);
    /// Makes room for that many quads in all.
    void reserve(std::size_t quads) { quads_.reserve(quads); }

    /// Those that the neighbour on that side can hide or, with `std::nullopt`, the unculled ones.
    [[nodiscard]] std::span<const BakedQuad> quads(std::optional<Direction> cullFace) const;
    /// The six cull lists in direction order, then the unculled one.
    [[nodiscard]] std::span<const BakedQuad> allQuads() const { return quads_; }

    SpriteId particle = SpriteId::Missing; ///< What its debris is cut from.
    /// Its solid volumes, for collisions. Left unset, they are what its upward and downward quads enclose.
    std::optional<std::vector<Box>> boxes;

private:
    std::vector<BakedQuad> quads_;
    std::array<std::uint32_t, 7> listEnds_{};
};

using BakedModelPtr = std::shared_ptr<const BakedModel>;

} // namespace bakestone
