# Every dependency comes from the system. A missing one stops CMake with the Debian package that has it.

function(bakestone_missing name debian_package)
    message(FATAL_ERROR "Bakestone needs ${name}. On Debian: apt install ${debian_package}")
endfunction()

macro(bakestone_find_package name debian_package)
    find_package(${name} QUIET ${ARGN})
    if(NOT ${name}_FOUND)
        bakestone_missing(${name} ${debian_package})
    endif()
endmacro()

# Makes the target PkgConfig::<name>.
macro(bakestone_find_pkgconfig name debian_package)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${name})
    if(NOT ${name}_FOUND)
        bakestone_missing(${name} ${debian_package})
    endif()
endmacro()

find_package(Threads REQUIRED)
bakestone_find_package(PkgConfig pkg-config)
bakestone_find_package(glm libglm-dev)
bakestone_find_package(tl-expected libexpected-dev)
bakestone_find_package(fmt libfmt-dev)
bakestone_find_package(nlohmann_json nlohmann-json3-dev)
bakestone_find_package(TinyGLTF libtinygltf-dev)
bakestone_find_pkgconfig(libdeflate libdeflate-dev)

find_path(BAKESTONE_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT BAKESTONE_STB_INCLUDE_DIR)
    bakestone_missing(stb libstb-dev)
endif()

find_program(BAKESTONE_GLAD glad)
if(NOT BAKESTONE_GLAD)
    bakestone_missing("glad 2" python3-glad)
endif()
