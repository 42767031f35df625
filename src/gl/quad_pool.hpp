#pragma once

#include "gl/free_runs.hpp"
#include "gl/pipeline.hpp"
#include "gl/quad_parcel.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace bakestone::gl {

/// The quads of many sections in a few shared pages, each of which is drawn by one multi-draw.
class QuadPool {
public:
    /// Ordered quads each have indices of their own, and are drawn in the order of their `queue` calls.
    enum class Order : std::uint8_t { Any, Given };

    /// Where one `QuadParcel` lies.
    struct Slot {
        std::uint32_t page = 0;
        std::uint32_t granule = 0;
        std::uint32_t granules = 0;
    };

    /// Where the quads of one `add` lie. Only `count` is for others to read.
    struct Place {
        /// What only a section of several parcels needs.
        struct More {
            std::vector<Slot> slots;
            std::vector<std::uint16_t> parcelsInOrder; ///< That of each quad, as `reorder` had them.
        };

        std::uint32_t count = 0;
        Slot first;
        std::unique_ptr<More> more;
    };

    QuadPool(Device& device, Pipeline& pipeline, ShapeTextures& shapes, Order order)
        : device_(device), pipeline_(pipeline), shapes_(shapes), order_(order) {}

    /// Uploads `range` of a mesh's quads, and keeps no link to them. Nothing if the driver has no room.
    [[nodiscard]] std::optional<Place> add(const SectionQuads& quads, const QuadRange& range);
    /// Leaves `place` empty.
    void remove(Place& place);
    /// `order` holds each number below `place.count` once.
    void reorder(Place& place, std::span<const std::uint32_t> order);

    /// Once much has been removed, it picks the emptier pages to give up. True while any of them is still in
    /// use, and then every place is to be offered to `move`.
    [[nodiscard]] bool wantsMoves();
    /// Copies quads out of such pages, on the GPU, and gives the bytes. If any, ordered ones need `reorder`.
    std::size_t move(Place& place);

    /// `range` counts from the start of `place`. With `Order::Given`, it may draw what was queued before.
    void queue(const Place& place, const QuadRange& range) {
        if (place.more) {
            queueInParcels(place, range);
        } else {
            queue(place.first, range);
        }
    }
    /// Draws what is queued, with the pipeline as it stands.
    void flush();

    /// Without the shapes.
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Page {
        explicit Page(Device& device) : texels(device) {}

        DataTexture texels;
        std::shared_ptr<const ShapeTexture> shapes; ///< Null if its parcels have their own.
        Object indices;
        std::uint32_t granules = 0; ///< 0 while it is not in use.
        FreeRuns free;
        bool leaving = false;
        QuadRanges queued;
    };

    [[nodiscard]] std::optional<Slot> addParcel(const PackedQuads& quads, const QuadRange& range);
    [[nodiscard]] std::optional<Slot> reserve(std::uint32_t granules,
                                              const std::shared_ptr<const ShapeTexture>& shapes);
    [[nodiscard]] bool grow(Page& page, std::uint32_t rows);
    void release(const Slot& slot);
    void queue(const Slot& slot, const QuadRange& range) {
        if (order_ == Order::Given && std::exchange(lastQueued_, slot.page) != slot.page) {
            flush();
        }
        pages_[slot.page].queued.add({slot.granule * QuadParcel::kGranuleQuads + range.first, range.count});
    }
    void queueInParcels(const Place& place, const QuadRange& range);
    void draw(Page& page);

    Device& device_;
    Pipeline& pipeline_;
    ShapeTextures& shapes_;
    Order order_;
    std::vector<Page> pages_;
    std::size_t removed_ = 0; ///< Granules, since pages were last picked to be given up.
    std::uint32_t lastQueued_ = 0;
    QuadParcel parcel_;
    std::vector<std::array<std::uint32_t, kIndicesPerQuad>> indices_;
    std::vector<std::uint32_t> cursors_; ///< For each parcel of a place, how many of its quads have gone by.
};

} // namespace bakestone::gl
