#include "pack/pack_path.hpp"

#include <algorithm>

namespace bakestone {

std::optional<std::string> normalizePackPath(std::string_view path) {
    std::string normal;
    normal.reserve(path.size());
    while (!path.empty()) {
        const auto length = static_cast<std::size_t>(
            std::find_if(path.begin(), path.end(), [](char c) { return c == '/' || c == '\\'; }) -
            path.begin());
        const std::string_view step = path.substr(0, length);
        path.remove_prefix(std::min(length + 1, path.size()));
        if (step == ".." || step.ends_with(':')) {
            return std::nullopt;
        }
        if (!step.empty() && step != ".") {
            normal += normal.empty() ? "" : "/";
            normal += step;
        }
    }
    return normal.find('\0') == std::string::npos ? std::optional(std::move(normal)) : std::nullopt;
}

bool isLitter(std::string_view path) {
    return path.starts_with('.') || path.starts_with("__MACOSX") ||
           path.find("/.") != std::string_view::npos || path.find("/__MACOSX") != std::string_view::npos;
}

} // namespace bakestone
