find_package(hwy 1.0 QUIET CONFIG)
option(TURNSPEC_HIGHWAY "Compute Sanctum's sums with Highway's vector instructions" ${hwy_FOUND})

include(../spec/clauses.cmake)
set(generated "${CMAKE_CURRENT_BINARY_DIR}/include")
turnspec_generate_clauses("${generated}/turnspec/core/clauses.hpp")

set(files
  core/chart.cpp
  core/invariants.hpp
  core/journal.cpp
  core/machine.hpp
  core/play.hpp
  core/spot.cpp
  core/spot.hpp
  core/tables.hpp
  enchantoria/aftermath.cpp
  enchantoria/by_target.hpp
  enchantoria/combat.cpp
  enchantoria/discard.cpp
  enchantoria/draw.cpp
  enchantoria/invariants.cpp
  enchantoria/machine.cpp
  enchantoria/preparation.cpp
  enchantoria/resolve.cpp
  enchantoria/resolve.hpp
  enchantoria/rules.hpp
  enchantoria/setup.cpp
  enchantoria/waiting.cpp
  enchantoria/well_formed.cpp
  sanctum/cancel.cpp
  sanctum/checksum.cpp
  sanctum/combat.cpp
  sanctum/damage.cpp
  sanctum/death.cpp
  sanctum/garbage.cpp
  sanctum/inputs.cpp
  sanctum/joining.cpp
  sanctum/machine.cpp
  sanctum/movement.cpp
  sanctum/novices.cpp
  sanctum/orders.cpp
  sanctum/passes.cpp
  sanctum/passes.hpp
  sanctum/pieces.cpp
  sanctum/places.hpp
  sanctum/realms.cpp
  sanctum/realms.hpp
  sanctum/recruits.cpp
  sanctum/rules.hpp
  sanctum/setup.cpp
  sanctum/spells.cpp
  sanctum/start.cpp
  sanctum/stats.cpp
  sanctum/sums.cpp
  sanctum/targets.cpp
  sanctum/terrain.cpp
  sanctum/terrain.hpp
  sanctum/workings.hpp
  sanctum/effects/areas.cpp
  sanctum/effects/effects.hpp
  sanctum/effects/events.cpp
  sanctum/effects/filters.cpp
  sanctum/effects/firing.cpp
  sanctum/effects/following.cpp
  sanctum/effects/income.cpp
  sanctum/effects/lifecycle.cpp
  sanctum/effects/measures.cpp
  sanctum/effects/reach.cpp
  sanctum/effects/selection.cpp
  sanctum/effects/selection.hpp
  sanctum/effects/sources.cpp
  sanctum/effects/sources.hpp
  sanctum/effects/standing.cpp
  sanctum/effects/standing.hpp
  sanctum/fight/attack.cpp
  sanctum/fight/bands.cpp
  sanctum/fight/fight.cpp
  sanctum/fight/fight.hpp
  sanctum/fight/victims.cpp
  sanctum/mechanics/aftermath.cpp
  sanctum/mechanics/bonds.cpp
  sanctum/mechanics/bots.cpp
  sanctum/mechanics/casts.cpp
  sanctum/mechanics/control.cpp
  sanctum/mechanics/copies.cpp
  sanctum/mechanics/costs.cpp
  sanctum/mechanics/decks.cpp
  sanctum/mechanics/forms.cpp
  sanctum/mechanics/hops.cpp
  sanctum/mechanics/initiative.cpp
  sanctum/mechanics/leaving.cpp
  sanctum/mechanics/mechanics.hpp
  sanctum/mechanics/structures.cpp
  sanctum/mechanics/teleports.cpp
  sanctum/operations/creation.cpp
  sanctum/operations/on_events.cpp
  sanctum/operations/on_groups.cpp
  sanctum/operations/on_minions.cpp
  sanctum/operations/on_places.cpp
  sanctum/operations/on_spells.cpp
  sanctum/operations/operation.cpp
  sanctum/operations/operation.hpp
  sanctum/invariants.cpp
  sanctum/invariants/fair_play.cpp
  sanctum/invariants/fights.cpp
  sanctum/invariants/ledger.cpp
  sanctum/invariants/movement.cpp
  sanctum/invariants/watch.cpp
  sanctum/invariants/watch.hpp
  sanctum/well_formed/parts.hpp
  sanctum/well_formed/pieces.cpp
  sanctum/well_formed/players.cpp
  sanctum/well_formed/state.cpp
  include/turnspec/enchantoria.hpp
  include/turnspec/sanctum.hpp
  include/turnspec/core/amount.hpp
  include/turnspec/core/card_set.hpp
  include/turnspec/core/describe.hpp
  include/turnspec/core/digest.hpp
  include/turnspec/core/draws.hpp
  include/turnspec/core/enum_containers.hpp
  include/turnspec/core/flaw.hpp
  include/turnspec/core/game.hpp
  include/turnspec/core/journal.hpp
  include/turnspec/core/rng.hpp
  include/turnspec/enchantoria/cards.hpp
  include/turnspec/enchantoria/state.hpp
  include/turnspec/enchantoria/told.hpp
  include/turnspec/sanctum/board.hpp
  include/turnspec/sanctum/cards.hpp
  include/turnspec/sanctum/checksum.hpp
  include/turnspec/sanctum/houses.hpp
  include/turnspec/sanctum/input.hpp
  include/turnspec/sanctum/pieces.hpp
  include/turnspec/sanctum/state.hpp
  include/turnspec/sanctum/told.hpp
  include/turnspec/sanctum/vocabulary.hpp)
add_library(turnspec_model STATIC ${files})
add_library(turnspec::model ALIAS turnspec_model)
turnspec_check_includes(turnspec_model "" TRUE any ${files})
# Its own headers are not for the layers above it, which have only those under include/.
set_target_properties(turnspec_model PROPERTIES TURNSPEC_VISIBLE_FILES "")
turnspec_target(turnspec_model)
set_target_properties(turnspec_model PROPERTIES EXPORT_NAME model POSITION_INDEPENDENT_CODE ON)
target_include_directories(turnspec_model PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include;${generated}>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(turnspec_model PUBLIC Boost::headers)
# In the rules, not even a `default` excuses a forgotten case.
target_compile_options(turnspec_model PRIVATE -Werror=switch-enum)

# g++ takes over 4 GB to describe Boost.MSM's types, so the tables get line numbers alone. The rules keep it all.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
get_directory_property(inherited COMPILE_OPTIONS)
set(flags "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} ${inherited}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND (CMAKE_CONFIGURATION_TYPES OR flags MATCHES "(^|[ ;:])-g([^0]|$)"))
  set_source_files_properties(enchantoria/machine.cpp sanctum/machine.cpp PROPERTIES COMPILE_OPTIONS -g1)
endif()

if(TURNSPEC_HIGHWAY)
  find_package(hwy 1.0 REQUIRED CONFIG)
  target_sources(turnspec_model PRIVATE sanctum/sums_simd.cpp)
  target_compile_definitions(turnspec_model PRIVATE TURNSPEC_HIGHWAY)
  target_link_libraries(turnspec_model PRIVATE hwy::hwy)
  # This file includes itself, once for each instruction set.
  set_source_files_properties(sanctum/sums_simd.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
