#pragma once

#include "io/build/world_folder.hpp"
#include "pack/pack_stack.hpp"

#include <deque>

namespace bakestone {

/// The packs that say what the names in a build mean: those that it is drawn with, and its world's data
/// packs.
class BuildPacks {
public:
    /// With no `resources`, the built-in pack stands for them. All but `dataPacks` is borrowed.
    BuildPacks(const PackStack* resources, const DataPackPaths& dataPacks, const Limits& limits,
               Diagnostics& diagnostics);
    BuildPacks(const BuildPacks&) = delete;
    BuildPacks& operator=(const BuildPacks&) = delete;

    [[nodiscard]] const PackStack& resources() const { return *resources_; }
    /// The resources, and a stack for each data pack, lowest first.
    [[nodiscard]] std::span<const PackStack* const> layers() const { return layers_; }

    /// Whether they are the built-in pack alone, and so the same for every such build.
    [[nodiscard]] bool areBuiltinAlone() const { return builtinResources_ && layers_.size() == 1; }

    /// An empty document when the file is faulty, which is reported, and for the copy of the built-in pack
    /// that lies under a data pack.
    [[nodiscard]] JsonDocument read(const PackStack& layer, const PackEntry& entry) const;

private:
    void addDataPacks(std::span<const std::filesystem::path> paths, std::optional<int> dataVersion);

    const Limits& limits_;
    Diagnostics& diagnostics_;
    Diagnostics asResourcePacks_; ///< What is wrong with a resource pack need not be so for a data pack.
    std::deque<PackStack> opened_;
    const PackStack* resources_;
    bool builtinResources_;
    std::vector<const PackStack*> layers_;
};

} // namespace bakestone
