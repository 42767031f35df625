#include "stage/json_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace bakestone {

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string jsonNumbers(std::span<const float> numbers) {
    std::string text = "[";
    for (const float number : numbers) {
        text += text.size() > 1 ? "," : "";
        // Adding zero turns -0 into 0.
        text += std::isfinite(number) ? fmt::to_string(number + 0.0F) : "null";
    }
    return text + ']';
}

std::string jsonList(std::span<const std::string> pieces) {
    std::string text;
    for (const std::string& piece : pieces) {
        text += text.empty() ? "" : ",";
        text += piece;
    }
    return text;
}

} // namespace bakestone
