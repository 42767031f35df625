#pragma once

#include <bakestone/block/baked_block.hpp>
#include <bakestone/core/image.hpp>

#include <array>
#include <mutex>

namespace bakestone {

class PackStack;

/// The pictures that give grass and leaves their colour, each read when first needed. Thread-safe.
class Colormaps {
public:
    explicit Colormaps(const PackStack& packs) : packs_(packs) {}

    [[nodiscard]] Color colorAt(Tint::Source source, float temperature, float downfall);
    /// With its two colours filled in, unless it is a constant.
    [[nodiscard]] Tint completed(const Tint& tint);

private:
    struct Map {
        std::once_flag read;
        Image image;
    };

    const PackStack& packs_;
    std::array<Map, 5> maps_; ///< By `Tint::Source`.
};

} // namespace bakestone
