# The site, the diagrams and the viewer.
turnspec_layer(site
  LINKS turnspec_report
  FILES
    addresses.cpp addresses.hpp changes.cpp changes.hpp clauses.cpp code.cpp diagram.cpp diagram.hpp
    evidence.cpp evidence.hpp html.cpp html.hpp page.cpp page.hpp recording.cpp recording.hpp
    rulings.cpp scripts.cpp scripts.hpp site.cpp site.hpp svg.cpp viewer.cpp viewer.hpp
    move_packer.cpp move_packer.hpp recorder.cpp recorder.hpp
    cards.cpp facts.cpp facts.hpp invariant_evidence.cpp invariant_evidence.hpp invariants.cpp markdown.cpp
    markdown.hpp runs.cpp runs.hpp scenarios.cpp schemas.cpp search.cpp search.hpp sources.cpp sources.hpp)
target_compile_definitions(turnspec_site PRIVATE TURNSPEC_VERSION="${PROJECT_VERSION}")

if(TURNSPEC_STANDALONE)
  target_link_libraries(turnspec_site PRIVATE turnspec_md4c)
else()
  # Debian's CMake package of md4c leaves out the HTML renderer.
  find_path(MD4C_HTML_INCLUDE_DIR md4c-html.h REQUIRED)
  find_library(MD4C_HTML_LIBRARY md4c-html REQUIRED)
  target_include_directories(turnspec_site SYSTEM PRIVATE "${MD4C_HTML_INCLUDE_DIR}")
  target_link_libraries(turnspec_site PRIVATE "${MD4C_HTML_LIBRARY}")
endif()

include(scripts.cmake)
include(sources.cmake)
