# A program and a C library that need no other file, for this platform or another.
# No compiled library of this machine is used: only headers, and md4c's source.
enable_language(C)
set(TURNSPEC_HIGHWAY OFF CACHE BOOL "")

# A cross-compiler must not see the rest of /usr/include, so each library's folder is linked into one of our own.
set(borrowed "${turnspec_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed}")
foreach(header boost/version.hpp fmt/format.h CLI/CLI.hpp rapidjson/encodedstream.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(TURNSPEC_HEADERS_${folder} ${header} PATHS /usr/local/include /usr/include REQUIRED)
  file(CREATE_LINK "${TURNSPEC_HEADERS_${folder}}/${folder}" "${borrowed}/${folder}" SYMBOLIC)
endforeach()
set(RAPIDJSON_INCLUDE_DIR "${borrowed}")

# The system's CMake packages name /usr/include and its libraries, so these stand in for them.
function(turnspec_borrow package target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${borrowed}")
  file(CONFIGURE OUTPUT "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake" CONTENT "")
  file(CONFIGURE OUTPUT "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake"
       CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
endfunction()
turnspec_borrow(Boost Boost::headers)
turnspec_borrow(CLI11 CLI11::CLI11)
turnspec_borrow(fmt fmt::fmt-header-only)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY=1)

set(TURNSPEC_MD4C_SOURCE "" CACHE PATH "The unpacked source of md4c")
if(NOT EXISTS "${TURNSPEC_MD4C_SOURCE}/src/md4c-html.c")
  message(FATAL_ERROR "A standalone build needs md4c's source, and \"${TURNSPEC_MD4C_SOURCE}\" has no "
                      "src/md4c-html.c. Run ./dev package, or give its folder with -DTURNSPEC_MD4C_SOURCE=DIR.")
endif()
set(md4c "${TURNSPEC_MD4C_SOURCE}/src")
add_library(turnspec_md4c STATIC "${md4c}/entity.c" "${md4c}/md4c.c" "${md4c}/md4c-html.c")
target_include_directories(turnspec_md4c SYSTEM INTERFACE "${md4c}")
set_target_properties(turnspec_md4c PROPERTIES UNITY_BUILD OFF)

# arm64 would fuse a multiplication with an addition, and round blame's scores otherwise than x86-64.
add_compile_options(-ffp-contract=off)
string(APPEND CMAKE_EXE_LINKER_FLAGS " -static")
if(WIN32)
  string(APPEND CMAKE_SHARED_LINKER_FLAGS " -static")
else()
  # A shared library has to use the C library of the program that loads it.
  string(APPEND CMAKE_SHARED_LINKER_FLAGS " -static-libstdc++ -static-libgcc")
endif()

# The notices of what is linked in, from the packages that it came from. Boost's licence asks for none.
function(turnspec_install_notices)
  string(REGEX MATCH "^[0-9]+" gcc "${CMAKE_CXX_COMPILER_VERSION}")
  set(notices md4c=libmd4c-dev fmt=libfmt-dev CLI11=libcli11-dev RapidJSON=rapidjson-dev gcc=gcc-${gcc}-base)
  if(WIN32)
    list(APPEND notices mingw-w64=mingw-w64-common)
  else()
    list(APPEND notices glibc=libc6)
  endif()
  foreach(notice IN LISTS notices)
    string(REGEX MATCH "(.*)=(.*)" unused "${notice}")
    file(REAL_PATH "/usr/share/doc/${CMAKE_MATCH_2}/copyright" file)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME "${CMAKE_MATCH_1}.txt" OPTIONAL)
  endforeach()
endfunction()
