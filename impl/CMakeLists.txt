find_package(fmt 9 REQUIRED CONFIG)
# A system's compiled Boost.JSON and fmt link only with its own C++ library, so with another they are compiled here.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version TURNSPEC_HAS_LIBCXX)
if(TURNSPEC_HAS_LIBCXX OR TURNSPEC_STANDALONE)
  file(CONFIGURE OUTPUT boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
  add_library(turnspec_boost_json STATIC "${CMAKE_CURRENT_BINARY_DIR}/boost_json.cpp")
  target_compile_features(turnspec_boost_json PUBLIC cxx_std_20)
  target_link_libraries(turnspec_boost_json PUBLIC Boost::headers)
  set(json_library turnspec_boost_json)
  set(format_library fmt::fmt-header-only)
else()
  find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
  set(json_library Boost::json)
  set(format_library fmt::fmt)
endif()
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
foreach(layer support json game games/enchantoria games/sanctum reference)
  add_subdirectory(${layer})
endforeach()
if(TURNSPEC_LIBRARIES)
  add_subdirectory(capi)
  add_subdirectory(cards)
endif()
if(NOT TURNSPEC_PROGRAM)
  return()
endif()
foreach(layer judge system transport files check report site starters cli games/sanctum/commands)
  add_subdirectory(${layer})
endforeach()

add_executable(turnspec main.cpp)
turnspec_target(turnspec)
target_link_libraries(turnspec PRIVATE turnspec_sanctum_commands)
if(MINGW)
  enable_language(RC)
  target_sources(turnspec PRIVATE system/windows/turnspec.rc)
  # As much as Linux gives each thread.
  target_link_options(turnspec PRIVATE LINKER:--stack,8388608)
endif()
