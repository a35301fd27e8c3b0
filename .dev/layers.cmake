# Layers: each is a library whose files may include only its own and those of the layers that it links to.

# turnspec_layer(NAME [PORTABLE] [GAME game] LINKS target... FILES file... [POSIX file... WINDOWS file...])
# makes the library turnspec_NAME, from the FILES and those of the system that it is built for.
# A PORTABLE layer uses no operating system. Only a layer with a GAME may include that game's headers.
function(turnspec_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer PORTABLE GAME "LINKS;FILES;POSIX;WINDOWS")
  if(WIN32)
    list(APPEND layer_FILES ${layer_WINDOWS})
  else()
    list(APPEND layer_FILES ${layer_POSIX})
  endif()
  set(target turnspec_${name})
  add_library(${target} STATIC ${layer_FILES})
  turnspec_target(${target})
  target_link_libraries(${target} PUBLIC ${layer_LINKS})

  set(visible "")
  foreach(link IN LISTS layer_LINKS)
    # An unknown name fails here, so a layer cannot link to a later one.
    get_target_property(files ${link} TURNSPEC_VISIBLE_FILES)
    if(files)
      list(APPEND visible ${files})
    endif()
  endforeach()
  turnspec_check_includes(${target} "${visible}" "${layer_PORTABLE}" "${layer_GAME}" ${layer_FILES})
endfunction()

# Makes the target fail to build if one of the files includes a project header that is neither among them
# nor `visible`.
function(turnspec_check_includes target visible portable game)
  set(own "")
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH path "${turnspec_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
    list(APPEND own "${path}")
  endforeach()
  list(APPEND visible ${own})
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${target} PROPERTIES TURNSPEC_VISIBLE_FILES "${visible}")

  set(check "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check-includes.cmake")
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}-includes.cmake")
  file(CONFIGURE OUTPUT "${script}" @ONLY CONTENT [=[
cmake_minimum_required(VERSION 3.25)
set(root [[@turnspec_SOURCE_DIR@]])
set(layer @target@)
set(own [[@own@]])
set(visible [[@visible@]])
set(portable "@portable@")
set(game "@game@")
include([[@check@]])
]=])
  add_custom_command(OUTPUT "${script}.passed" DEPENDS "${script}" "${check}" ${ARGN}
    COMMAND "${CMAKE_COMMAND}" -P "${script}" COMMAND "${CMAKE_COMMAND}" -E touch "${script}.passed"
    COMMENT "Checking the includes of ${target}" VERBATIM)
  target_sources(${target} PRIVATE "${script}.passed")
endfunction()
