#pragma once

#include <bakestone/pack/atlas.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// The `dump` of a block, item or model, decoded from the 32 ints that get drawn.
class QuadDump {
public:
    explicit QuadDump(const Atlas& atlas) : atlas_(&atlas) {}

    void add(std::span<const BakedQuad> quads, std::optional<Direction> cullFace);
    [[nodiscard]] std::string line(std::string_view subject) const;

private:
    const Atlas* atlas_;
    std::vector<std::string> quads_;
};

} // namespace bakestone
