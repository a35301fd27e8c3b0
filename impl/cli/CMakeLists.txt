# The commands that every game has.
turnspec_layer(cli
  LINKS turnspec_site turnspec_starters
  FILES
    check.cpp command_line.cpp command_line.hpp judging.cpp judging.hpp port_options.hpp porting.cpp reviewing.cpp
    site.cpp spec.cpp table_options.cpp table_options.hpp verify.cpp
    cards.cpp init.cpp)

find_package(CLI11 REQUIRED CONFIG)
target_link_libraries(turnspec_cli PRIVATE CLI11::CLI11)
target_compile_definitions(turnspec_cli PRIVATE TURNSPEC_VERSION="${PROJECT_VERSION}")
