# What the kit asks of any game. It knows no particular one.
turnspec_layer(game
  PORTABLE
  LINKS turnspec_json
  FILES
    binding.hpp clues.hpp common.cpp common.hpp dealer.cpp dealer.hpp dice.hpp exploration.hpp
    extreme_drafts.hpp extremes.cpp extremes.hpp facts.hpp game.cpp game.hpp search.hpp shipped_cards.cpp shipped_cards.hpp steering.hpp
    card_index.cpp card_index.hpp card_words.cpp card_words.hpp mechanics.cpp mechanics.hpp
    story.cpp story.hpp telling.hpp typed_teller.hpp)
