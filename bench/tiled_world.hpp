#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

namespace bakestone::bench {

/// Makes worlds of any size by repeating the largest square of finished chunks in a real region.
class TiledWorld {
public:
    /// It is empty if the file is no region, or has no such chunk from 1.18 on.
    explicit TiledWorld(const std::filesystem::path& region);

    [[nodiscard]] bool empty() const { return side_ == 0; }
    /// Writes those of `side` by `side` full regions that `folder` does not have yet.
    void write(const std::filesystem::path& folder, std::size_t side) const;

private:
    std::size_t side_ = 0;
    std::vector<std::vector<std::byte>> chunks_; ///< The square's NBT, with x running fastest.
};

} // namespace bakestone::bench
