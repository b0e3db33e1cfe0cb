# Each folder uses only those above it.
wd_library(core PUBLIC fmt::fmt glm::glm PRIVATE CLI11::CLI11)
wd_library(content PUBLIC wd_core PRIVATE cereal::cereal PkgConfig::zstd PkgConfig::sodium)
wd_library(space PUBLIC wd_content)
wd_library(checks PUBLIC wd_space)
wd_library(sim PUBLIC wd_checks)
wd_library(bots PUBLIC wd_sim)

set_source_files_properties(core/command_line.cpp PROPERTIES COMPILE_DEFINITIONS WD_VERSION="${PROJECT_VERSION}")
