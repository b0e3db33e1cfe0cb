find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/cases ${data_dir}/test-cases SYMBOLIC)

# Only Clang has libFuzzer, so any other build just compiles the targets.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    wd_program(wd-fuzz fuzz wd_server wd_client wd_exchange -fsanitize=fuzzer)
    target_compile_options(wd_content PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/ignored.txt)
else()
    wd_library(fuzz PRIVATE wd_server wd_client wd_exchange)
endif()

wd_library(support PUBLIC wd_server wd_client wd_document)

function(wd_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE wd_support GTest::gmock_main ${arg_LIBRARIES})
endfunction()

wd_tests(wd-tests FOLDERS common editor LIBRARIES wd_server wd_client wd_document wd_report rapidcheck cereal::cereal)
wd_tests(wd-golden FOLDERS golden)
wd_tests(wd-e2e FOLDERS e2e LIBRARIES wd_play glad)
wd_tests(wd-verify FOLDERS verify LIBRARIES wd_document wd_balance)
add_dependencies(wd-tests wizard-server wizard-tool)
add_dependencies(wd-e2e wizard-editor wizard-duel wizard-server wizard-tool)
add_dependencies(wd-verify wizard-editor wizard-server wizard-tool)

# Each stands in for hardware or a driver, in a program that is started with it preloaded.
file(GLOB mocks CONFIGURE_DEPENDS mocks/*.cpp)
foreach(source ${mocks})
    cmake_path(GET source STEM name)
    add_library(mock_${name} MODULE ${source})
    target_link_libraries(mock_${name} PRIVATE wd_options glfw ${CMAKE_DL_LIBS})
    add_dependencies(wd-e2e mock_${name})
endforeach()

set(unit_test_seconds 400)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    set(unit_test_seconds 1500) # A fight takes some 30 times as long.
endif()
gtest_discover_tests(wd-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT ${unit_test_seconds} LABELS unit)
gtest_discover_tests(wd-golden DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
# Software OpenGL takes every core.
gtest_discover_tests(wd-e2e DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 240 RUN_SERIAL ON)

# The baseline is built as its header says, with none of our options.
add_executable(wd-floor bench/floor/floor.cpp)
target_compile_options(wd-floor PRIVATE -ffp-contract=off)
wd_program(wd-bench bench wd_support wd_balance wd_play glad)
add_dependencies(wd-bench wd-floor wizard-editor wizard-duel wizard-server wizard-tool)
