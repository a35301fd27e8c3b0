find_package(benchmark REQUIRED CONFIG)
find_package(simdjson REQUIRED CONFIG)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(turnspec-bench ${sources})
turnspec_target(turnspec-bench)
target_link_libraries(turnspec-bench PRIVATE turnspec_reference benchmark::benchmark PkgConfig::xxhash simdjson::simdjson)
# The libraries' headers take most of the time to compile.
set_target_properties(turnspec-bench PROPERTIES UNITY_BUILD ON)
