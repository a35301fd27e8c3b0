# Sanctum's own commands: its replica, joined to a socket and a log.
turnspec_layer(sanctum_commands
  GAME sanctum
  LINKS turnspec_cli
  FILES
    commands.cpp commands.hpp session.cpp session.hpp)
