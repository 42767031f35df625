#include "gl/shader_source.hpp"

#include "core/embedded_file.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <cassert>

namespace bakestone::gl {

std::string shaderSource(std::string_view path) {
    constexpr std::string_view kInclude = "#include \"";
    const auto file = std::ranges::find(shaderFiles(), path, &EmbeddedFile::path);
    assert(file != shaderFiles().end() && "no such shader");
    std::string source;
    for (std::string_view line : split(file->contents, '\n')) {
        if (line.starts_with(kInclude)) {
            line.remove_prefix(kInclude.size());
            source += shaderSource("include/" + std::string(line.substr(0, line.find('"'))));
        } else {
            source.append(line).push_back('\n');
        }
    }
    return source;
}

bool mentions(std::string_view glsl, std::string_view word) {
    while (!glsl.empty() && !glsl.starts_with(word)) {
        std::size_t next = 1;
        if (glsl.starts_with("//")) {
            next = glsl.find('\n');
        } else if (glsl.starts_with("/*")) {
            next = std::min(glsl.find("*/", 2), glsl.size()) + 2;
        }
        glsl.remove_prefix(std::min(next, glsl.size()));
    }
    return !glsl.empty();
}

} // namespace bakestone::gl
