#include "impl/games/enchantoria/wording.hpp"

#include "impl/game/binding.hpp"
#include "impl/games/enchantoria/kit.hpp"

namespace turnspec::enchantoria {
namespace {

std::string next_turns(int turns) {
    return turns == 1 ? "the next turn" : fmt::format("each of the next {} turns", turns);
}

std::string effect_words(const CardEffect& effect, std::string_view target);

std::string unit_words(const CardEffect& effect) {
    Phrases parts{fmt::format("{} health", effect.health)};
    if (effect.guard > 0) parts.push_back(fmt::format("a guard of {} for its controller", effect.guard));
    if (const auto& action = effect.action) {
        CardEffect deed;
        deed.op = action->op;
        deed.amount = {action->amount};
        deed.turns = action->turns;
        parts.push_back("this action: " + effect_words(deed, "its own target"));
    }
    return fmt::format("a {} with {}", name_of(effect.unit), in_a_row(parts, "and"));
}

std::string effect_words(const CardEffect& effect, std::string_view target) {
    const std::string amount = effect.amount.is_x ? "X" : std::to_string(effect.amount.fixed);
    const std::string later = effect.turns ? " in " + next_turns(*effect.turns) : "";
    switch (effect.op) {
        case Op::damage: return fmt::format("deal {} damage to {}{}", amount, target, later);
        case Op::heal: return fmt::format("heal {} by {}{}", target, amount, later);
        case Op::block: return fmt::format("block {} damage to {} in this turn", amount, target);
        case Op::protect:
            return fmt::format("protect {} from {} damage in this turn{}", target, amount,
                               effect.turns ? " and" + later : "");
        case Op::counter: return fmt::format("counter the spells that {} casts in this turn", target);
        case Op::essence:
            return fmt::format(
                "give {} {} {} essence, which {}", target, amount, effect.element,
                effect.turns ? "can be spent in " + (*effect.turns == 1
                                                         ? next_turns(1)
                                                         : fmt::format("the next {} turns", *effect.turns))
                             : "stays until it is spent");
        case Op::summon: return fmt::format("give {} {}", target, unit_words(effect));
    }
    no_such_case();
}

}  // namespace

CardWords card_in_words(const CardLibrary& library, std::string_view id) {
    const Cards& cards = dynamic_cast<const TypedLibrary<Kit>&>(library).cards();
    const Card& card = cards[cards.id(id)];
    Phrases cost{card.cost.is_x ? "X mana" : fmt::format("{} mana", card.cost.fixed)};
    for (const auto& [element, amount] : card.essence)
        cost.push_back(fmt::format("{} {} essence", amount, element));

    CardWords words{card.element.value_or("none"), strung(cost, ", "), std::string(name_of(card.kind))};
    words.lines.push_back({"Target", card.needs_player() ? "A player." : "A player or a unit."});
    for (CardEffect effect : card.effects) {
        if (effect.amount.is_x && !card.cost.is_x) effect.amount = {};
        words.lines.push_back({"Effect", as_sentence(effect_words(effect, "the target"))});
    }
    if (card.effects.empty()) words.lines.push_back({"Effect", "None."});
    return words;
}

}  // namespace turnspec::enchantoria
