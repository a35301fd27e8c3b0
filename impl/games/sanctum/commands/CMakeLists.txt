# Sanctum's own commands: its replica, joined to a socket, a port and a log.
turnspec_layer(sanctum_commands
  GAME sanctum
  LINKS turnspec_cli
  FILES
    commands.cpp commands.hpp port_engine.cpp port_engine.hpp port_state.cpp port_state.hpp
    seating.cpp seating.hpp session.cpp session.hpp)
