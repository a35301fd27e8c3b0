# Child processes and sockets. It knows no game.
turnspec_layer(transport
  LINKS turnspec_system Threads::Threads
  FILES
    child.cpp child.hpp connection.cpp connection.hpp processes.cpp processes.hpp)
