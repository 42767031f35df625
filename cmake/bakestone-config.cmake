# Read by find_package(bakestone). The libraries are static, so a host links their dependencies too.
set(BAKESTONE_MISSING "")
include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
if(BAKESTONE_MISSING)
    set(bakestone_FOUND FALSE)
    set(bakestone_NOT_FOUND_MESSAGE "${BAKESTONE_MISSING}")
    return()
endif()
include(${CMAKE_CURRENT_LIST_DIR}/bakestone-targets.cmake)
