cmake_minimum_required(VERSION 4.4)
project(WizardDuel VERSION 0.3.0 LANGUAGES C CXX)

option(WD_TESTS "Build the tests and benchmarks" ON)
option(WD_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Libraries.cmake)
include(cmake/Targets.cmake)
include(cmake/Data.cmake)

add_subdirectory(common)
add_subdirectory(game)
add_subdirectory(editor)
include(cmake/Install.cmake)

if(WD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
