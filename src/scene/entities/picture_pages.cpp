#include "scene/entities/picture_pages.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// Eight maps with their rims. A picture that is larger makes its page larger.
constexpr int kPictureRowLength = 1040;
/// Tried for one page, whether or not they can be had.
constexpr int kMostPicturesTried = 256;

/// With its edge repeated one pixel outward, so that no neighbour shows at its rim.
void pasteWithRim(Image& page, const Image& picture, const glm::ivec2& corner) {
    for (int y = -1; y <= picture.height(); ++y) {
        for (int x = -1; x <= picture.width(); ++x) {
            page.at(corner.x + x, corner.y + y) =
                picture.at(std::clamp(x, 0, picture.width() - 1), std::clamp(y, 0, picture.height() - 1));
        }
    }
}

} // namespace

void PicturePages::expect(const std::string& name) {
    if (!found_.contains(name)) {
        expected_.insert(name);
    }
}

const Result<PagedPicture>& PicturePages::find(const std::string& name) {
    if (!found_.contains(name)) {
        expected_.insert(name);
        fillPage(name);
    }
    return found_.at(name);
}

void PicturePages::fillPage(const std::string& first) {
    std::vector<Placed> pictures;
    glm::ivec2 size(0);
    glm::ivec2 pen(0);
    auto next = expected_.find(first);
    for (int tried = 0; tried < kMostPicturesTried && !expected_.empty(); ++tried) {
        next = next != expected_.end() ? next : expected_.begin();
        const Result<MemoryCharge> room = budget_.chargePiece(0, "the maps and paintings");
        Result<Image> image = room ? load_(*next) : fail(room.error());
        if (image) {
            const glm::ivec2 cell = image->size() + 2;
            pen = pen.x + cell.x > kPictureRowLength ? glm::ivec2(0, size.y) : pen;
            if (!pictures.empty() && std::max(cell.x, pen.y + cell.y) > kPictureRowLength) {
                break;
            }
            pictures.push_back({*next, std::move(*image), pen + 1});
            size = glm::max(size, pen + cell);
            pen.x += cell.x;
        } else {
            found_.emplace(*next, fail(image.error()));
        }
        next = expected_.erase(next);
    }
    if (!pictures.empty()) {
        finishPage(pictures, size);
    }
}

void PicturePages::finishPage(const std::vector<Placed>& pictures, const glm::ivec2& size) {
    const auto pixels = static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y);
    Result<MemoryCharge> charge = budget_.chargePiece(pixels * sizeof(Color), "the maps and paintings");
    if (!charge) {
        for (const Placed& picture : pictures) {
            found_.emplace(picture.name, fail(charge.error()));
        }
        return;
    }
    charge_ += std::move(*charge);
    Image page(size.x, size.y);
    for (const Placed& picture : pictures) {
        pasteWithRim(page, picture.image, picture.corner);
    }
    const Texture texture(std::move(page));
    for (const Placed& picture : pictures) {
        const glm::vec4 edges(picture.corner, picture.corner + picture.image.size());
        found_.emplace(picture.name, PagedPicture{texture, edges / glm::vec4(size, size)});
    }
}

} // namespace bakestone
