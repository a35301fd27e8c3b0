# Files and the terminal.
turnspec_layer(system
  LINKS turnspec_support
  FILES
    decoder.cpp decoder.hpp input.cpp input.hpp output.cpp output.hpp paths.cpp paths.hpp)

find_path(RAPIDJSON_INCLUDE_DIR rapidjson/encodedstream.h REQUIRED)
target_include_directories(turnspec_system SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
# Its private types are its own only while it is a unit by itself.
set_source_files_properties(decoder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
