// Sanctum's cards in JSON, and the limits on a card as a whole (spec/sanctum/cards.md).
#include "impl/game/shipped_cards.hpp"
#include "impl/games/sanctum/limits/effects.hpp"

namespace turnspec::sanctum {
namespace {

void check_creature(const Card& card, const json::object& given) {
    const Creature& creature = card.creature;
    const bool is_hero = card.type == CardType::hero;
    const bool is_recruit = creature.class_ != Class::monster;
    demand(!is_hero || is_recruit, "class", "a Hero is a swordsman or an archer");
    demand(is_recruit == creature.nation.has_value(), "nation",
           "a recruit has a nation, and a monster has none");
    demand_range(creature.count, "count", 1, is_hero ? 1 : max_group);
    demand_range(creature.damage, "damage", 0);
    demand_range(creature.attacks, "attacks", 0, 8);
    demand_range(creature.armor, "armor", 0);
    demand_range(creature.hp, "hp", 1);
    demand_range(creature.level, "level", 0, max_level);
    check_effects(card, creature.abilities, given, "abilities");
}

void check_card(const Card& card, const json::object& given) {
    demand(!card.friendly || (card.target != TargetKind::square && card.target != TargetKind::globe),
           "friendly", "nobody owns a square or the globe");
    demand(!card.terrain || card.target == TargetKind::square, "terrain", "only a square target has one");
    demand(!card.turns || card.lasts(), "turns", "only an alteration or a conjuration lasts");
    demand(card.keeps.empty() || card.lasts(), "keeps", "only an alteration or a conjuration lasts");
    demand(!card.hidden || card.lasts(), "hidden", "only an alteration or a conjuration lasts");
    demand_range(card.turns.value_or(0), "turns", 0);
    demand_range(card.tokens, "tokens", 0);
    demand(!card.relation || (card.lasts() && card.on_group()), "relation", "is for a lasting group spell");
    demand(!card.both_classes || (card.lasts() ? card.on_minion() : card.creature.class_ != Class::monster),
           "both_classes", "is for a creature that is a recruit, or a lasting individual spell");
    check_card_tests(card.requires_, given, "requires");
    check_card_tests(card.keeps, given, "keeps");

    demand(given.contains("creature") == card.summons(), "creature",
           "a summoning or a hero card has one, and a manifestation may have one that is a recruit");
    if (card.summons()) within("creature", [&] { check_creature(card, object_at(given, "creature")); });
    check_effects(card, card.effects, given, "effects");
}

/// What is wrong with the card that an effect names, if anything.
std::string fault_of_named(const Cards& cards, const Effect& effect) {
    if (effect.op == Op::attach && !(cards[effect.card].lasts() && cards[effect.card].on_minion()))
        return fmt::format("attaches \"{}\", which is no lasting individual spell", cards.name(effect.card));
    if (effect.creature && !cards[*effect.creature].summons())
        return fmt::format("creates \"{}\", which has no creature", cards.name(*effect.creature));
    if (effect.takes && !(cards[*effect.takes].lasts() && cards[*effect.takes].on_group()))
        return fmt::format("takes \"{}\" on a hop, which is no lasting group spell",
                           cards.name(*effect.takes));
    if (effect.from) return {};
    if (effect.op == Op::add && cards[effect.card].engine)
        return fmt::format("adds \"{}\", which is an engine card and so in no deck", cards.name(effect.card));
    const bool ranks = effect.pick && (effect.pick->by == Preference::most_damaged ||
                                       effect.pick->by == Preference::highest_damage);
    if (effect.op == Op::cast && cards[effect.card].on_square() &&
        (ranks || effect.only.has_minion_keys() || effect.except.has_minion_keys()))
        return fmt::format("casts \"{}\" on squares, but selects minions", cards.name(effect.card));
    return {};
}

/// Over the whole set, since a new definition may replace a card that an old one names. A file that was
/// written before a card shipped may use its id for something else, so the later shipped cards do not hold
/// that against it.
void check_named_cards(const Cards& cards, const json::object& entries) {
    for (const std::string& name : cards.names()) {
        if (!entries.contains(name) && later_cards(Rules::name).contains(name)) continue;
        const Card& card = cards[cards.id(name)];
        demand(!card.same_as || !cards[*card.same_as].same_as, name,
               "is the same as a card that is itself the same as another");
        for (const std::vector<Effect>* effects : {&card.effects, &card.creature.abilities}) {
            for (const Effect& effect : *effects) {
                const std::string fault = fault_of_named(cards, effect);
                demand(fault.empty(), name, fault);
            }
        }
    }
}

}  // namespace

void Kit::read_cards(Cards& cards, const json::object& entries) {
    read_card_table(cards, entries, check_card);
    check_named_cards(cards, entries);
}

Shape Kit::card_shape() { return shape_of<Card>(); }

}  // namespace turnspec::sanctum
