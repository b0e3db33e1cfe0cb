# One target for each folder, made of every source file in it.

function(wd_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    cmake_path(GET folder FILENAME name)
    add_library(wd_${name} STATIC ${sources})
    target_link_libraries(wd_${name} PUBLIC wd_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

function(wd_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE wd_options ${ARGN})
    # A player's system may have an older C++ library than the compiler. The sanitizers need the shared one.
    if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
        target_link_options(${name} PRIVATE -static-libstdc++)
    endif()
endfunction()
