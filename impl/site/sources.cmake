# Compiles in the files that the site cites from outside spec/ and model/. The libraries do not carry them.
set(cited
  .dev/invariants/enchantoria.json
  .dev/invariants/sanctum.json
  docs/evidence.md
  impl/games/sanctum/explore/drift.cpp
  impl/games/sanctum/explore/replicas.cpp
  impl/games/sanctum/lockstep/replica.cpp
  impl/site/lines.json
  proptests/examples/invariants.cpp
  proptests/invariants/enumeration.cpp
  proptests/invariants/sampling.cpp
  proptests/invariants/watcher.cpp
  proptests/invariants/watcher.hpp
  proptests/long/replicas.test.js
  proptests/properties/both_games.cpp
  proptests/properties/invariants.cpp
  proptests/properties/replicas.cpp)

list(JOIN cited "\n" lines)
file(CONFIGURE OUTPUT cited.txt CONTENT "${lines}\n")
list(TRANSFORM cited PREPEND "${turnspec_SOURCE_DIR}/")
set(source "${CMAKE_CURRENT_BINARY_DIR}/cited_files.cpp")
set(embed "${turnspec_SOURCE_DIR}/impl/embed.cmake")
add_custom_command(OUTPUT "${source}" DEPENDS ${cited} "${embed}" "${CMAKE_CURRENT_BINARY_DIR}/cited.txt"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${turnspec_SOURCE_DIR}" -DLIST=cited.txt "-DOUTPUT=${source}"
          -DHEADER=impl/site/sources.hpp -DFUNCTION=site::cited_files -P "${embed}" VERBATIM)
target_sources(turnspec_site PRIVATE "${source}")
set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
