#pragma once

#include "pack/json.hpp"
#include "pack/pattern.hpp"

namespace bakestone {

/// The {"namespace", "path"} pair of patterns that pack filters and atlas filters use. One that is faulty or
/// too costly is reported, and then matches nothing. It must not outlive the document.
class IdFilter {
public:
    IdFilter(const JsonValue& source, const Limits& limits);

    [[nodiscard]] bool matches(std::string_view nameSpace, std::string_view path);

private:
    std::optional<Pattern> read(const JsonValue& value);
    bool search(const std::optional<Pattern>& pattern, std::string_view text);

    JsonValue source_;
    std::size_t steps_;
    bool usable_;
    std::optional<Pattern> nameSpace_;
    std::optional<Pattern> path_;
};

} // namespace bakestone
