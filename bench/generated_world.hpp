#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/world.hpp>

namespace bakestone::bench {

/// Endless hills, caves, lakes and trees, the same in every run, from blocks that the built-in pack has. It
/// stores nothing, so its memory does not grow with the distance flown.
class GeneratedWorld final : public World {
public:
    static constexpr int kSeaLevel = 62;
    static constexpr int kTop = 127;

    explicit GeneratedWorld(const Assets& assets);

    /// The y of the highest ground there, trees and caves aside.
    [[nodiscard]] static int groundHeight(int x, int z);

    [[nodiscard]] HeightRange heights() const override { return {0, kTop}; }
    bool readSection(const SectionPos& position, SectionData& out) const override;

private:
    [[nodiscard]] StateId naturalBlock(const BlockPos& position, int ground, bool inCave) const;
    void plantTrees(const BlockBox& section, SectionData& out) const;

    StateId bedrock_, stone_, ore_, dirt_, turf_, sand_, water_, grass_, flower_, log_, leaves_;
};

} // namespace bakestone::bench
