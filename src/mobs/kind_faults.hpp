#pragma once

#include "data/json.hpp"

#include <glm/vec3.hpp>

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bakestone {

/// Keeps the first fault that makes a kind's file unusable, so that its readers can carry on to their end.
class KindFaults {
public:
    void refuse(const JsonValue& where, std::string message) { refuse(where.fault(std::move(message))); }
    void refuse(Diagnostic fault) {
        if (!first_) {
            first_ = std::move(fault);
        }
    }

    [[nodiscard]] const std::optional<Diagnostic>& first() const { return first_; }

    /// The members of an object. Anything else that is there is refused.
    [[nodiscard]] std::span<const JsonValue> members(const JsonValue& json);
    /// The place of a string among `words`, or 0 if it is missing or refused.
    [[nodiscard]] std::size_t oneOf(const JsonValue& json, std::span<const std::string_view> words);

private:
    std::optional<Diagnostic> first_;
};

/// Warns if `member`'s key is not among `known`.
void warnOfUnknownKey(const JsonValue& member, std::span<const std::string> known);
void warnOfUnknownKeys(const JsonValue& object, std::initializer_list<std::string_view> known);

/// A string, or each of a list of them.
[[nodiscard]] std::vector<std::string> stringsIn(const JsonValue& json);
/// Three numbers, or one for all three.
[[nodiscard]] glm::vec3 tripleOr(const JsonValue& json, const glm::vec3& fallback);

} // namespace bakestone
