# The shipped cards, for the C++ library. The model reads no JSON, so they are a target of their own.
set(files include/turnspec/shipped_cards.hpp shipped_cards.cpp)
add_library(turnspec_cards STATIC ${files})
add_library(turnspec::cards ALIAS turnspec_cards)
turnspec_target(turnspec_cards)
get_target_property(visible turnspec_reference TURNSPEC_VISIBLE_FILES)
turnspec_check_includes(turnspec_cards "${visible}" TRUE any ${files})
target_include_directories(turnspec_cards INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(turnspec_cards PROPERTIES EXPORT_NAME cards POSITION_INDEPENDENT_CODE ON)

# It is one archive with the objects of the layers that read the cards, so those need not be installed.
foreach(layer support json game enchantoria sanctum boost_json)
  if(TARGET turnspec_${layer})
    target_sources(turnspec_cards PRIVATE $<TARGET_OBJECTS:turnspec_${layer}>)
    add_dependencies(turnspec_cards turnspec_${layer})
  endif()
endforeach()
set(libraries ${json_library} ${format_library})
list(REMOVE_ITEM libraries turnspec_boost_json)
target_link_libraries(turnspec_cards PUBLIC turnspec::model PRIVATE ${libraries})
