cmake_minimum_required(VERSION 3.25)
project(turnspec VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Executable specification and conformance kit for the Sanctum and Enchantoria turn loops")

option(TURNSPEC_PROGRAM "Build the turnspec program" ${PROJECT_IS_TOP_LEVEL})
option(TURNSPEC_LIBRARIES "Build the C library, and the shipped cards for the C++ library" ${TURNSPEC_PROGRAM})
option(TURNSPEC_STANDALONE "Link everything in, for any platform, from this machine's headers (docs/install.md)" OFF)
option(TURNSPEC_PORTABLE_POSIX "Use nothing beyond POSIX, even on Linux" OFF)
option(TURNSPEC_TESTS "Build the tests" OFF)
option(TURNSPEC_BENCH "Build the benchmarks" OFF)
option(TURNSPEC_FUZZ "Build the fuzzers (clang only)" OFF)
option(TURNSPEC_COVERAGE "Count lines and branches with gcov" OFF)
option(TURNSPEC_WERROR "Make warnings errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
if(TURNSPEC_STANDALONE)
  include(.dev/standalone.cmake)
endif()
find_package(Boost 1.81 REQUIRED CONFIG)

# Settings for the project's own targets. They never reach a parent project.
function(turnspec_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${turnspec_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Werror=switch $<$<BOOL:${TURNSPEC_WERROR}>:-Werror>)
  # g++ 12 raises these falsely, for std::optional and for moving a small_vector.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-stringop-overread>")
  # The machines' templates make more sections than a plain Windows object file holds.
  target_compile_options(${target} PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY "${turnspec_BINARY_DIR}")
endfunction()

include(.dev/layers.cmake)

if(TURNSPEC_COVERAGE)
  # `check --jobs` runs threads, which would lose counts.
  add_compile_options(--coverage -fprofile-update=atomic -fprofile-exclude-files=^/usr/)
  # An inlined function's branches would count as its caller's, even those of the libraries.
  add_compile_options(-fno-inline -DBOOST_FORCEINLINE=inline)
  # Fewer exception branches, which gcov cannot tell from real ones in a copy of a template that never runs.
  add_compile_options(-fstack-reuse=none)
  add_link_options(--coverage)
endif()

add_subdirectory(model)
if(TURNSPEC_PROGRAM OR TURNSPEC_LIBRARIES)
  add_subdirectory(impl)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(.dev/packaging.cmake)
endif()
if(TURNSPEC_FUZZ)
  add_subdirectory(proptests/fuzz)
endif()

if(TURNSPEC_TESTS)
  enable_testing()
  add_subdirectory(proptests)
endif()

if(TURNSPEC_BENCH)
  add_subdirectory(bench)
endif()
