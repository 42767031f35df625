#pragma once

// Finding things in an entity's NBT.

#include <bakestone/core/limits.hpp>
#include <bakestone/data/nbt.hpp>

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

/// An id without "minecraft:".
[[nodiscard]] std::string_view shortId(std::string_view id);

/// With or without "minecraft:" on either key.
[[nodiscard]] NbtTag entryNamed(const NbtTag& compound, std::string_view key);

/// The words of a text component in NBT or in JSON, without their styles.
[[nodiscard]] std::string plainNameOf(const NbtTag& component, const Limits& limits);

/// A block state as "oak_log[axis=x]", or "none" for air. Nothing if the tag is no such thing.
[[nodiscard]] std::optional<std::string> blockStateOf(const NbtTag& state);

/// As SNBT, cut short to fit in a message.
[[nodiscard]] std::string briefSnbt(const NbtTag& tag);

} // namespace bakestone
