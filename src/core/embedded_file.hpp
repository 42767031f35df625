#pragma once

#include <span>
#include <string_view>

namespace bakestone {

/// A file compiled into the library by cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view path; ///< Relative to its folder, with forward slashes.
    std::string_view contents;
};

/// assets/pack/, sorted by path.
[[nodiscard]] std::span<const EmbeddedFile> builtinPackFiles();

/// assets/demo/. Only `bakestone::io` has it.
[[nodiscard]] std::span<const EmbeddedFile> demoFiles();

/// shaders/, sorted by path. Only `bakestone::gl` has it.
[[nodiscard]] std::span<const EmbeddedFile> shaderFiles();

} // namespace bakestone
