#pragma once

// Finding things in an entity's NBT.

#include "data/nbt_words.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// The way to a tag, such as "Pose.Head[0]" or "active_effects[id=invisibility]".
class SavedPath {
public:
    /// Nothing for bad syntax.
    [[nodiscard]] static std::optional<SavedPath> parse(std::string_view text);

    [[nodiscard]] NbtTag findIn(const NbtTag& entity) const;
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::string& firstKey() const { return steps_.front().key; }

private:
    /// An index; or the element of a list that is `wanted`, or has it under `key`; or else that key.
    struct Step {
        std::optional<std::size_t> index;
        std::string key;
        std::string wanted;
    };

    std::string text_;
    std::vector<Step> steps_;
};

/// A block state as "oak_log[axis=x]", or "none" for air. Nothing if the tag is no such thing.
[[nodiscard]] std::optional<std::string> blockStateOf(const NbtTag& state);

} // namespace bakestone
