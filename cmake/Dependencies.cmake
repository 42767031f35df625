# Every library that we use, with the targets that its own CMake, vcpkg and Conan give it.
include(${CMAKE_CURRENT_LIST_DIR}/FindDependency.cmake)

# In the public headers.
bakestone_describe_dependency(glm DEBIAN libglm-dev TARGETS glm::glm glm PACKAGE glm PKGCONFIG glm)
bakestone_describe_dependency(expected DEBIAN libexpected-dev TARGETS tl::expected PACKAGE tl-expected
    HEADER tl/expected.hpp)

# Linked.
bakestone_describe_dependency(threads DEBIAN libc6-dev TARGETS Threads::Threads PACKAGE Threads)
bakestone_describe_dependency(fmt DEBIAN libfmt-dev TARGETS fmt::fmt PACKAGE fmt PKGCONFIG fmt)
bakestone_describe_dependency(freetype DEBIAN libfreetype-dev TARGETS Freetype::Freetype freetype PACKAGE Freetype
    PKGCONFIG freetype2)
bakestone_describe_dependency(highway DEBIAN libhwy-dev TARGETS hwy::hwy hwy highway::hwy PACKAGE hwy PKGCONFIG libhwy)
bakestone_describe_dependency(libdeflate DEBIAN libdeflate-dev PACKAGE libdeflate PKGCONFIG libdeflate
    TARGETS libdeflate::libdeflate libdeflate::libdeflate_shared libdeflate::libdeflate_static
            libdeflate libdeflate_shared libdeflate_static deflate)
bakestone_describe_dependency(spng DEBIAN libspng-dev PACKAGE SPNG PKGCONFIG spng
    TARGETS spng::spng spng::spng_static libspng::libspng spng spng_static)
# A distribution's own libzip package stops CMake unless the zip tools are installed too.
bakestone_describe_dependency(libzip DEBIAN libzip-dev TARGETS libzip::zip libzip::libzip PKGCONFIG libzip
    PACKAGE libzip CONFIG NO_CMAKE_SYSTEM_PATH)
bakestone_describe_dependency(lz4 DEBIAN liblz4-dev PACKAGE lz4 PKGCONFIG liblz4
    TARGETS LZ4::lz4 lz4::lz4 LZ4::lz4_shared LZ4::lz4_static lz4_shared lz4_static)
bakestone_describe_dependency(pcre2 DEBIAN libpcre2-dev PACKAGE PCRE2 COMPONENTS 8BIT PKGCONFIG libpcre2-8
    TARGETS PCRE2::8BIT pcre2::pcre2-8 pcre2-8 pcre2-8-shared pcre2-8-static)
# EGL has no package, and CMake's FindOpenGL would make programs need libOpenGL too.
bakestone_describe_dependency(egl DEBIAN libegl-dev TARGETS OpenGL::EGL PKGCONFIG egl)
bakestone_describe_dependency(glfw DEBIAN libglfw3-dev TARGETS glfw PACKAGE glfw3 PKGCONFIG glfw3)

# Compiled in, so a host of the installed package needs none of them.
bakestone_describe_dependency(stb COMPILED_IN DEBIAN libstb-dev TARGETS stb::stb stb PKGCONFIG stb HEADER stb_image.h)
bakestone_describe_dependency(utfcpp COMPILED_IN DEBIAN libutfcpp-dev PACKAGE utf8cpp HEADER utf8.h
    TARGETS utf8cpp::utf8cpp utf8::cpp utf8cpp)
bakestone_describe_dependency(json COMPILED_IN DEBIAN nlohmann-json3-dev TARGETS nlohmann_json::nlohmann_json
    PACKAGE nlohmann_json PKGCONFIG nlohmann_json)
bakestone_describe_dependency(tinygltf COMPILED_IN DEBIAN libtinygltf-dev PACKAGE TinyGLTF HEADER tiny_gltf.h
    TARGETS tinygltf::tinygltf TinyGLTF::TinyGLTF tinygltf)

# For the programs and the tests.
bakestone_describe_dependency(cli11 DEBIAN libcli11-dev TARGETS CLI11::CLI11 PACKAGE CLI11 PKGCONFIG CLI11)
bakestone_describe_dependency(imgui DEBIAN libimgui-dev TARGETS imgui::imgui PACKAGE imgui CONFIG PKGCONFIG imgui)
bakestone_describe_dependency(openal DEBIAN libopenal-dev PKGCONFIG openal)
bakestone_describe_dependency(catch2 DEBIAN catch2 TARGETS Catch2::Catch2WithMain PACKAGE Catch2)
bakestone_describe_dependency(rapidcheck DEBIAN librapidcheck-dev TARGETS rapidcheck PACKAGE rapidcheck)
