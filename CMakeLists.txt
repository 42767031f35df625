cmake_minimum_required(VERSION 3.21)
project(bakestone VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Draws Minecraft-style blocks, items and mobs from the files that artists make")

option(BAKESTONE_BUILD_TOOLS "Build the bakestone command" ${PROJECT_IS_TOP_LEVEL})
option(BAKESTONE_BUILD_EXAMPLES "Build the viewer and the examples" ${PROJECT_IS_TOP_LEVEL})
option(BAKESTONE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BAKESTONE_BUILD_BENCH "Build the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(BAKESTONE_INSTALL "Add the rules that install and package" ${PROJECT_IS_TOP_LEVEL})
option(BAKESTONE_UNITY "Compile the sources of each folder as one file" ON)
option(BAKESTONE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_CXX_EXTENSIONS OFF)
endif()

if(WIN32 OR APPLE)
    set(usual_context GLFW)
else()
    set(usual_context EGL)
endif()
set(BAKESTONE_CONTEXT ${usual_context} CACHE STRING
    "Where bakestone::headless gets OpenGL: EGL, which needs no display, or GLFW, which opens a hidden window")
set_property(CACHE BAKESTONE_CONTEXT PROPERTY STRINGS EGL GLFW)
if(NOT BAKESTONE_CONTEXT MATCHES "^(EGL|GLFW)$")
    message(FATAL_ERROR "BAKESTONE_CONTEXT is EGL or GLFW, not ${BAKESTONE_CONTEXT}")
endif()

set(with_programs OFF)
if(BAKESTONE_BUILD_TOOLS OR BAKESTONE_BUILD_EXAMPLES OR BAKESTONE_BUILD_TESTS OR BAKESTONE_BUILD_BENCH)
    set(with_programs ON)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Components.cmake)
include(cmake/Embed.cmake)
include(cmake/Glad.cmake)

bakestone_component(core REQUIRED ON
    MODULES core data pack block text terrain anim entity mobs fx
    HEADERS_USE glm expected
    USES fmt freetype highway libdeflate libzip lz4 pcre2 spng stb threads utfcpp)
bakestone_embed(bakestone_core builtinPackFiles assets/pack)

bakestone_component(io REQUIRED ${with_programs}
    MODULES io/build io/rig io/bestiary io/export scene stage
    USES fmt json spng tinygltf)
if(TARGET bakestone_io)
    bakestone_embed(bakestone_io demoFiles assets/demo)
endif()
set_source_files_properties(src/io/export/tinygltf.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${BAKESTONE_LIGHTLY_OPTIMISED}")

bakestone_component(gl REQUIRED ${with_programs} LACKS "${BAKESTONE_GLAD_MISSING}"
    MODULES gl EXCEPT gl/headless
    USES fmt)
if(TARGET bakestone_gl)
    bakestone_embed(bakestone_gl shaderFiles shaders)
    bakestone_add_glad(bakestone_gl)
endif()

string(TOLOWER ${BAKESTONE_CONTEXT} context)
bakestone_component(headless REQUIRED ${with_programs}
    SOURCES src/gl/headless/headless_context.cpp src/gl/headless/headless_context_${context}.cpp
    USES ${context})

if(TARGET bakestone_io AND TARGET bakestone_gl)
    add_library(bakestone INTERFACE)
    add_library(bakestone::bakestone ALIAS bakestone)
    target_link_libraries(bakestone INTERFACE bakestone::io bakestone::gl bakestone::core)
endif()

if(with_programs)
    add_subdirectory(src/cli)
endif()
if(BAKESTONE_BUILD_EXAMPLES)
    add_subdirectory(src/viewer)
    include(cmake/Examples.cmake)
endif()
if(BAKESTONE_BUILD_BENCH)
    add_subdirectory(bench)
endif()
if(BAKESTONE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(BAKESTONE_INSTALL)
    include(cmake/Install.cmake)
endif()
