#pragma once

#include <filesystem>
#include <string>

namespace bakestone {

/// Where a pack comes from. A path converts to one: a folder, or a zip under any extension.
class PackSource {
public:
    PackSource(std::filesystem::path path);
    PackSource(const char* path) : PackSource(std::filesystem::path(path)) {}
    PackSource(const std::string& path) : PackSource(std::filesystem::path(path)) {}

private:
    std::filesystem::path path_;
};

} // namespace bakestone
