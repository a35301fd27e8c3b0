# What `cmake --install` and CPack put where.
include(CMakePackageConfigHelpers)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/turnspec")

install(TARGETS turnspec_model EXPORT turnspec)
install(DIRECTORY model/include/ "${turnspec_BINARY_DIR}/model/include/" TYPE INCLUDE)
install(EXPORT turnspec NAMESPACE turnspec:: FILE turnspec-targets.cmake DESTINATION "${config_folder}")

set(cards_need_boost_json OFF)
if(TURNSPEC_LIBRARIES)
  foreach(library c cards)
    install(TARGETS turnspec_${library} EXPORT turnspec-${library})
    install(EXPORT turnspec-${library} NAMESPACE turnspec:: FILE turnspec-${library}-targets.cmake
            DESTINATION "${config_folder}")
  endforeach()
  install(DIRECTORY impl/capi/include/ impl/cards/include/ TYPE INCLUDE)
  install(FILES "${turnspec_BINARY_DIR}/turnspec.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  if(NOT TARGET turnspec_boost_json)
    set(cards_need_boost_json ON)
  endif()
endif()

configure_file(.dev/turnspec-config.cmake.in turnspec-config.cmake @ONLY)
write_basic_package_version_file(turnspec-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${turnspec_BINARY_DIR}/turnspec-config.cmake" "${turnspec_BINARY_DIR}/turnspec-config-version.cmake"
        DESTINATION "${config_folder}")

if(TURNSPEC_PROGRAM)
  install(TARGETS turnspec)
  # In the layout of the repository, so that the manual's links and commands hold there too.
  install(FILES README.md CONTRIBUTING.md TYPE DOC)
  # The program holds a copy of highlight.js.
  install(FILES impl/site/highlight.js.LICENSE TYPE DOC)
  install(DIRECTORY docs spec TYPE DOC PATTERN "*.cmake" EXCLUDE)
  install(DIRECTORY impl/ports DESTINATION "${CMAKE_INSTALL_DOCDIR}/impl" PATTERN __pycache__ EXCLUDE)
endif()

if(TURNSPEC_STANDALONE)
  turnspec_install_notices()
  string(TOLOWER "turnspec-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
endif()
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(TURNSPEC_STANDALONE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
set(CPACK_PACKAGE_CONTACT "The turnspec project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libboost-dev (>= 1.81) | libboost1.81-dev, libhwy-dev, nodejs")
include(CPack)
