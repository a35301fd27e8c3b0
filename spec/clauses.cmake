# Turns the clause headings of the spec into enums, so that code which names a missing clause, or one of
# another game, does not compile. The header is rewritten only when the list of ids changes.
function(turnspec_generate_clauses header)
  foreach(game IN ITEMS Enchantoria Sanctum)
    string(TOLOWER "${game}" folder)
    file(GLOB pages CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${folder}/rules/*.md")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
    string(APPEND game_enums "enum class ${game}Clause : std::uint16_t {\n")
    foreach(page IN LISTS pages)
      file(STRINGS "${page}" headings REGEX "^### ")
      foreach(heading IN LISTS headings)
        string(SUBSTRING "${heading}" 4 -1 id)
        string(MAKE_C_IDENTIFIER "${id}" enumerator)
        string(REGEX MATCH "_(.*)" after_prefix "${enumerator}")
        string(APPEND game_enums "    ${CMAKE_MATCH_1} = static_cast<std::uint16_t>(Clause::${enumerator}),\n")
        string(APPEND enumerators "    ${enumerator},\n")
        string(APPEND ids "    \"${id}\",\n")
      endforeach()
    endforeach()
    string(APPEND game_enums "};\n\n[[nodiscard]] constexpr Clause as_clause(${game}Clause clause) "
                             "{ return static_cast<Clause>(clause); }\n\n")
  endforeach()
  file(CONFIGURE OUTPUT "${header}" @ONLY CONTENT [=[
// Generated from the spec's clause headings. The numbers may change between releases; the ids do not.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace turnspec {

/// A clause of any game, as a journal holds it.
enum class Clause : std::uint16_t {
@enumerators@};

inline constexpr auto clause_ids = std::to_array<std::string_view>({
@ids@});

[[nodiscard]] constexpr std::string_view id_of(Clause clause) { return clause_ids[static_cast<std::size_t>(clause)]; }

// The clauses that each game's rules may note.

@game_enums@}  // namespace turnspec
]=])
endfunction()
