add_executable(turnspec-fuzz fuzzer.cpp targets.cpp)
turnspec_target(turnspec-fuzz)
target_link_libraries(turnspec-fuzz PRIVATE turnspec_files)
target_link_options(turnspec-fuzz PRIVATE -fsanitize=fuzzer)
