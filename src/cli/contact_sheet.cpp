#include "cli/contact_sheet.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone::cli {
namespace {

constexpr int kSheetGap = 4;
constexpr int kLongestSheetSide = 8192;
constexpr Color kSheetGrey = Color::fromRgb(0x8B8B8B);

} // namespace

ContactSheet::ContactSheet(std::size_t count, const glm::ivec2& pictureSize)
    : columns_(std::max(1, static_cast<int>(std::ceil(std::sqrt(count))))),
      shrink_(1 + std::max(pictureSize.x, pictureSize.y) * columns_ / kLongestSheetSide),
      cell_(pictureSize / shrink_ + kSheetGap),
      image_(columns_ * cell_.x + kSheetGap,
             (static_cast<int>(count) + columns_ - 1) / columns_ * cell_.y + kSheetGap, kSheetGrey) {}

void ContactSheet::place(std::size_t index, const Image& picture) {
    Image small = picture.downsampled(shrink_);
    for (Color& pixel : small.pixels()) {
        const auto over = [&](int front, int back) {
            return static_cast<std::uint8_t>(back + (front - back) * pixel.a / 255);
        };
        pixel = {over(pixel.r, kSheetGrey.r), over(pixel.g, kSheetGrey.g), over(pixel.b, kSheetGrey.b)};
    }
    const int place = static_cast<int>(index);
    image_.paste(small, place % columns_ * cell_.x + kSheetGap, place / columns_ * cell_.y + kSheetGap);
}

} // namespace bakestone::cli
