# The files that `turnspec init` writes, made from templates/.
turnspec_layer(starters
  PORTABLE
  LINKS turnspec_game
  FILES
    languages.cpp languages.hpp starter.cpp starter.hpp templates.cpp templates.hpp)

file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE "${turnspec_SOURCE_DIR}" templates/*)
# These two stand alone as well, so the templates include them.
list(APPEND templates impl/ports/cpp/port.cpp impl/ports/python/port.py)
list(JOIN templates "\n" lines)
file(CONFIGURE OUTPUT templates.txt CONTENT "${lines}\n")
list(TRANSFORM templates PREPEND "${turnspec_SOURCE_DIR}/")

set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_templates.cpp")
set(embed "${turnspec_SOURCE_DIR}/impl/embed.cmake")
add_custom_command(OUTPUT "${source}" DEPENDS "${embed}" "${CMAKE_CURRENT_BINARY_DIR}/templates.txt" ${templates}
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${turnspec_SOURCE_DIR}" -DLIST=templates.txt "-DOUTPUT=${source}"
          -DHEADER=impl/starters/templates.hpp -DFUNCTION=starters::template_files -P "${embed}" VERBATIM)
target_sources(turnspec_starters PRIVATE "${source}")
set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
