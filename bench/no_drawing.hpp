#pragma once

#include <bakestone/gl/headless_context.hpp>
#include <bakestone/gl/renderer.hpp>

#include <cstddef>
#include <map>
#include <string_view>

namespace bakestone::bench {

template <class... Arguments>
void doNothing(Arguments... /*arguments*/) {}

/// The real driver, less the calls in which a software rasteriser does a GPU's work.
inline gl::Function loadWithoutDrawing(const char* name) {
    const std::map<std::string_view, gl::Function> skipped = {
        {"glBufferSubData",
         reinterpret_cast<gl::Function>(doNothing<unsigned, std::ptrdiff_t, std::ptrdiff_t, const void*>)},
        {"glDrawArrays", reinterpret_cast<gl::Function>(doNothing<unsigned, int, int>)},
        {"glDrawElements", reinterpret_cast<gl::Function>(doNothing<unsigned, int, unsigned, const void*>)},
        {"glDrawElementsInstanced",
         reinterpret_cast<gl::Function>(doNothing<unsigned, int, unsigned, const void*, int>)},
        {"glMultiDrawElements",
         reinterpret_cast<gl::Function>(doNothing<unsigned, const int*, unsigned, const void* const*, int>)}};
    return skipped.contains(name) ? skipped.at(name) : HeadlessContext::getProcAddress(name);
}

} // namespace bakestone::bench
