#pragma once

#include <bakestone/core/result.hpp>

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace bakestone {

/// A regular expression as packs write them: classes, groups, alternatives, repeats, anchors and look-ahead.
/// It follows all places in the text at once and counts its steps, so unlike `std::regex` it can neither
/// overflow the stack nor run on.
class Pattern {
public:
    struct Node {
        enum class Kind : std::uint8_t { Character, Start, End, Sequence, Either, Repeat, Ahead, NotAhead };

        Kind kind = Kind::Sequence;
        std::bitset<256> characters;
        std::vector<Node> children;
        std::size_t least = 0; ///< Repeats.
        std::size_t most = 0;
    };

    /// A failure holds only the cause.
    [[nodiscard]] static Result<Pattern> parse(std::string_view text);

    /// Whether it matches anywhere in `text`; nothing when `stepsLeft` runs out.
    [[nodiscard]] std::optional<bool> search(std::string_view text, std::size_t& stepsLeft) const;

private:
    Node root_;
};

} // namespace bakestone
