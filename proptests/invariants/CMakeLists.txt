# How the invariants are checked. Unlike the tests that call it, this is optimised, since it runs long.
add_library(turnspec_invariants STATIC
  enchantoria_worlds.cpp enumeration.cpp picks.cpp sampling.cpp sanctum_cards.cpp sanctum_worlds.cpp shrinking.cpp watcher.cpp)
turnspec_target(turnspec_invariants)
target_link_libraries(turnspec_invariants PUBLIC turnspec_reference rapidcheck)
target_compile_options(turnspec_invariants PRIVATE -O1)
# In one unit with the others, g++ would take their private types for a header's.
set_source_files_properties(enumeration.cpp sampling.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# For `./dev invariants`: the model and the replicas again, with the faults of .dev/invariants in them.
get_target_property(originals turnspec_model SOURCES)
list(FILTER originals INCLUDE REGEX "\\.cpp$")
list(REMOVE_ITEM originals sanctum/sums_simd.cpp)
list(TRANSFORM originals PREPEND model/)
foreach(file explore/drift explore/replicas lockstep/replica)
  list(APPEND originals impl/games/sanctum/${file}.cpp)
endforeach()
list(TRANSFORM originals PREPEND "${CMAKE_CURRENT_BINARY_DIR}/planted/" OUTPUT_VARIABLE copies)
file(GLOB tools "${turnspec_SOURCE_DIR}/.dev/invariants/*")
list(TRANSFORM originals PREPEND "${turnspec_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
add_custom_command(OUTPUT ${copies} DEPENDS ${tools} ${sources} WORKING_DIRECTORY "${turnspec_SOURCE_DIR}"
  COMMAND "${NODE}" .dev/invariants/plant.mjs "${CMAKE_CURRENT_BINARY_DIR}/planted" ${originals}
  COMMENT "Planting faults in a copy of the model" VERBATIM)
add_library(turnspec_planted_model OBJECT EXCLUDE_FROM_ALL ${copies})
target_compile_features(turnspec_planted_model PRIVATE cxx_std_20)
target_include_directories(turnspec_planted_model PRIVATE "${turnspec_SOURCE_DIR}")
target_link_libraries(turnspec_planted_model PRIVATE turnspec_reference)
target_compile_options(turnspec_planted_model PRIVATE -O1 -w)
set_target_properties(turnspec_planted_model PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(turnspec-planted EXCLUDE_FROM_ALL planted.cpp)
turnspec_target(turnspec-planted)
target_link_libraries(turnspec-planted PRIVATE turnspec_planted_model turnspec_invariants)
# The libraries have the originals too, and the linker takes the copies, which come first.
target_link_options(turnspec-planted PRIVATE LINKER:--allow-multiple-definition)
