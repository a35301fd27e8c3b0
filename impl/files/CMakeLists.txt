# Reads the files that users write.
turnspec_layer(files
  LINKS turnspec_judge turnspec_system
  FILES
    files.cpp files.hpp known_failing.cpp known_failing.hpp)
