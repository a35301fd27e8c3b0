# Text, errors and the compiled-in files.
turnspec_layer(support
  PORTABLE
  LINKS ${format_library} Boost::headers
  FILES
    embedded.cpp embedded.hpp errors.cpp errors.hpp lines.hpp text.cpp text.hpp)
target_sources(turnspec_support PRIVATE "${embedded_source}")
add_dependencies(turnspec_support turnspec_embedded)
set_source_files_properties("${embedded_source}" PROPERTIES GENERATED ON SKIP_UNITY_BUILD_INCLUSION ON)
