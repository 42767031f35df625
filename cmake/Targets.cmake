# For code that takes long to optimise and gains nothing by it.
set(BAKESTONE_QUICK_TO_COMPILE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# The same, where it is linked with code whose speed matters: the linker keeps just one copy of each template
# function, such as std::string's, and that may be this one.
set(BAKESTONE_LIGHTLY_OPTIMISED $<$<AND:$<CONFIG:Release,RelWithDebInfo>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)

# Most of a source's compile time goes on the standard library's headers, so a folder pays for them once.
function(bakestone_join_folders target)
    get_target_property(sources ${target} SOURCES)
    get_target_property(source_dir ${target} SOURCE_DIR)
    # These include themselves, once for each of Highway's targets.
    list(FILTER sources EXCLUDE REGEX "_simd\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${source_dir})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes a joined source for a header, and warns of its file-local types.
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endfunction()

# The settings that all of our own targets share. None of them reaches a project that links us.
function(bakestone_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(BAKESTONE_UNITY)
        bakestone_join_folders(${target})
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${BAKESTONE_WERROR}>:/WX>)
    else()
        # Designated initialisers leave fields to their defaults on purpose.
        target_compile_options(${target} PRIVATE
            $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                -Wno-missing-field-initializers -fno-math-errno $<$<BOOL:${BAKESTONE_WERROR}>:-Werror>>)
    endif()
    # Clang blames the caller of std::stable_sort for what libstdc++ 12 uses inside it.
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # These versions see overflows that are not there in optimised std::string code.
        target_compile_options(${target} PRIVATE
            -Wno-array-bounds -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread)
    endif()
endfunction()

# A program in the top of the build folder.
function(bakestone_program target)
    add_executable(${target} ${ARGN})
    bakestone_configure(${target})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
