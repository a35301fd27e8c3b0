# Reads the files that users write.
turnspec_layer(files
  LINKS turnspec_judge turnspec_system
  FILES
    baseline.cpp claims.cpp claims.hpp earlier_reports.cpp earlier_reports.hpp files.cpp files.hpp folders.cpp
    folders.hpp known_failing.cpp known_failing.hpp vectors.cpp vectors.hpp)
