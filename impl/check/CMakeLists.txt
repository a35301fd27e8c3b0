# Runs the cases of a check on ports, and verifies files of traces.
turnspec_layer(check
  LINKS turnspec_files turnspec_transport
  FILES
    check.cpp check.hpp judging_options.cpp judging_options.hpp plan.cpp plan.hpp pool.cpp pool.hpp port_options.cpp
    port_options.hpp remote_port.cpp remote_port.hpp reply_reader.cpp reply_reader.hpp verify_files.cpp
    verify_files.hpp)
set_source_files_properties(plan.cpp PROPERTIES COMPILE_DEFINITIONS TURNSPEC_VERSION="${PROJECT_VERSION}")
