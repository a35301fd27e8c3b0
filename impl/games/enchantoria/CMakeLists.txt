# All that is Enchantoria's, outside the model.
turnspec_layer(enchantoria
  PORTABLE GAME enchantoria
  LINKS turnspec_game
  FILES
    codec.cpp explore.cpp kit.cpp kit.hpp players.cpp positions.cpp)
