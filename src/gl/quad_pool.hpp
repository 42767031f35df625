#pragma once

#include "gl/pipeline.hpp"

#include <bakestone/terrain/section_mesh.hpp>

#include <optional>
#include <vector>

namespace bakestone::gl {

/// Which runs of a row of units are free. It takes from the lowest run that fits, and joins runs that meet.
class FreeRuns {
public:
    [[nodiscard]] std::optional<std::uint32_t> take(std::uint32_t count);
    void give(std::uint32_t first, std::uint32_t count);
    [[nodiscard]] std::uint32_t total() const { return total_; }

private:
    std::vector<QuadRange> runs_; ///< In order.
    std::uint32_t total_ = 0;
};

/// The quads of many sections in a few shared buffers, each of which is drawn by one multi-draw.
class QuadPool {
public:
    /// Ordered quads each have indices of their own, and are drawn in the order of their `queue` calls.
    enum class Order : std::uint8_t { Any, Given };

    struct Place {
        std::uint32_t buffer = 0;
        QuadRange quads;
    };

    QuadPool(Device& device, Pipeline& pipeline, Order order)
        : device_(device), pipeline_(pipeline), order_(order) {}

    [[nodiscard]] Place add(std::span<const SectionQuad> quads, const SectionPos& section);
    void remove(const Place& place);
    /// `order` holds each number below `place.quads.count` once.
    void reorder(const Place& place, std::span<const std::uint32_t> order);

    /// `range` counts from the start of `place`. With `Order::Given`, it may draw what was queued before.
    void queue(const Place& place, const QuadRange& range);
    /// Draws what is queued, with the pipeline as it stands.
    void flush();

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Buffer {
        Object vertices;
        Object indices;
        Object origins;
        Object originTexture;
        Object layout;
        std::uint32_t capacity = 0; ///< In quads. 0 while it is not in use.
        FreeRuns free;

        std::vector<GLsizei> counts;
        std::vector<const void*> offsets;
        std::vector<GLint> baseVertices;
    };

    [[nodiscard]] Place reserve(std::uint32_t quads);
    void grow(Buffer& buffer, std::uint32_t capacity);
    void draw(Buffer& buffer);

    Device& device_;
    Pipeline& pipeline_;
    Order order_;
    std::vector<Buffer> buffers_;
    std::uint32_t lastQueued_ = 0;
    std::vector<glm::ivec4> origins_;
    std::vector<std::uint32_t> indices_;
};

} // namespace bakestone::gl
