#pragma once

#include "core/memory_budget.hpp"

#include <bakestone/io/build_reader.hpp>

#include <functional>
#include <memory>

namespace bakestone {

/// Blocks, and the entities that stand among them.
struct WorldContents {
    MemoryWorld world;
    std::vector<EntityRecord> entities;
    MapSource maps;
    MemoryCharge charge; ///< For the blocks, if they come from a file.
};

/// Some of a build, in the order of its file.
struct BuildPart {
    std::span<const SectionPos> sections; ///< Some may hold only air.
    std::span<const BlockRecord> records;
    std::span<const EntityRecord> entities;
};

struct SourceOptions {
    BuildOptions build;
    bool entities = true;
};

/// A build that need not be in memory. It answers as a `World` once it has been walked, and during the first
/// walk for the part at hand. One thread at a time, even for its const functions.
class BuildSource : public World {
public:
    using Visitor = std::function<Result<void>(const BuildPart&)>;

    /// Of a region or a world, which stays on disk, it reads nothing yet. It bakes no block.
    [[nodiscard]] static Result<std::unique_ptr<BuildSource>>
    open(const std::filesystem::path& path, const Assets& assets, const SourceOptions& options);

    /// Visits all of it, until `visit` fails. The first walk fails as `loadBuild` would, and reports what is
    /// left out. A part lasts for its visit, which may ask for that part's sections only.
    [[nodiscard]] virtual Result<void> walk(const Visitor& visit) = 0;

    /// What its file says of it. There is nothing in its `world` and `entities`, and a world's has no
    /// counts. All but its `maps` waits for the first walk.
    [[nodiscard]] virtual const Build& facts() const = 0;

    [[nodiscard]] virtual StateId block(const BlockPos& position) const = 0;
    /// Those whose `columnOfEntity` it is.
    [[nodiscard]] virtual std::vector<EntityRecord> entitiesIn(const ColumnPos& column) const = 0;

    /// All of it in memory, or the limit that this would pass. An edit to that may change this.
    [[nodiscard]] virtual Result<std::shared_ptr<WorldContents>> whole() = 0;
};

[[nodiscard]] ColumnPos columnOfEntity(const EntityRecord& entity);

/// For so many sections of a `MemoryWorld`. A failure names no file.
[[nodiscard]] Result<MemoryCharge> chargeForBlocks(std::uint64_t sections, bool withLight,
                                                   const Assets& assets);

/// A source that reads a chunk of a region file or a world's folder each time that it is needed.
[[nodiscard]] std::unique_ptr<BuildSource> openSavedWorld(const std::filesystem::path& path,
                                                          const Assets& assets, const SourceOptions& options);

} // namespace bakestone
