# Files and the terminal.
turnspec_layer(system
  LINKS turnspec_support
  FILES
    decoder.cpp decoder.hpp input.cpp input.hpp os.hpp output.cpp output.hpp paths.cpp paths.hpp shell.cpp shell.hpp
  POSIX posix/identity.cpp posix/kernel.hpp posix/kernel_linux.cpp posix/kernel_portable.cpp posix/os.cpp
  WINDOWS windows/api.cpp windows/api.hpp windows/identity.cpp windows/os.cpp)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT TURNSPEC_PORTABLE_POSIX)
  set_source_files_properties(posix/kernel_portable.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(posix/kernel_linux.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
if(WIN32)
  target_compile_definitions(turnspec_system PUBLIC _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX=1)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_sources(turnspec_system PRIVATE windows/narrow_paths.cpp)
  set_source_files_properties(windows/narrow_paths.cpp PROPERTIES COMPILE_DEFINITIONS TURNSPEC_WIDEN=__wrap_${widen})
  target_link_options(turnspec_system INTERFACE LINKER:--wrap=${widen})
endif()

find_path(RAPIDJSON_INCLUDE_DIR rapidjson/encodedstream.h REQUIRED)
target_include_directories(turnspec_system SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
# Its private types are its own only while it is a unit by itself.
set_source_files_properties(decoder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
