# All that is Sanctum's, outside the model.
turnspec_layer(sanctum
  PORTABLE GAME sanctum
  LINKS turnspec_game
  FILES
    cards_codec.cpp clues.cpp clues.hpp dealer.cpp dealer.hpp dealt_map.cpp dealt_map.hpp defaults.cpp editions.cpp
    editions.hpp effect_limits.cpp effect_limits.hpp
    explore.cpp extremes.cpp facts.cpp invention.cpp kit.cpp kit.hpp
    lockstep/drills.cpp lockstep/drills.hpp lockstep/engine.cpp lockstep/engine.hpp lockstep/log.cpp lockstep/log.hpp
    lockstep/oos.cpp lockstep/oos.hpp lockstep/replica.cpp lockstep/replica.hpp lockstep/wire.cpp lockstep/wire.hpp
    lockstep/words.cpp lockstep/words.hpp players.cpp positions.cpp state_codec.cpp strategy.cpp widening.cpp)
