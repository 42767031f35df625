#include <bakestone/block/baked_model.hpp>

namespace bakestone {
namespace {

std::size_t listOf(std::optional<Direction> cullFace) {
    return cullFace ? indexOf(*cullFace) : kDirections.size();
}

} // namespace

void BakedModel::add(const BakedQuad& quad, std::optional<Direction> cullFace) {
    const std::size_t list = listOf(cullFace);
    quads_.insert(quads_.begin() + listEnds_[list], quad);
    for (std::uint32_t& end : std::span(listEnds_).subspan(list)) {
        ++end;
    }
}

std::span<const BakedQuad> BakedModel::quads(std::optional<Direction> cullFace) const {
    const std::size_t list = listOf(cullFace);
    const std::uint32_t start = list == 0 ? 0 : listEnds_[list - 1];
    return allQuads().subspan(start, listEnds_[list] - start);
}

} // namespace bakestone
