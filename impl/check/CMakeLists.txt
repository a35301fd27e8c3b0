# Runs the cases of a check on ports.
turnspec_layer(check
  LINKS turnspec_files turnspec_transport
  FILES
    check.cpp check.hpp pool.cpp pool.hpp port_options.cpp port_options.hpp remote_port.cpp
    remote_port.hpp reply_reader.cpp reply_reader.hpp)
