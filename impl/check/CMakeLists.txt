# Runs the cases of a check on ports.
turnspec_layer(check
  LINKS turnspec_files turnspec_transport
  FILES
    check.cpp check.hpp pool.cpp pool.hpp remote_port.cpp remote_port.hpp)
