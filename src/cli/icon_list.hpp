#pragma once

#include "cli/options.hpp"

namespace bakestone::cli {

/// One picture of `bakestone icons`.
struct Icon {
    std::string kind;
    ResourceId id;
    std::string suffix; ///< Of its file's name, such as ".cold.baby".
    MobValues variant;
    bool baby = false;
    std::string components; ///< Of an item, as they follow its id.
    Image picture;          ///< Empty until it is drawn, and if it could not be.

    [[nodiscard]] std::filesystem::path fileIn(const std::filesystem::path& folder) const {
        return folder / id.nameSpace() / kind / (std::string(id.path()) + suffix + ".png");
    }

    [[nodiscard]] Posing posed(Posing posing) const {
        posing.values.set(variant);
        posing.baby |= baby;
        return posing;
    }
};

/// Those that the options choose, each with a file of its own. It reports what it leaves out to the stage's
/// diagnostics, and fails if that is everything. The stage's assets must have loaded.
[[nodiscard]] Result<std::vector<Icon>> listIcons(Stage& stage, const Options& options);

} // namespace bakestone::cli
