#include "text/component_node.hpp"

#include "text/java_utf8.hpp"

#include <fmt/format.h>

namespace bakestone {

ComponentNode::Shape ComponentNode::shape() const {
    if (const auto* json = std::get_if<JsonValue>(&value_)) {
        switch (json->type()) {
        case JsonType::Missing:
        case JsonType::Null: return Shape::Absent;
        case JsonType::Array: return Shape::List;
        case JsonType::Object: return Shape::Object;
        default: return Shape::Scalar;
        }
    }
    switch (std::get<NbtTag>(value_).type()) {
    case NbtType::End: return Shape::Absent;
    case NbtType::List:
    case NbtType::ByteArray:
    case NbtType::IntArray:
    case NbtType::LongArray: return Shape::List;
    case NbtType::Compound: return Shape::Object;
    default: return Shape::Scalar;
    }
}

std::string_view ComponentNode::key() const {
    const auto* json = std::get_if<JsonValue>(&value_);
    return json != nullptr ? json->key() : std::get<NbtTag>(value_).name();
}

std::string ComponentNode::text() const {
    if (shape() != Shape::Scalar) {
        return {};
    }
    if (const auto* json = std::get_if<JsonValue>(&value_)) {
        return json->scalarText();
    }
    const auto& tag = std::get<NbtTag>(value_);
    if (tag.type() == NbtType::String) {
        return decodeJavaUtf8(tag.text());
    }
    if (const std::optional<std::int64_t> whole = tag.longInteger()) {
        return fmt::to_string(*whole);
    }
    const double real = tag.number().value_or(0.0);
    return tag.type() == NbtType::Float ? fmt::to_string(static_cast<float>(real)) : fmt::to_string(real);
}

std::optional<double> ComponentNode::number() const {
    const auto* json = std::get_if<JsonValue>(&value_);
    if (json != nullptr ? json->isNumber() : std::get<NbtTag>(value_).number().has_value()) {
        return json != nullptr ? json->toDouble() : std::get<NbtTag>(value_).number();
    }
    // Old commands quote their booleans.
    const std::string word = text();
    return word == "true" || word == "false" ? std::optional(word == "true" ? 1.0 : 0.0) : std::nullopt;
}

} // namespace bakestone
