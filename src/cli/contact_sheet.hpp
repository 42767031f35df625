#pragma once

#include <bakestone/core/image.hpp>

#include <cstddef>

namespace bakestone::cli {

/// Pictures of one size in a near-square grid, on the grey of an inventory.
class ContactSheet {
public:
    /// Pictures are shrunk by a whole factor where the sheet would be too large to open.
    ContactSheet(std::size_t count, const glm::ivec2& pictureSize);

    /// Several threads may place different pictures at once.
    void place(std::size_t index, const Image& picture);

    [[nodiscard]] const Image& image() const { return image_; }

private:
    int columns_;
    int shrink_;
    glm::ivec2 cell_;
    Image image_;
};

} // namespace bakestone::cli
