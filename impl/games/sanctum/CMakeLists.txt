# All that is Sanctum's, outside the model.
turnspec_layer(sanctum
  PORTABLE GAME sanctum
  LINKS turnspec_game
  FILES
    aiming.cpp aiming.hpp cards_codec.cpp clues.cpp clues.hpp dealer.cpp dealer.hpp dealt_map.cpp dealt_map.hpp
    deck_lists/builder.cpp deck_lists/builder.hpp deck_lists/deck_list.cpp deck_lists/deck_list.hpp
    deck_lists/entries.cpp deck_lists/entries.hpp
    decks.cpp decks.hpp defaults/ids.cpp defaults/orders.cpp defaults/parts.hpp defaults/pieces.cpp
    defaults/state.cpp editions.cpp editions.hpp
    explore/drift.cpp explore/machines.cpp explore/orders.cpp explore/replicas.cpp explore/spaces.hpp explore/wired.hpp
    extremes.cpp facts.cpp history.cpp history.hpp
    invention/cards.cpp invention/corners.cpp
    invention/effects.cpp invention/effects.hpp invention/first_edition.cpp
    invention/invention.hpp invention/later_operands.cpp invention/pattern_filler.cpp invention/patterns.cpp
    invention/patterns.hpp invention/selections.cpp invention/selections.hpp
    invention/witnesses.cpp invention/witnesses.hpp kit.cpp kit.hpp
    limits/effects.cpp limits/effects.hpp limits/operations.cpp limits/operations.hpp limits/selections.cpp
    limits/selections.hpp
    lockstep/drills.cpp lockstep/drills.hpp lockstep/engine.cpp lockstep/engine.hpp lockstep/log.cpp lockstep/log.hpp
    lockstep/oos.cpp lockstep/oos.hpp lockstep/replica.cpp lockstep/replica.hpp lockstep/wire.cpp lockstep/wire.hpp
    lockstep/words.cpp lockstep/words.hpp players.cpp positions.cpp reactions.cpp reactions.hpp
    scenes.cpp scenes.hpp state_codec.cpp strategy.cpp themes.cpp themes.hpp widening.cpp
    wording/cards.cpp wording/cards.hpp wording/measures.cpp wording/operations.cpp wording/phrases.hpp
    wording/selections.cpp wording/terms.cpp wording/triggers.cpp
    telling/board_changes.cpp telling/changes.cpp telling/changes.hpp telling/fights.cpp telling/names.cpp
    telling/names.hpp telling/narrator.cpp telling/narrator.hpp telling/steps.cpp telling/teller.cpp telling/teller.hpp)
