# Child processes and sockets. It knows no game.
turnspec_layer(transport
  LINKS turnspec_system Threads::Threads
  FILES
    address.cpp address.hpp channel.cpp channel.hpp child.cpp child.hpp connection.cpp connection.hpp
    processes.cpp processes.hpp scripts.cpp scripts.hpp socket.cpp socket.hpp)
# Boost.Process is then headers alone.
set_source_files_properties(child.cpp PROPERTIES
  COMPILE_DEFINITIONS "BOOST_PROCESS_USE_STD_FS;BOOST_PROCESS_VERSION=1" SKIP_UNITY_BUILD_INCLUSION ON)
