#pragma once

#include <bakestone/io/bestiary.hpp>
#include <bakestone/stage/stage.hpp>

namespace bakestone {

/// A rig in a file, as a mob. The texture, geometry and animation files of `posing` go into the rig, and are
/// taken out of `posing`.
[[nodiscard]] Result<std::shared_ptr<const Species>> speciesOfRigFile(const std::filesystem::path& file,
                                                                      const Assets& assets, Posing& posing);

} // namespace bakestone
