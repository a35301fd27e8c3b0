// Which edition of Sanctum a card, an input or a state needs.
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

int Kit::card_edition(std::string_view /*name*/, const json::object& /*definition*/) { return first_edition; }

int Kit::input_edition(const Input& /*input*/) { return first_edition; }

int Kit::state_edition(const State& /*state*/, const Cards& /*cards*/) { return first_edition; }

}  // namespace turnspec::sanctum
