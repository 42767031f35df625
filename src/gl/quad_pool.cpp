#include "gl/quad_pool.hpp"

#include <algorithm>

namespace bakestone::gl {
namespace {

constexpr std::uint32_t kParcelQuads = QuadParcel::kMostQuads;
constexpr std::uint32_t kGranuleQuads = QuadParcel::kGranuleQuads;
constexpr std::uint32_t kGranuleTexels = QuadParcel::kGranuleTexels;

/// A page grows to 3 MB, or about 280,000 quads, and then another is begun. Larger ones would save draw
/// calls, but the shared index buffer has to span one, at 24 bytes a quad.
constexpr std::uint32_t kMostPageRows = 192;
/// Ordered quads cost a draw call at each change of page, so theirs grow further.
constexpr std::uint32_t kMostOrderedPageRows = DataTexture::kSide;
static_assert(DataTexture::rowsFor(QuadParcel::kMostTexels + kGranuleTexels) <= kMostPageRows);

std::uint32_t parcelsOf(const QuadPool::Place& place) {
    return (place.count + kParcelQuads - 1) / kParcelQuads;
}

template <class Place>
auto& slotOf(Place& place, std::uint32_t parcel) {
    return parcel == 0 ? place.first : place.more->slots[parcel - 1];
}

std::size_t indexBytesOf(std::uint32_t granules) {
    return std::size_t{granules} * kGranuleQuads * kIndexBytesPerQuad;
}

} // namespace

std::optional<QuadPool::Place> QuadPool::add(const SectionQuads& quads, const QuadRange& range) {
    Place place;
    if (range.count > kParcelQuads) {
        place.more = std::make_unique<Place::More>();
        place.more->slots.resize((range.count - 1) / kParcelQuads);
    }
    while (place.count < range.count) {
        const std::uint32_t count = std::min(range.count - place.count, kParcelQuads);
        const std::optional<Slot> slot =
            addParcel(*PackedQuads::of(quads), {range.first + place.count, count});
        if (!slot) {
            remove(place);
            return std::nullopt;
        }
        slotOf(place, parcelsOf(place)) = *slot;
        place.count += count;
    }
    return place;
}

void QuadPool::remove(Place& place) {
    for (std::uint32_t parcel = 0; parcel < parcelsOf(place); ++parcel) {
        removed_ += slotOf(place, parcel).granules;
        release(slotOf(place, parcel));
    }
    place = {};
}

/// Each parcel's indices have its own quads, in the order that they come in among all.
void QuadPool::reorder(Place& place, std::span<const std::uint32_t> order) {
    indices_.resize(order.size());
    cursors_.assign(parcelsOf(place), 0);
    for (const std::uint32_t quad : order) {
        const std::uint32_t parcel = quad / kParcelQuads;
        indices_[parcel * kParcelQuads + cursors_[parcel]++] =
            indicesOfQuad(slotOf(place, parcel).granule * kGranuleQuads + quad % kParcelQuads);
    }
    for (std::uint32_t parcel = 0; parcel < cursors_.size(); ++parcel) {
        const Slot& slot = slotOf(place, parcel);
        device_.write(
            pages_[slot.page].indices, indexBytesOf(slot.granule),
            std::as_bytes(std::span(indices_).subspan(std::size_t{parcel} * kParcelQuads, cursors_[parcel])));
    }
    if (place.more) {
        place.more->parcelsInOrder.resize(order.size());
        std::ranges::transform(order, place.more->parcelsInOrder.begin(), [](std::uint32_t quad) {
            return static_cast<std::uint16_t>(quad / kParcelQuads);
        });
    }
}

bool QuadPool::wantsMoves() {
    constexpr std::size_t kWorthMoving = 256; // Granules.
    std::size_t all = 0;
    std::size_t free = 0;
    for (const Page& page : pages_) {
        if (page.leaving) {
            return true;
        }
        all += page.granules;
        free += page.free.total();
    }
    // Each round waits for more to be removed, so one that gains nothing is not tried again and again.
    if (free < std::max(all / 4, kWorthMoving) || removed_ < all / 8) {
        return false;
    }
    removed_ = 0;
    for (Page& page : pages_) {
        page.leaving = page.free.total() > page.granules / 3;
    }
    return std::ranges::any_of(pages_, &Page::leaving);
}

std::size_t QuadPool::move(Place& place) {
    std::size_t bytes = 0;
    for (std::uint32_t parcel = 0; parcel < parcelsOf(place); ++parcel) {
        Slot& from = slotOf(place, parcel);
        if (!pages_[from.page].leaving) {
            continue;
        }
        const std::shared_ptr<const ShapeTexture> shapes = pages_[from.page].shapes;
        const std::optional<Slot> to = reserve(from.granules, shapes);
        if (!to) {
            pages_[from.page].leaving = false;
            continue;
        }
        const std::uint32_t texels = from.granules * kGranuleTexels;
        pages_[to->page].texels.copy(to->granule * kGranuleTexels, pages_[from.page].texels,
                                     from.granule * kGranuleTexels, texels);
        release(std::exchange(from, *to));
        bytes += texels * sizeof(DataTexture::Texel);
    }
    return bytes;
}

void QuadPool::flush() {
    for (Page& page : pages_) {
        if (!page.queued.empty()) {
            draw(page);
            page.queued.clear();
        }
    }
}

std::size_t QuadPool::bytes() const {
    std::size_t sum = 0;
    for (const Page& page : pages_) {
        sum += page.texels.bytes() + (order_ == Order::Given ? indexBytesOf(page.granules) : 0);
    }
    return sum;
}

std::optional<QuadPool::Slot> QuadPool::addParcel(const PackedQuads& quads, const QuadRange& range) {
    parcel_.pack(quads, range, ShapeTexture::capacity(device_));
    const std::shared_ptr<const ShapeTexture> shapes =
        parcel_.hasShapes() ? nullptr : shapes_.of(quads.shapes);
    const std::optional<Slot> slot =
        shapes || parcel_.hasShapes() ? reserve(parcel_.granules(), shapes) : std::nullopt;
    if (slot) {
        pages_[slot->page].texels.write(slot->granule * kGranuleTexels, parcel_.texels());
    }
    return slot;
}

std::optional<QuadPool::Slot> QuadPool::reserve(std::uint32_t granules,
                                                const std::shared_ptr<const ShapeTexture>& shapes) {
    const auto suits = [&](const Page& page) {
        return page.granules > 0 && !page.leaving && page.shapes == shapes;
    };
    for (std::uint32_t index = 0; index < pages_.size(); ++index) {
        Page& page = pages_[index];
        if (const auto first = suits(page) ? page.free.take(granules) : std::nullopt) {
            return Slot{index, *first, granules};
        }
    }
    const std::uint32_t most = order_ == Order::Given ? kMostOrderedPageRows : kMostPageRows;
    const auto rowsWith = [&](const Page& page) {
        return DataTexture::rowsFor(std::size_t{page.granules + granules} * kGranuleTexels);
    };
    auto roomy =
        std::ranges::find_if(pages_, [&](const Page& page) { return suits(page) && rowsWith(page) <= most; });
    if (roomy == pages_.end()) {
        roomy = std::ranges::find(pages_, 0U, &Page::granules);
    }
    // It grows in step with the pool, which starts small since the icon of one block has a terrain of its
    // own.
    std::uint32_t step = 0;
    for (const Page& other : pages_) {
        step += other.leaving ? 0 : other.texels.rows() / 4;
    }
    Page& page = roomy != pages_.end() ? *roomy : pages_.emplace_back(device_);
    if (!grow(page, std::clamp(page.texels.rows() + step, rowsWith(page), most))) {
        return std::nullopt;
    }
    page.shapes = shapes;
    return reserve(granules, shapes);
}

bool QuadPool::grow(Page& page, std::uint32_t rows) {
    const std::uint32_t granules = rows * DataTexture::kSide / kGranuleTexels;
    if ((order_ == Order::Given &&
         !device_.enlarge(page.indices, indexBytesOf(page.granules), indexBytesOf(granules))) ||
        !page.texels.grow(rows)) {
        return false;
    }
    page.free.give(page.granules, granules - page.granules);
    page.granules = granules;
    return true;
}

void QuadPool::release(const Slot& slot) {
    Page& page = pages_[slot.page];
    page.free.give(slot.granule, slot.granules);
    if (page.free.total() == page.granules) {
        page = Page(device_);
    }
}

void QuadPool::queueInParcels(const Place& place, const QuadRange& range) {
    const std::uint32_t end = range.first + range.count;
    if (order_ == Order::Any) {
        for (std::uint32_t quad = range.first; quad < end;) {
            const std::uint32_t count = std::min(end - quad, kParcelQuads - quad % kParcelQuads);
            queue(slotOf(place, quad / kParcelQuads), {quad % kParcelQuads, count});
            quad += count;
        }
        return;
    }
    cursors_.assign(parcelsOf(place), 0);
    for (std::uint32_t turn = 0; turn < end; ++turn) {
        const std::uint32_t parcel = place.more->parcelsInOrder[turn];
        const std::uint32_t inParcel = cursors_[parcel]++;
        if (turn >= range.first) {
            queue(slotOf(place, parcel), {inParcel, 1});
        }
    }
}

void QuadPool::draw(Page& page) {
    pipeline_.bindNoVertices();
    if (order_ == Order::Given) {
        device_.gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, page.indices);
    } else if (!pipeline_.bindQuadIndices(std::size_t{page.granules} * kGranuleQuads)) {
        return;
    }
    page.texels.bind(Unit::Entries);
    (page.shapes ? page.shapes->texture() : page.texels).bind(Unit::Shapes);
    page.queued.draw(device_, order_ == Order::Given);
}

} // namespace bakestone::gl
