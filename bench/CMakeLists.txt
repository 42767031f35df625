bakestone_require(cli11)

file(GLOB sources CONFIGURE_DEPENDS *.cpp frame/*.cpp)
bakestone_program(bakestone-bench ${sources})
target_include_directories(bakestone-bench PRIVATE . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bakestone-bench
    PRIVATE bakestone::bakestone bakestone::headless bakestone_dep::cli11 bakestone_dep::fmt bakestone_dep::json
            bakestone_dep::libdeflate)
add_dependencies(bakestone-bench bakestone-cli)
set_source_files_properties(command_bench.cpp mesh_bench.cpp PROPERTIES COMPILE_DEFINITIONS
    "BAKESTONE_COMMAND=\"$<TARGET_FILE:bakestone-cli>\"")
set_source_files_properties(frame/peers.cpp PROPERTIES COMPILE_DEFINITIONS
    "BAKESTONE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

if(TARGET bakestone_game)
    target_sources(bakestone-bench PRIVATE game/game_bench.cpp)
    target_link_libraries(bakestone-bench PRIVATE bakestone_game)
endif()
