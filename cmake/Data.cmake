# The programs find their data in share/wizard-duel beside bin/, so the build folder has the shape of an installation.
set(data_dir ${PROJECT_BINARY_DIR}/share/wizard-duel)
file(MAKE_DIRECTORY ${data_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${data_dir}/levels SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets/shaders ${data_dir}/shaders SYMBOLIC)

foreach(font Inter-Medium.otf Inter-Bold.otf Vollkorn-Bold.ttf forkawesome-webfont.ttf)
    find_file(WD_FONT_${font} ${font} PATHS /usr/share/fonts
              PATH_SUFFIXES opentype/inter truetype/vollkorn truetype/fork-awesome REQUIRED)
    configure_file(${WD_FONT_${font}} ${data_dir}/fonts/${font} COPYONLY)
endforeach()

# The art: every SVG in a square cell of one tall picture, and a header that names the cells.
set(cell 512)
set(cells 0)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/art/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pictures})
foreach(picture ${pictures})
    file(READ ${picture} source)
    math(EXPR top "${cells} * ${cell}")
    math(EXPR cells "${cells} + 1")
    string(REPLACE "<svg " "<svg y=\"${top}\" width=\"${cell}\" height=\"${cell}\" " placed "${source}")
    string(APPEND art_sources "${placed}")
    cmake_path(GET picture STEM name)
    string(APPEND art_names "${name}, ")
    string(REGEX MATCH "viewBox=\"[^ ]+ [^ ]+ ([0-9]+) ([0-9]+)\"" view_box "${source}")
    string(APPEND art_aspects "${CMAKE_MATCH_1}.F / ${CMAKE_MATCH_2}, ")
endforeach()
math(EXPR height "${cells} * ${cell}")

set(generated_dir ${PROJECT_BINARY_DIR}/generated)
file(CONFIGURE OUTPUT ${generated_dir}/atlas.svg @ONLY CONTENT
    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"@cell@\" height=\"@height@\">\n@art_sources@</svg>\n")
configure_file(${CMAKE_CURRENT_LIST_DIR}/art.hpp.in ${generated_dir}/art.hpp @ONLY)

find_program(WD_RSVG rsvg-convert REQUIRED)
add_custom_command(
    OUTPUT ${data_dir}/atlas.png
    COMMAND ${WD_RSVG} --output ${data_dir}/atlas.png ${generated_dir}/atlas.svg
    DEPENDS ${generated_dir}/atlas.svg
    COMMENT "Drawing the atlas"
    VERBATIM)
add_custom_target(atlas ALL DEPENDS ${data_dir}/atlas.png)

find_package(Python3 REQUIRED)
add_custom_command(
    OUTPUT ${data_dir}/sounds/ambience.wav
    COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/assets/sounds/make_sounds.py ${data_dir}/sounds
    DEPENDS ${PROJECT_SOURCE_DIR}/assets/sounds/make_sounds.py
    COMMENT "Making the sounds"
    VERBATIM)
add_custom_target(sounds ALL DEPENDS ${data_dir}/sounds/ambience.wav)
