#include "cube_meshers.hpp"

#include "instructions.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace bakestone::bench {
namespace {

constexpr int kPaddedSide = kSectionSide + 2;
constexpr std::array<int, 3> kCellSteps = {1, kSectionSide* kSectionSide, kSectionSide};
constexpr std::array<int, 3> kPaddedSteps = {1, kPaddedSide* kPaddedSide, kPaddedSide};

struct Cube {
    std::uint16_t kind; ///< 0 for anything but an opaque cube.
    std::uint8_t blockLight;
    std::uint8_t skyLight;
};

struct CubeSection {
    std::array<Cube, kSectionCells> cubes;
    std::array<std::uint16_t, kSectionCells / kSectionSide> solidRows{}; ///< A bit for each x.
};

/// A section and those around it, by y, z and x.
using CubeNeighbours = std::array<const CubeSection*, 27>;

/// A vertex, or a whole merged quad.
using PackedCubeEntry = std::uint64_t;

/// Visits each row of a section and its rim, with the three sections along x that it runs through and its
/// first cell in them.
template <class Visit>
void forEachPaddedRow(const CubeNeighbours& around, Visit visit) {
    for (int y = -1; y <= kSectionSide; ++y) {
        for (int z = -1; z <= kSectionSide; ++z) {
            const CubeSection* const* three = &around[((y + 16) / 16 * 3 + (z + 16) / 16) * 3];
            visit(*three[0], *three[1], *three[2], cellOf({0, y, z}));
        }
    }
}

int paddedRowOf(int y, int z) {
    return (y + 1) * kPaddedSide + z + 1;
}

/// Finds the faces that show, a row at a time.
class FaceFinder {
public:
    explicit FaceFinder(const CubeNeighbours& around) {
        std::uint32_t* out = solid_.data();
        forEachPaddedRow(around, [&](const auto& west, const auto& own, const auto& east, std::size_t first) {
            const std::size_t row = first / kSectionSide;
            *out++ =
                west.solidRows[row] >> 15U | own.solidRows[row] << 1U | (east.solidRows[row] & 1U) << 17U;
        });
    }

