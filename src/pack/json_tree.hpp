#pragma once

#include "pack/json.hpp"

#include <string>
#include <vector>

namespace bakestone {

/// What a `JsonDocument` owns. Values point into `values` and `strings`, which are sized before they are
/// filled.
struct JsonTree {
    std::string file;
    Diagnostics* diagnostics = nullptr;
    JsonValue root;
    std::vector<JsonValue> values; ///< The children of each array or object lie together.
    std::vector<char> strings;
};

} // namespace bakestone
