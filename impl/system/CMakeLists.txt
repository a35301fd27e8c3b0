# Files and the terminal.
turnspec_layer(system
  LINKS turnspec_support
  FILES
    input.cpp input.hpp output.cpp output.hpp paths.cpp paths.hpp)
