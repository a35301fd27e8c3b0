# Child processes and sockets. It knows no game.
turnspec_layer(transport
  LINKS turnspec_system Threads::Threads
  FILES
    address.cpp address.hpp channel.cpp channel.hpp child.cpp child.hpp connection.cpp connection.hpp process.hpp
    processes.hpp scripts.cpp scripts.hpp socket.cpp socket.hpp
  POSIX posix/process.cpp posix/processes.cpp
  WINDOWS windows/process.cpp windows/processes.cpp)
# Boost.Process is then headers alone.
set_source_files_properties(posix/process.cpp PROPERTIES
  COMPILE_DEFINITIONS "BOOST_PROCESS_USE_STD_FS;BOOST_PROCESS_VERSION=1" SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
  target_link_libraries(turnspec_transport PRIVATE ws2_32 mswsock)
endif()
