#pragma once

#include <bakestone/core/image.hpp>
#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/entity/region.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace bakestone {

/// The named regions of a libGDX or Spine `.atlas`, in its 3.x or 4.x spelling. A plain value; its regions
/// keep their pages alive by themselves. Pages with premultiplied alpha are turned to straight alpha.
class RegionAtlas {
public:
    /// Gives the picture of the page that the atlas calls `name`.
    using PageReader = std::function<Result<Image>(std::string_view name)>;

    /// Pages must lie in or below the atlas's folder. One that cannot be read is reported and replaced by a
    /// placeholder.
    [[nodiscard]] static Result<RegionAtlas> load(const std::filesystem::path& path, Diagnostics& diagnostics,
                                                  const Limits& limits = {});
    /// From memory. `name` is the file that faults name.
    [[nodiscard]] static Result<RegionAtlas> read(std::span<const std::byte> bytes, std::string_view name,
                                                  const PageReader& readPage, Diagnostics& diagnostics);

    /// `index` picks among the frames that share a name; by default, the lowest.
    [[nodiscard]] Result<Region> find(std::string_view name, int index = -1) const;

    /// By name and frame number, which is -1 for a region that has none.
    [[nodiscard]] const std::map<std::pair<std::string, int>, Region>& regions() const { return regions_; }

private:
    std::string source_;
    std::map<std::pair<std::string, int>, Region> regions_;
};

} // namespace bakestone
