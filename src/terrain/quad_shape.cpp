#include "terrain/quad_shape.hpp"

namespace bakestone {

std::optional<ShapeId> ShapeTable::add(std::span<const QuadShape> shapes) {
    const std::scoped_lock lock(mutex_);
    const ShapeId first = size();
    if (shapes.size() > capacity_ - first) {
        return std::nullopt;
    }
    ShapeId next = first;
    for (const QuadShape& shape : shapes) {
        std::unique_ptr<Page>& page = pages_[next / kPageSize];
        if (!page) {
            page = std::make_unique<Page>();
        }
        (*page)[next++ % kPageSize] = shape;
    }
    size_.store(next, std::memory_order_release);
    return first;
}

} // namespace bakestone
