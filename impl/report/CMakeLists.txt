# Reports, for people and for other tools.
turnspec_layer(report
  LINKS turnspec_check
  FILES
    json.cpp junit.cpp narrate.cpp narrate.hpp report.hpp reproductions.cpp terminal.cpp)
