# Each folder uses only those above it.
wd_library(core PUBLIC fmt::fmt glm::glm PRIVATE CLI11::CLI11 PkgConfig::zstd PkgConfig::sodium)
wd_library(content PUBLIC wd_core PRIVATE cereal::cereal)
wd_library(space PUBLIC wd_content)
wd_library(checks PUBLIC wd_space)
wd_library(sim PUBLIC wd_checks)
wd_library(bots PUBLIC wd_sim)
wd_library(wire PUBLIC wd_sim cereal::cereal)
wd_library(replay PUBLIC wd_wire)
wd_library(net/transport PUBLIC wd_core Threads::Threads PRIVATE PkgConfig::enet PkgConfig::sodium)
wd_library(net/protocol PUBLIC wd_transport wd_bots wd_replay)
wd_library(net/server PUBLIC wd_protocol)
wd_library(net/client PUBLIC wd_protocol)
wd_library(gfx PUBLIC wd_sim PkgConfig::imgui glfw PRIVATE glad PkgConfig::fontconfig PkgConfig::stb)
wd_library(audio PUBLIC wd_sim PkgConfig::openal)
wd_library(play PUBLIC wd_gfx wd_audio wd_server wd_client PRIVATE cereal::cereal)

target_include_directories(wd_gfx PUBLIC ${generated_dir})
add_dependencies(wd_gfx atlas)
add_dependencies(wd_audio sounds)

set_source_files_properties(core/command_line.cpp PROPERTIES COMPILE_DEFINITIONS WD_VERSION="${PROJECT_VERSION}")

# The simulation's speed is a feature, and it gains from the extra inlining. GCC's usual budget for that
# runs out in a batch of files.
foreach(target wd_space wd_sim wd_bots)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>
                           $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200 --param=max-inline-insns-auto=80>)
endforeach()
