#include <bakestone/terrain/section_mesher.hpp>

#include "terrain/column_grid.hpp"
#include "terrain/mesher.hpp"

#include <bakestone/core/precondition.hpp>

namespace bakestone {

struct WorldSnapshot::Impl {
    Impl(const Assets& assets, const World& world)
        : atlas(assets.atlas().texture()), grid(assets, world, false, nullptr) {}

    Texture atlas;
    ColumnGrid grid;
    std::vector<SectionPos> sections;
};

WorldSnapshot::WorldSnapshot(const Assets& assets, const World& world, const BlockBox& box)
    : impl_(std::make_unique<Impl>(assets, world)) {
    ColumnGrid& grid = impl_->grid;
    const std::vector<ColumnPos> columns = world.columnsWithin(box);
    for (const ColumnPos& center : columns) {
        for (std::size_t i = 0; i < kColumnsAround; ++i) {
            if (grid.find(center + offsetAround(i)) == nullptr) {
                grid.load(world, center + offsetAround(i));
            }
        }
    }
    for (const ColumnPos& position : columns) {
        Column* column = grid.find(position);
        if (column == nullptr) {
            assets.diagnostics().tally({.severity = Severity::Warning,
                                        .message = "a snapshot leaves out a column that is not ready"});
        }
        for (std::size_t level = 0; column != nullptr && level < grid.levels(); ++level) {
            const SectionPos section = grid.positionOf({column, level});
            if (column->sections[level].contents.blocks->hasBlocks && sectionsOf(box).contains(section)) {
                impl_->sections.push_back(section);
            }
        }
    }
}

WorldSnapshot::WorldSnapshot(WorldSnapshot&&) noexcept = default;
WorldSnapshot& WorldSnapshot::operator=(WorldSnapshot&&) noexcept = default;
WorldSnapshot::~WorldSnapshot() = default;

std::span<const SectionPos> WorldSnapshot::sections() const {
    return impl_->sections;
}

struct SectionMesher::Impl : Mesher {
    using Mesher::Mesher;
};

SectionMesher::SectionMesher(const Assets& assets) : impl_(std::make_unique<Impl>(assets)) {}
SectionMesher::SectionMesher(SectionMesher&&) noexcept = default;
SectionMesher& SectionMesher::operator=(SectionMesher&&) noexcept = default;
SectionMesher::~SectionMesher() = default;

void SectionMesher::mesh(const WorldSnapshot& world, const SectionPos& position, SectionMesh& out) {
    detail::precondition(world.impl_->atlas == impl_->assets().atlas().texture(),
                         "a SectionMesher needs a snapshot that was made with its own assets");
    const ColumnGrid& grid = world.impl_->grid;
    Neighbourhood around{.position = position};
    if (const SectionRef section = grid.find(position)) {
        around = grid.neighbourhood(section);
    } else {
        around.sections.fill(&grid.contentsAt(position));
    }
    impl_->read(around);
    impl_->write(around, out);
}

} // namespace bakestone
