# All that is Enchantoria's, outside the model.
turnspec_layer(enchantoria
  PORTABLE GAME enchantoria
  LINKS turnspec_game
  FILES
    clues.cpp clues.hpp codec.cpp dealer.cpp dealer.hpp explore.cpp extremes.cpp facts.cpp kit.cpp kit.hpp
    players.cpp positions.cpp
    wording.cpp wording.hpp
    telling/changes.cpp telling/changes.hpp telling/teller.cpp telling/teller.hpp)
