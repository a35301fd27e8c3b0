find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED CONFIG)
find_program(NODE node REQUIRED)

add_subdirectory(invariants)
add_subdirectory(lines)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp properties/*.cpp examples/*.cpp library/*.cpp)
if(NOT TURNSPEC_HIGHWAY)
  # There are then no vector sums to compare with the scalar ones.
  list(FILTER sources EXCLUDE REGEX "/simd\\.cpp$")
endif()
add_library(turnspec_tests OBJECT ${sources} fuzz/targets.cpp)
target_compile_definitions(turnspec_tests PRIVATE TURNSPEC_KEPT_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/kept")
turnspec_target(turnspec_tests)
set(libraries turnspec_report turnspec_invariants GTest::gmock_main rapidcheck)
target_link_libraries(turnspec_tests PRIVATE ${libraries})
# Tests compile far quicker unoptimised and in a few large units, and their time goes to the libraries.
# gcov would count lines in an unoptimised copy of an inline function, which never runs.
if(NOT TURNSPEC_COVERAGE)
  target_compile_options(turnspec_tests PRIVATE -O0)
endif()
set_target_properties(turnspec_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)

# The linker keeps the first copy of an inline function, so the optimised objects come first.
add_executable(turnspec-tests $<TARGET_OBJECTS:turnspec_model> $<TARGET_OBJECTS:turnspec_sanctum>
  $<TARGET_OBJECTS:turnspec_invariants> $<TARGET_OBJECTS:turnspec_tests>)
turnspec_target(turnspec-tests)
target_link_libraries(turnspec-tests PRIVATE ${libraries})

include(GoogleTest)
gtest_discover_tests(turnspec-tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-Long*" PROPERTIES TIMEOUT 900)
gtest_discover_tests(turnspec-tests DISCOVERY_MODE PRE_TEST TEST_FILTER "Long*" PROPERTIES LABELS long TIMEOUT 3600)

# The end-to-end tests run the program as a user does.
file(GLOB scripts CONFIGURE_DEPENDS */*.test.js)
# Those need builds of their own, which `./dev platforms` makes.
list(FILTER scripts EXCLUDE REGEX "/proptests/platforms/[^/]*$")
foreach(script IN LISTS scripts)
  file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${script}")
  add_test(NAME "${name}" COMMAND "${NODE}" --test "${script}" WORKING_DIRECTORY "${turnspec_SOURCE_DIR}")
  set_tests_properties("${name}" PROPERTIES TIMEOUT 900 COST 10 ENVIRONMENT "TURNSPEC=$<TARGET_FILE:turnspec>")
  # These take most of a minute or more each, and are left to `./dev test --full`.
  if(name MATCHES "^long/|^e2e/(abilities|faults-(blame|enchantoria|sanctum)|limits|lockstep-port|odds|unlike)[.]")
    set_tests_properties("${name}" PROPERTIES LABELS long TIMEOUT 3600)
  endif()
endforeach()
