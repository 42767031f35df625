#pragma once

#include "core/memory_budget.hpp"

#include <bakestone/terrain/section_mesh.hpp>

#include <memory>

namespace bakestone {

/// What a mesher has made of a section.
struct MadeMesh {
    std::shared_ptr<const SectionMesh> mesh;
    MemoryCharge charge;
    bool sealed = false; ///< It was only surveyed: it may have quads, but `mesh` has none of them.
};

} // namespace bakestone
