#pragma once

#include <bakestone/gl/driver.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace bakestone::gl {

/// Asks the current context, if there is one. It is inline since `bakestone::headless` links no renderer.
template <class Load>
[[nodiscard]] std::optional<Driver> currentDriver(const Load& load) {
#if defined(_WIN32)
    using GetString = const unsigned char*(__stdcall*)(unsigned);
#else
    using GetString = const unsigned char* (*)(unsigned);
#endif
    constexpr unsigned kRenderer = 0x1F01;
    constexpr unsigned kVersion = 0x1F02;
    const auto getString = reinterpret_cast<GetString>(load("glGetString"));
    const auto textOf = [&](unsigned what) { return reinterpret_cast<const char*>(getString(what)); };
    const char* version = getString != nullptr ? textOf(kVersion) : nullptr;
    const char* name = version != nullptr ? textOf(kRenderer) : nullptr;
    if (name == nullptr) {
        return std::nullopt;
    }
    // OpenGL has no query for this. These are the names that software drivers go by.
    constexpr auto kSoftware = std::to_array<std::string_view>(
        {"llvmpipe", "softpipe", "SwiftShader", "Software R", "Basic Render Driver"});
    const auto isNamed = [&](std::string_view word) {
        return std::string_view(name).find(word) != std::string_view::npos;
    };
    return Driver{.name = name,
                  .version = version,
                  .es = std::string_view(version).starts_with("OpenGL ES"),
                  .software = std::ranges::any_of(kSoftware, isNamed)};
}

} // namespace bakestone::gl
