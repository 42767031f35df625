# The targets, for test-fuzz to replay and for libFuzzer to drive.
file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(bakestone_fuzz_targets STATIC ${sources})
bakestone_configure(bakestone_fuzz_targets)
target_include_directories(bakestone_fuzz_targets PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bakestone_fuzz_targets PUBLIC bakestone::io)

# Only ./run fuzz compiles with libFuzzer's hooks.
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    bakestone_program(bakestone-fuzz fuzzer/fuzzer.cpp)
    target_link_libraries(bakestone-fuzz PRIVATE bakestone_fuzz_targets -fsanitize=fuzzer)
else()
    target_compile_options(bakestone_fuzz_targets PRIVATE ${BAKESTONE_QUICK_TO_COMPILE})
endif()
