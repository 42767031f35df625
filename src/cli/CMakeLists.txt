bakestone_find_pkgconfig(egl libegl-dev)
bakestone_find_package(CLI11 libcli11-dev)

# A GL context with no display, shared by the command, the tests and the benchmark.
add_library(bakestone_headless STATIC headless_context.cpp)
bakestone_configure(bakestone_headless)
target_include_directories(bakestone_headless PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bakestone_headless PUBLIC bakestone::core PRIVATE PkgConfig::egl fmt::fmt)

# Flags and messages, shared by the command and the viewer. CLI11 takes long to optimise, and runs once.
add_library(bakestone_console STATIC console.cpp flag_values.cpp options.cpp)
bakestone_configure(bakestone_console)
target_include_directories(bakestone_console PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(bakestone_console PRIVATE BAKESTONE_VERSION="${PROJECT_VERSION}")
target_compile_options(bakestone_console PRIVATE ${BAKESTONE_QUICK_TO_COMPILE})
target_link_libraries(bakestone_console PUBLIC bakestone::bakestone PRIVATE CLI11::CLI11 fmt::fmt)

bakestone_program(bakestone-cli
    check_command.cpp contact_sheet.cpp icons_command.cpp info_command.cpp main.cpp studio.cpp subject_commands.cpp)
set_target_properties(bakestone-cli PROPERTIES OUTPUT_NAME bakestone)
target_link_libraries(bakestone-cli PRIVATE bakestone_console bakestone_headless fmt::fmt)
