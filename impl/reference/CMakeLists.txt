# The reference behind the protocol, scenarios and schemas: text in, text out.
turnspec_layer(reference
  PORTABLE
  LINKS turnspec_enchantoria turnspec_sanctum
  FILES
    dealers.hpp registry.cpp registry.hpp scenario.hpp scenario_read.cpp scenario_run.cpp scenario_write.cpp
    schemas.cpp schemas.hpp server.cpp server.hpp simulate.cpp simulate.hpp
    card_entry.cpp card_entry.hpp tellers.hpp)
