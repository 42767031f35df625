# What only compiling the libraries needs.
bakestone_find_package(nlohmann_json nlohmann-json3-dev nlohmann_json::nlohmann_json)

find_path(BAKESTONE_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT BAKESTONE_STB_INCLUDE_DIR)
    bakestone_missing(stb libstb-dev)
endif()

find_program(BAKESTONE_GLAD glad)
if(NOT BAKESTONE_GLAD)
    bakestone_missing("glad 2" python3-glad)
endif()
