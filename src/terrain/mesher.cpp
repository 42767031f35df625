#include "terrain/mesher.hpp"

#include "terrain/block_mesher.hpp"
#include "terrain/column_grid.hpp"

#include <bakestone/terrain/section_mesher.hpp>

namespace bakestone {

Mesher::Mesher(const Assets& assets)
    : assets_(assets), fluids_{{{assets.atlas(), Fluid::Water}, {assets.atlas(), Fluid::Lava}}} {}

void Mesher::mesh(const Neighbourhood& world, SectionMesh& out) {
    out.position = world.position;
    out.overhang = 0.0F;
    out.sightLines.fill(SectionView::kAllSides);
    if (world.center().hasBlocks) {
        context_.table.beginSection();
        for (const PaletteEntry& entry : world.center().palette) {
            out.overhang = std::max(out.overhang, context_.table.prepare(entry).overhang);
        }
        context_.padded.copyBlocks(world, context_.table);
        addQuads(world);
        CellRows opaque;
        if (context_.padded.findOpaque(opaque)) {
            out.sightLines = findSightLines(opaque);
        }
    }
    context_.sink.moveInto(out, context_.padded.samples());
}

void Mesher::addQuads(const Neighbourhood& world) {
    PaddedSection& padded = context_.padded;
    bool ready = false;
    // Many sections are buried whole, and need none of this.
    const auto getReady = [&] {
        if (!ready) {
            context_.origin = originOf(world.position);
            context_.biomes.reset(world);
            padded.copyLight(world);
            ready = true;
        }
    };
    CellRows cells;
    if (padded.findExposedBlocks(cells)) {
        getReady();
        meshBlocks(context_, cells);
    }
    for (const FluidLook& fluid : fluids_) {
        if ((padded.flagsPresent() & fluid.flag) != 0 && padded.findExposedFluid(fluid.flag, cells)) {
            getReady();
            meshFluid(context_, fluid, cells);
        }
    }
}

struct WorldSnapshot::Impl {
    Impl(const Assets& assets, const World& world) : grid(assets, world, false) {}

    ColumnGrid grid;
    std::vector<SectionPos> sections;
};

WorldSnapshot::WorldSnapshot(const Assets& assets, const World& world, const BlockBox& box)
    : impl_(std::make_unique<Impl>(assets, world)) {
    ColumnGrid& grid = impl_->grid;
    const std::vector<ColumnPos> columns = world.columnsWithin(box);
    grid.pin(world, columns);
    for (const ColumnPos& position : columns) {
        Column* column = grid.find(position);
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
    const ColumnGrid& grid = world.impl_->grid;
    if (const SectionRef section = grid.find(position)) {
        impl_->mesh(grid.neighbourhood(section), out);
        return;
    }
    Neighbourhood nothing{.position = position};
    nothing.sections.fill(&grid.contentsAt(position));
    impl_->mesh(nothing, out);
}

} // namespace bakestone
