find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(fmt 9 REQUIRED CONFIG)
find_package(Threads REQUIRED)

# The spec, the model's source (which the site shows) and the site's style sheets are compiled in.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${turnspec_SOURCE_DIR}"
     ../spec/*.md ../spec/*.json ../model/*.cpp ../model/*.hpp site/assets/*.css games/*.css)
list(JOIN embedded "\n" embedded_lines)
file(CONFIGURE OUTPUT embedded.txt CONTENT "${embedded_lines}\n")
list(TRANSFORM embedded PREPEND "${turnspec_SOURCE_DIR}/")
set(embedded_source "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
add_custom_command(OUTPUT "${embedded_source}" DEPENDS embed.cmake "${CMAKE_CURRENT_BINARY_DIR}/embedded.txt" ${embedded}
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${turnspec_SOURCE_DIR}" -DLIST=embedded.txt "-DOUTPUT=${embedded_source}"
          -DHEADER=impl/support/embedded.hpp -DFUNCTION=embedded_files
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake" VERBATIM)
add_custom_target(turnspec_embedded DEPENDS "${embedded_source}")

# Each layer may link only to those before it (docs/architecture.md).
foreach(layer support json game games/enchantoria games/sanctum reference judge system transport files check report
        site cli games/sanctum/commands)
  add_subdirectory(${layer})
endforeach()

add_executable(turnspec main.cpp)
turnspec_target(turnspec)
target_link_libraries(turnspec PRIVATE turnspec_sanctum_commands)
