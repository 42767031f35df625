#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

namespace bakestone {

/// The name of something in a pack, "namespace:path". Text with no namespace gets "minecraft".
class ResourceId {
public:
    ResourceId() = default;
    ResourceId(std::string_view text);
    ResourceId(const char* text) : ResourceId(std::string_view(text)) {}
    ResourceId(const std::string& text) : ResourceId(std::string_view(text)) {}
    ResourceId(std::string_view nameSpace, std::string_view path);

    [[nodiscard]] std::string_view nameSpace() const { return std::string_view(text_).substr(0, colon_); }
    [[nodiscard]] std::string_view path() const {
        return empty() ? std::string_view() : std::string_view(text_).substr(colon_ + 1);
    }
    /// Always with its namespace.
    [[nodiscard]] const std::string& str() const { return text_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }

    /// Whether the game would accept it: only a-z, 0-9, "_", "-" and ".", and "/" in the path.
    [[nodiscard]] bool isValid() const;

    /// Its place in a pack: `file("models", ".json")` gives "assets/<namespace>/models/<path>.json".
    [[nodiscard]] std::string file(std::string_view folder, std::string_view extension) const;

    auto operator<=>(const ResourceId&) const = default;

private:
    std::string text_;
    std::size_t colon_ = 0;
};

} // namespace bakestone

template <>
struct std::hash<bakestone::ResourceId> {
    std::size_t operator()(const bakestone::ResourceId& id) const noexcept {
        return std::hash<std::string>{}(id.str());
    }
};
