// Invents effects in all the words of edition 2.
#pragma once

#include "impl/games/sanctum/invention/selections.hpp"

namespace turnspec::sanctum {

/// What the effects are for.
struct Bearer {
    const Card& card;  ///< only its type and target count
    bool is_creature = false;
    bool is_named = false;  ///< other cards name it, so it names none

    [[nodiscard]] bool is_piece() const { return is_creature || card.on_minion() || card.on_group(); }
    [[nodiscard]] bool is_spell() const { return !is_creature && card.lasts(); }
};

class EffectInventor {
  public:
    /// `burst` is the card of that name, which `cast` effects have to fit.
    EffectInventor(Dice dice, SelectionInventor& words, const Card& burst, bool small_fights)
        : dice_(dice), words_(words), burst_(burst), small_fights_(small_fights) {}

    json::array effects(const Bearer& bearer);
    json::array traits(bool with_no_level);

  private:
    Trigger trigger_for(const Bearer& bearer);
    Op op_for(const Bearer& bearer, Trigger trigger);
    std::optional<Op> op_of_trigger(Trigger trigger);
    json::object memory(const Bearer& bearer, Op op);
    json::object upset(Trigger trigger);
    json::object stats(bool stored_values_too);

    json::object standing_effect(const Bearer& bearer);
    void add_standing_change(json::object& effect, const Bearer& bearer, Leeway& may);
    void add_aura(json::object& effect, const Bearer& bearer, Leeway& may);
    void add_prohibition(json::object& effect, Op op, Leeway may);

    json::object fired_effect(const Bearer& bearer, Op op, Leeway may);
    void add_reach(json::object& effect, Op op, Leeway may);
    void add_amount(json::object& effect, Op op, Leeway may);
    void add_operands(json::object& effect, const Bearer& bearer, Op op, Leeway may);
    void add_creation(json::object& effect, const Bearer& bearer, Leeway may);
    void add_mana(json::object& effect);
    void add_conditions(json::object& effect, Op op, Leeway may);

    // later_operands.cpp: the keys of the operations from e-hands.md on.
    void add_standing_operands(json::object& effect, Op op, Leeway may);
    void add_hold(json::object& effect, const Bearer& bearer);
    void add_deck_operands(json::object& effect, Op op, Leeway may);
    void add_hop(json::object& effect, const Bearer& bearer, Leeway may);
    void add_later_operands(json::object& effect, const Bearer& bearer, Op op, Leeway may);

    Dice dice_;
    SelectionInventor& words_;
    const Card& burst_;
    bool small_fights_;
};

}  // namespace turnspec::sanctum
