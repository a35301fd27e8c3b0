# For `./dev lines`: the model again, with a mark on each line that names a clause.
get_target_property(originals turnspec_model SOURCES)
list(FILTER originals INCLUDE REGEX "\\.[ch]pp$")
list(FILTER originals EXCLUDE REGEX "^include/|/sums_simd")
list(TRANSFORM originals PREPEND model/)
set(folder "${CMAKE_CURRENT_BINARY_DIR}/marked")
list(TRANSFORM originals PREPEND "${folder}/" OUTPUT_VARIABLE copies)
list(TRANSFORM originals PREPEND "${turnspec_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
set(tools "${turnspec_SOURCE_DIR}/.dev/lines")
add_custom_command(OUTPUT ${copies} DEPENDS "${tools}/copy.mjs" "${tools}/marks.mjs" ${sources}
  COMMAND "${NODE}" "${tools}/copy.mjs" "${folder}" ${originals} COMMENT "Marking a copy of the model" VERBATIM)
add_library(turnspec_marked_model OBJECT EXCLUDE_FROM_ALL ${copies})
target_compile_features(turnspec_marked_model PRIVATE cxx_std_20)
target_include_directories(turnspec_marked_model PRIVATE "${folder}" "${turnspec_SOURCE_DIR}")
target_link_libraries(turnspec_marked_model PRIVATE turnspec_model)
target_compile_options(turnspec_marked_model PRIVATE -O0)
set_target_properties(turnspec_marked_model PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(turnspec-lines EXCLUDE_FROM_ALL reach.cpp)
turnspec_target(turnspec-lines)
target_compile_options(turnspec-lines PRIVATE -O0)
# The linker takes the copies, which come first, and so needs none of the originals.
target_link_libraries(turnspec-lines PRIVATE turnspec_marked_model turnspec_reference)
