#pragma once

#include <bakestone/anim/controller.hpp>

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace bakestone {

/// The controllers in a Bedrock `.animation_controllers.json`, for an `AnimationGraph` over the clips that
/// `names` belongs to: pass `rig.clips().names()`. Fails when the file holds none; lesser faults go to
/// `diagnostics`. Thread-safe.
[[nodiscard]] Result<std::vector<ControllerDefinition>> loadControllers(const std::filesystem::path& path,
                                                                        const MolangNames& names,
                                                                        Diagnostics& diagnostics,
                                                                        const Limits& limits = {});

/// The same from memory. `file` is what messages call it.
[[nodiscard]] Result<std::vector<ControllerDefinition>>
readControllers(std::span<const std::byte> bytes, std::string file, const MolangNames& names,
                Diagnostics& diagnostics, const Limits& limits = {});

} // namespace bakestone
