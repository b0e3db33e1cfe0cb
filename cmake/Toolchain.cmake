if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Wizard Duel needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# The libraries' headers take longer to read than our code does, so a folder's files compile in batches.
option(CMAKE_UNITY_BUILD "Compile several files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(WD_CCACHE ccache)
if(WD_CCACHE)
    # Relative paths let every clone share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${WD_CCACHE})
endif()

add_library(wd_options INTERFACE)
target_include_directories(wd_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wd_options INTERFACE WD_ASSERTIONS=$<BOOL:${WD_TESTS}>)
target_compile_options(wd_options INTERFACE
    -ffp-contract=off # A fused multiply-add rounds differently, which would break determinism.
    -fno-math-errno
    -Wall -Wextra -Wconversion -Wshadow -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations> # RapidCheck's headers use std::aligned_storage.
    $<$<BOOL:${WD_WERROR}>:-Werror>)
