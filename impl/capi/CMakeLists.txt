# The C library: the reference behind three functions, in a shared libturnspec.
set(files include/turnspec/turnspec.h turnspec.cpp)
add_library(turnspec_c SHARED ${files})
add_library(turnspec::c ALIAS turnspec_c)
turnspec_target(turnspec_c)
get_target_property(visible turnspec_reference TURNSPEC_VISIBLE_FILES)
turnspec_check_includes(turnspec_c "${visible}" TRUE "" ${files})
target_link_libraries(turnspec_c PRIVATE turnspec_reference)
target_include_directories(turnspec_c INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(turnspec_c PROPERTIES
  OUTPUT_NAME turnspec EXPORT_NAME c DEFINE_SYMBOL TURNSPEC_EXPORTS
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY "${turnspec_BINARY_DIR}"
  INTERFACE_COMPILE_FEATURES "")  # its users need no C++

if(WIN32)
  # turnspec.dll, which exports only what the header marks.
  set_target_properties(turnspec_c PROPERTIES PREFIX "")
elseif(APPLE)
  target_link_options(turnspec_c PRIVATE "LINKER:-exported_symbol,_turnspec_*")
else()
  target_link_options(turnspec_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  set_target_properties(turnspec_c PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

# It takes the same objects as the program, so that nothing is compiled twice.
foreach(layer support json game enchantoria sanctum reference boost_json)
  if(TARGET turnspec_${layer})
    set_target_properties(turnspec_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # Or else g++ would inline less in such code, and the program would be slower.
    target_compile_options(turnspec_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  endif()
endforeach()

# Its paths are relative, so an archive may be unpacked anywhere.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}"
           OUTPUT_VARIABLE libdir_to_includedir)
configure_file(turnspec.pc.in "${turnspec_BINARY_DIR}/turnspec.pc" @ONLY)
