bakestone_find_pkgconfig(egl libegl-dev)

# A GL context with no display, shared by the command, the tests and the benchmark.
add_library(bakestone_headless STATIC headless_context.cpp)
bakestone_configure(bakestone_headless)
target_include_directories(bakestone_headless PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bakestone_headless PUBLIC bakestone::core PRIVATE PkgConfig::egl fmt::fmt)
