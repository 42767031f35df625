#pragma once

#include "data/json.hpp"

#include <bakestone/data/nbt.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace bakestone {

/// A value of a text component, whether it is kept as JSON or as NBT. A view, like those.
class ComponentNode {
public:
    enum class Shape : std::uint8_t { Absent, Scalar, List, Object };

    ComponentNode() = default;
    explicit ComponentNode(const NbtTag& tag) : value_(tag) {}
    explicit ComponentNode(const JsonValue& value) : value_(value) {}

    explicit operator bool() const { return shape() != Shape::Absent; }
    [[nodiscard]] Shape shape() const;
    /// Its name in an object.
    [[nodiscard]] std::string_view key() const;
    /// A string as valid UTF-8, or a number as it is written. Empty for what is no scalar.
    [[nodiscard]] std::string text() const;
    /// True is 1.
    [[nodiscard]] std::optional<double> number() const;

    /// Visits a list's elements or an object's members, until `visit` gives false.
    template <class Visit>
    bool allChildren(Visit visit) const {
        if (const auto* json = std::get_if<JsonValue>(&value_)) {
            return allOf(json->children(), visit);
        }
        const auto& tag = std::get<NbtTag>(value_);
        if (tag.type() == NbtType::List || tag.type() == NbtType::Compound) {
            return allOf(tag, visit);
        }
        for (std::size_t index = 0; tag[index]; ++index) {
            if (!visit(ComponentNode(tag[index]))) {
                return false;
            }
        }
        return true;
    }

private:
    template <class Range, class Visit>
    static bool allOf(const Range& children, Visit& visit) {
        // NOLINTNEXTLINE(readability-use-anyofallof): a tag's iterator is not one of the standard's
        for (const auto& child : children) {
            if (!visit(ComponentNode(child))) {
                return false;
            }
        }
        return true;
    }

    std::variant<NbtTag, JsonValue> value_;
};

} // namespace bakestone
