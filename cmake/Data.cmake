# The programs find their data in share/wizard-duel beside bin/, so the build folder has the shape of an installation.
set(data_dir ${PROJECT_BINARY_DIR}/share/wizard-duel)
file(MAKE_DIRECTORY ${data_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${data_dir}/levels SYMBOLIC)
