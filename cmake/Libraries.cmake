# Every library is the system's own. packages.txt names them for Debian.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 REQUIRED)
find_package(glm REQUIRED)
find_package(pugixml REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_library(WD_CSV csv REQUIRED)

# The back ends' folder has moved between Debian's releases.
find_path(WD_IMGUI_BACKENDS imgui_impl_glfw.h PATH_SUFFIXES imgui/backends imgui REQUIRED)
target_include_directories(PkgConfig::imgui INTERFACE ${WD_IMGUI_BACKENDS})
target_link_libraries(PkgConfig::imgui INTERFACE glfw PkgConfig::freetype ${CMAKE_DL_LIBS})

find_program(WD_GLAD glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${WD_GLAD} --quiet --api gl:core=3.3 --extensions= --reproducible --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
