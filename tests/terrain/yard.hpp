#pragma once

#include "support/test.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/core/executor.hpp>
#include <bakestone/terrain/memory_world.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace bakestone::test {

using enum Direction;

/// The built-in pack, loaded once.
const Assets& builtinAssets();
StateId stateOf(std::string_view text);

/// A meshed quad, with its corners in the world.
struct Face {
    RenderLayer layer = RenderLayer::Solid;
    SectionQuad quad{};
    std::array<glm::dvec3, 4> corners{};
    WorldBox bounds;

    [[nodiscard]] Direction direction() const { return quad[0].direction(); }
    /// Fails the test if there is none.
    [[nodiscard]] const SectionVertex& vertexAt(const glm::dvec3& point) const;
};

std::vector<Face> facesOf(const Terrain& terrain);

using MeshesByPosition = std::map<std::array<int, 3>, SectionMesh>;
MeshesByPosition meshesOf(const Terrain& terrain);

/// A small world of built-in blocks. Its terrain is loaded at first use, and told of every later edit.
class Yard {
public:
    MemoryWorld world;

    void set(const BlockPos& position, std::string_view state) { fill({position, position}, state); }
    void fill(const BlockBox& box, std::string_view state);

    Terrain& terrain();
    std::vector<Face> faces() { return facesOf(terrain()); }
    /// Those that look that way and whose middle lies in or on that block.
    std::vector<Face> faces(const BlockPos& block, Direction direction, bool fluid = false);
    /// Fails the test unless there is just one.
    Face face(const BlockPos& block, Direction direction, bool fluid = false);
    Light light(const BlockPos& block) { return terrain().lightAt(glm::dvec3(block) + 0.5); }

private:
    ThreadPool inline_{0};
    std::optional<Terrain> terrain_;
};

/// Endless stone hills over a layer of caves, which the tests can edit and hold back.
class Hills final : public World {
public:
    std::map<std::array<int, 3>, StateId> edits;
    std::optional<ColumnPos> late;

    [[nodiscard]] HeightRange heights() const override { return {-16, 31}; }
    bool readSection(const SectionPos& position, SectionData& out) const override;
    [[nodiscard]] bool isReady(const ColumnPos& column) const override { return column != late; }
};

} // namespace bakestone::test
