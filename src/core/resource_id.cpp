#include <bakestone/core/resource_id.hpp>

#include <algorithm>

namespace bakestone {

ResourceId::ResourceId(std::string_view text) {
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        *this = ResourceId(text.substr(0, colon), text.substr(colon + 1));
    } else if (!text.empty()) {
        *this = ResourceId({}, text);
    }
}

ResourceId::ResourceId(std::string_view nameSpace, std::string_view path) {
    const std::string_view owner = nameSpace.empty() ? "minecraft" : nameSpace;
    text_.reserve(owner.size() + 1 + path.size());
    text_.append(owner).append(1, ':').append(path);
    colon_ = owner.size();
}

bool ResourceId::isValid() const {
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-' || c == '.';
    };
    return !path().empty() && std::ranges::all_of(nameSpace(), allowed) &&
           std::ranges::all_of(path(), [&](char c) { return allowed(c) || c == '/'; });
}

std::string ResourceId::file(std::string_view folder, std::string_view extension) const {
    constexpr std::string_view kRoot = "assets/";
    std::string file;
    file.reserve(kRoot.size() + text_.size() + folder.size() + 1 + extension.size());
    file.append(kRoot)
        .append(nameSpace())
        .append(1, '/')
        .append(folder)
        .append(1, '/')
        .append(path())
        .append(extension);
    return file;
}

} // namespace bakestone
