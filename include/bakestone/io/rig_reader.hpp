#pragma once

#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/entity/rig.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bakestone {

struct RigOptions {
    /// In place of the texture that is found or embedded (the first, of several). For Spine, an atlas or its
    /// page.
    std::optional<std::filesystem::path> texture;
    /// `.animation.json` files, in place of those that are found. Clips in the model's own file stay.
    std::vector<std::filesystem::path> animations;
    /// Which of a file's geometries, with or without "geometry.". By default, the first that no other
    /// extends.
    std::string geometry;
    Limits limits;
};

/// Reads a Blockbench `.bbmodel`, a Bedrock or GeckoLib `.geo.json` or a Spine 4 `.json`, going by content.
///
/// Its texture, animations, atlas and base geometries are looked for beside it, and then where a Bedrock pack
/// or a GeckoLib mod keeps them. It fails when there is nothing to draw; what is missing, broken or not drawn
/// goes to `diagnostics`, and a rig with no texture is drawn plain. Thread-safe.
[[nodiscard]] Result<Rig> loadRig(const std::filesystem::path& path, Diagnostics& diagnostics,
                                  const RigOptions& options = {});

/// A file in memory. The bytes need only last for the call.
struct RigFile {
    std::string
        name; ///< For messages. Its ending says what a companion is, and an atlas finds its pages by it.
    std::span<const std::byte> bytes;
};

/// The same from memory: `companions` are the model's texture, animations, atlas, pages and base geometries.
[[nodiscard]] Result<Rig> readRig(const RigFile& model, std::span<const RigFile> companions,
                                  Diagnostics& diagnostics, const RigOptions& options = {});

/// Whether a file is one for `loadRig`, and not a block model or a build. It looks at the name and the start
/// only.
[[nodiscard]] bool isRigFile(const std::filesystem::path& path);

} // namespace bakestone