    template <class Visit>
    void forEachFace(Direction side, Visit visit) const {
        const glm::ivec3 out = offsetOf(side);
        for (int y = 0; y < kSectionSide; ++y) {
            for (int z = 0; z < kSectionSide; ++z) {
                const std::uint32_t hidden = solid_[paddedRowOf(y + out.y, z + out.z)] >> (1 + out.x);
                for (std::uint32_t bits = solid_[paddedRowOf(y, z)] >> 1U & ~hidden & 0xFFFFU; bits != 0;
                     bits &= bits - 1) {
                    visit(glm::ivec3(std::countr_zero(bits), y, z));
                }
            }
        }
    }

private:
    std::array<std::uint32_t, kPaddedSide * kPaddedSide> solid_;
};

/// Four vertices for each face, with the occlusion and mean light of the cells around each.
void meshWithOcclusion(const CubeNeighbours& around, std::vector<PackedCubeEntry>& vertices) {
    std::array<Cube, kPaddedSide * kPaddedSide * kPaddedSide> padded;
    Cube* out = padded.data();
    forEachPaddedRow(around, [&](const auto& west, const auto& own, const auto& east, std::size_t first) {
        *out++ = west.cubes[first + kSectionSide - 1];
        out = std::copy_n(&own.cubes[first], kSectionSide, out);
        *out++ = east.cubes[first];
    });
    const FaceFinder faces(around);
    for (const Direction side : kDirections) {
        const int axis = indexOf(axisOf(side));
        const int outward = isPositive(side) ? kPaddedSteps[axis] : -kPaddedSteps[axis];
        const int across = kPaddedSteps[(axis + 1) % 3];
        const int along = kPaddedSteps[(axis + 2) % 3];
        faces.forEachFace(side, [&](const glm::ivec3& cell) {
            const Cube* own = &padded[paddedRowOf(cell.y, cell.z) * kPaddedSide + cell.x + 1];
            const Cube* front = own + outward;
            const PackedCubeEntry face =
                cellOf(cell) | indexOf(side) << 12U | PackedCubeEntry{own->kind} << 16U;
            for (PackedCubeEntry corner = 0; corner < 4; ++corner) {
                const int u = (corner & 1U) != 0 ? across : -across;
                const int v = (corner & 2U) != 0 ? along : -along;
                PackedCubeEntry shading = corner << 56U;
                for (const Cube& near : {front[0], front[u], front[v], front[u + v]}) {
                    shading += PackedCubeEntry{near.blockLight} << 32U |
                               PackedCubeEntry{near.skyLight} << 40U | PackedCubeEntry{near.kind != 0} << 48U;
                }
                vertices.push_back(face | shading);
            }
        });
    }
}

/// Faces of one kind are merged into rectangles, a plane of bit rows at a time.
void mergeSide(const CubeSection& section, const FaceFinder& faces, Direction side,
               std::vector<PackedCubeEntry>& quads) {
    const int axis = indexOf(axisOf(side));
    const int across = axis == 0 ? 2 : 0;
    const int along = axis == 1 ? 2 : 1;
    std::array<std::array<std::uint32_t, kSectionSide>, kSectionSide> planes{};
    faces.forEachFace(side,
                      [&](const glm::ivec3& cell) { planes[cell[axis]][cell[along]] |= 1U << cell[across]; });
    glm::ivec3 cell(0);
    for (cell[axis] = 0; cell[axis] < kSectionSide; ++cell[axis]) {
        auto& rows = planes[cell[axis]];
        for (int row = 0; row < kSectionSide; ++row) {
            while (rows[row] != 0) {
                cell[along] = row;
                cell[across] = std::countr_zero(rows[row]);
                const Cube* first = &section.cubes[cellOf(cell)];
                const auto alikeIn = [&](int down, int most) {
                    const Cube* start = first + down * kCellSteps[along];
                    int count = 0;
                    while (count < most && start[count * kCellSteps[across]].kind == first->kind) {
                        ++count;
                    }
                    return count;
                };
                const int width = alikeIn(0, std::countr_one(rows[row] >> cell[across]));
                const std::uint32_t run = ((1U << width) - 1) << cell[across];
                int height = 0;
                do {
                    rows[row + height++] &= ~run;
                } while (row + height < kSectionSide && (rows[row + height] & run) == run &&
                         alikeIn(height, width) == width);
                quads.push_back(cellOf(cell) | indexOf(side) << 12U | PackedCubeEntry{first->kind} << 16U |
                                static_cast<PackedCubeEntry>(width * 32 + height) << 32U);
            }
        }
    }
}

void meshGreedily(const CubeNeighbours& around, std::vector<PackedCubeEntry>& quads) {
    const FaceFinder faces(around);
    for (const Direction side : kDirections) {
        mergeSide(*around[around.size() / 2], faces, side, quads);
    }
}

/// The sections that have a block, each with its neighbours.
class CubeWorld {
public:
    CubeWorld(const Assets& assets, const MemoryWorld& world) {
        air_.cubes.fill({0, 0, 15});
        for (const SectionPos& position : world.sections()) {
            SectionData data;
            world.readSection(position, data);
            CubeSection& section = sections_[{position.x, position.y, position.z}];
            for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
                const Light light = data.light.empty() ? Light{0, 15} : data.light[cell % data.light.size()];
                const bool isCube = assets.block(data.states[cell]).shape.opaqueCube;
                section.solidRows[cell / kSectionSide] |= (isCube ? 1U : 0U) << cell % kSectionSide;
                section.cubes[cell] = {static_cast<std::uint16_t>(isCube ? data.states[cell] : StateId::Air),
                                       light.block, light.sky};
            }
        }
        for (const auto& [position, section] : sections_) {
            CubeNeighbours& around = neighbourhoods_.emplace_back();
            for (int i = 0; i < 27; ++i) {
                const auto found = sections_.find(
                    {position[0] + i % 3 - 1, position[1] + i / 9 - 1, position[2] + i / 3 % 3 - 1});
                around[i] = found != sections_.end() ? &found->second : &air_;
            }
        }
    }

    /// Each mesh is copied to new memory, and kept.
    template <auto MeshSection>
    [[nodiscard]] Rival time(std::string name, std::size_t entriesInQuad) const {
        std::vector<std::vector<PackedCubeEntry>> meshes(neighbourhoods_.size());
        std::vector<PackedCubeEntry> scratch;
        const double seconds = bestSeconds([&] {
            for (std::size_t i = 0; i < meshes.size(); ++i) {
                scratch.clear();
                runWithOurInstructions([&] { MeshSection(neighbourhoods_[i], scratch); });
                meshes[i] = std::vector(scratch);
            }
        });
        std::size_t entries = 0;
        for (const std::vector<PackedCubeEntry>& mesh : meshes) {
            entries += mesh.size();
        }
        return {.name = std::move(name),
                .value = seconds * 1e6 / static_cast<double>(meshes.size()),
                .quads = entries / entriesInQuad};
    }

private:
    std::map<std::array<int, 3>, CubeSection> sections_;
    std::vector<CubeNeighbours> neighbourhoods_;
    CubeSection air_{};
};

} // namespace

std::vector<Rival> timeCubeMeshers(const Assets& assets, const MemoryWorld& world) {
    const CubeWorld cubes(assets, world);
    return {cubes.time<meshWithOcclusion>("cubes only, with AO", 4),
            cubes.time<meshGreedily>("binary greedy, no AO", 1)};
}

} // namespace bakestone::bench
