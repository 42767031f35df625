#pragma once

#include "core/text.hpp"
#include "io/rig/companions.hpp"

#include <vector>

namespace bakestone {

[[nodiscard]] Result<RigDraft> readBbmodel(const JsonValue& root, const Companions& files,
                                           const RigOptions& options, const RigContext& context);

/// `boneNames` is by the uuids of the groups.
[[nodiscard]] std::vector<ClipDefinition> readBbmodelAnimations(const JsonValue& root,
                                                                const StringMap<std::string>& boneNames,
                                                                const RigContext& context);

/// One surface for each of the file's textures, and a plain one after them.
[[nodiscard]] std::vector<RigSurface> readBbmodelSurfaces(const JsonValue& root, const Companions& files,
                                                          const RigOptions& options,
                                                          const RigContext& context);

} // namespace bakestone
