bakestone_find_package(CLI11 libcli11-dev)

if(WIN32 OR APPLE)
    set(usual_context GLFW)
else()
    set(usual_context EGL)
endif()
set(BAKESTONE_CONTEXT ${usual_context} CACHE STRING
    "Where the command gets OpenGL: EGL, which needs no display, or GLFW, which opens a hidden window")
set_property(CACHE BAKESTONE_CONTEXT PROPERTY STRINGS EGL GLFW)

# A GL context that shows nothing, shared by the command, the tests and the benchmark.
if(BAKESTONE_CONTEXT STREQUAL EGL)
    bakestone_find_pkgconfig(egl libegl-dev)
    add_library(bakestone_headless STATIC headless_context_egl.cpp)
    target_link_libraries(bakestone_headless PRIVATE PkgConfig::egl)
elseif(BAKESTONE_CONTEXT STREQUAL GLFW)
    bakestone_find_package(glfw3 libglfw3-dev)
    add_library(bakestone_headless STATIC headless_context_glfw.cpp)
    target_link_libraries(bakestone_headless PRIVATE glfw)
else()
    message(FATAL_ERROR "BAKESTONE_CONTEXT is EGL or GLFW, not ${BAKESTONE_CONTEXT}")
endif()
bakestone_configure(bakestone_headless)
target_include_directories(bakestone_headless PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bakestone_headless PUBLIC bakestone::core PRIVATE fmt::fmt)

# Flags and messages, shared by the command and the viewer. CLI11 takes long to optimise, and runs once.
add_library(bakestone_console STATIC console.cpp flag_values.cpp installed_game.cpp options.cpp)
bakestone_configure(bakestone_console)
target_include_directories(bakestone_console PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(bakestone_console PRIVATE BAKESTONE_VERSION="${PROJECT_VERSION}")
target_compile_options(bakestone_console PRIVATE ${BAKESTONE_QUICK_TO_COMPILE})
target_link_libraries(bakestone_console PUBLIC bakestone::bakestone PRIVATE CLI11::CLI11 fmt::fmt)
if(MSVC)
    # Makes arguments, variables and narrow paths UTF-8, as they are elsewhere.
    target_sources(bakestone_console INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/utf8.manifest)
endif()

bakestone_program(bakestone-cli
    check_command.cpp contact_sheet.cpp icons_command.cpp info_command.cpp main.cpp studio.cpp subject_commands.cpp)
set_target_properties(bakestone-cli PROPERTIES OUTPUT_NAME bakestone)
target_link_libraries(bakestone-cli PRIVATE bakestone_console bakestone_headless fmt::fmt)
