# Compiles the pages' scripts into the site's layer. A browser loads no module from file://, so esbuild makes
# one plain script of each page's modules.
find_program(TURNSPEC_ESBUILD esbuild DOC "The bundler of the pages' scripts")
if(NOT TURNSPEC_ESBUILD)
  message(FATAL_ERROR "The turnspec program needs esbuild to bundle its pages' scripts. Install the package "
                      "esbuild, or give its path with -DTURNSPEC_ESBUILD=FILE. The model alone needs none: "
                      "-DTURNSPEC_PROGRAM=OFF.")
endif()
find_file(TURNSPEC_HIGHLIGHT_JS highlight.min.js PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH}
          PATH_SUFFIXES share/javascript/highlight.js NO_CMAKE_FIND_ROOT_PATH DOC "A browser build of highlight.js")
if(NOT TURNSPEC_HIGHLIGHT_JS)
  message(FATAL_ERROR "The turnspec program needs highlight.js to colour the model's code on its site. Install "
                      "the package libjs-highlight.js, or give the path of highlight.min.js with "
                      "-DTURNSPEC_HIGHLIGHT_JS=FILE. The model alone needs none: -DTURNSPEC_PROGRAM=OFF.")
endif()

set(folder "${CMAKE_CURRENT_BINARY_DIR}/scripts")
file(GLOB_RECURSE modules CONFIGURE_DEPENDS assets/*.js ../games/*.js)
file(GLOB viewers CONFIGURE_DEPENDS RELATIVE "${turnspec_SOURCE_DIR}" ../games/*/viewer/main.js)

# Each is NAME=MODULE, and gives NAME.js, which leaves the module's exports in the global `turnspec`.
list(TRANSFORM viewers REPLACE "^impl/games/([^/]+)/.*" "viewer-\\1=\\0")
set(entries site=impl/site/assets/site/main.js viewer=impl/site/assets/plain.js ${viewers})
list(TRANSFORM entries REPLACE "=.*" ".js" OUTPUT_VARIABLE scripts)
list(TRANSFORM entries REPLACE "=" "=./")

configure_file("${TURNSPEC_HIGHLIGHT_JS}" "${folder}/highlight.js" COPYONLY)
configure_file(highlight.js.LICENSE "${folder}/highlight.js.LICENSE" COPYONLY)
list(JOIN scripts "\n" lines)
file(CONFIGURE OUTPUT "${folder}/list.txt" CONTENT "${lines}\nhighlight.js\nhighlight.js.LICENSE\n")

set(source "${CMAKE_CURRENT_BINARY_DIR}/built_scripts.cpp")
set(embed "${turnspec_SOURCE_DIR}/impl/embed.cmake")
add_custom_command(OUTPUT "${source}"
  DEPENDS ${modules} "${embed}" "${folder}/list.txt" "${folder}/highlight.js" "${folder}/highlight.js.LICENSE"
  COMMAND "${TURNSPEC_ESBUILD}" ${entries} --bundle --format=iife --global-name=turnspec --log-level=warning
          "--banner:js='use strict'$<SEMICOLON>" "--outdir=${folder}"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${folder}" "-DLIST=${folder}/list.txt" "-DOUTPUT=${source}"
          -DHEADER=impl/site/scripts.hpp -DFUNCTION=site::built_scripts -P "${embed}"
  WORKING_DIRECTORY "${turnspec_SOURCE_DIR}" COMMENT "Bundling the pages' scripts" VERBATIM)
target_sources(turnspec_site PRIVATE "${source}")
set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
