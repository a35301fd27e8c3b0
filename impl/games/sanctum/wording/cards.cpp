#include "impl/games/sanctum/wording/cards.hpp"

#include "impl/game/binding.hpp"
#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/wording/phrases.hpp"
#include "impl/support/text.hpp"

namespace turnspec::sanctum {
namespace wording {
namespace {

std::string_view target_noun(TargetKind target) {
    switch (target) {
        case TargetKind::minion: return "minion";
        case TargetKind::recruit: return "recruit";
        case TargetKind::archer: return "archer";
        case TargetKind::swordsman: return "swordsman";
        case TargetKind::monster: return "monster";
        case TargetKind::group: return "group";
        case TargetKind::recruit_group: return "group of recruits";
        case TargetKind::monster_group: return "group of monsters";
        case TargetKind::square: return "square";
        case TargetKind::structure: return "town or colony";
        case TargetKind::globe: return "globe";
    }
    no_such_case();
}

std::string target_words(const Card& card) {
    const std::string noun =
        strung({card.friendly ? "friendly" : "", std::string(card.terrain ? name_of(*card.terrain) : ""),
                std::string(target_noun(card.target))});
    return strung({card.target == TargetKind::globe ? "the " + noun : with_article(noun),
                   card.ignores_concealment ? "even a concealed one" : "",
                   card.stacks ? "which may bear several copies" : ""},
                  ", ");
}

std::string duration_words(const Card& card) {
    if (!card.lasts()) return "instant";
    std::string time = "no time limit";
    if (card.turns) time = card.turns == 0 ? "this turn" : "this turn and the next";
    if (card.turns > 1) time += fmt::format(" {}", *card.turns);
    return time + (card.hidden ? "; it is hidden, and so no enchantment" : "");
}

Phrases card_traits(const Card& card) {
    Phrases traits;
    if (card.tokens > 0)
        traits.push_back("it begins with " + counted(static_cast<std::size_t>(card.tokens), "token"));
    if (card.revolves)
        traits.emplace_back(
            "in the hand it gains a token each turn, and each adds 1 primary mana to its cost; after 9 "
            "tokens it has none again");
    if (card.recursive)
        traits.emplace_back(
            "when it has executed from a hand, its caster gets a copy with one more token, which costs 1 "
            "more primary mana");
    if (card.relation) traits.emplace_back("two groups that bear it cannot join");
    if (card.both_classes)
        traits.push_back(fmt::format("{} counts as both a swordsman and an archer",
                                     card.lasts() ? "a recruit that bears it" : "its creature"));
    return traits;
}

std::string condition_words(Condition condition) {
    switch (condition) {
        case Condition::occupied: return " is occupied";
        case Condition::unoccupied: return " is unoccupied";
    }
    no_such_case();
}

bool ends_its_spell(const Effect& effect) {
    return effect.op == Op::dispel && effect.kinds == EnumSet{SpellKind::self};
}

/// All but the trigger.
std::string effect_words(const Voice& voice, const Effect& effect) {
    const Thing anchor = thing_of(voice, effect.of);
    const std::string group =
        anchor.kind == Card::Aim::square ? "the group on " + anchor.noun : anchor.group();
    Phrases parts;
    Phrases conditions;
    if (effect.if_) conditions.push_back(anchor.square() + condition_words(*effect.if_));
    if (effect.if_fought_none_of)
        conditions.push_back(fmt::format("{} has fought, but nobody of the house of {}", group,
                                         name_of(*effect.if_fought_none_of)));
    for (const Measure& test : effect.given) {
        const std::string occasion = occasion_words(test);
        occasion.empty() ? conditions.push_back(test_words(voice, test)) : parts.push_back(occasion);
    }
    if (!conditions.empty())
        parts.push_back((voice.trigger == Trigger::while_ ? "as long as " : "if ") +
                        strung(conditions, " and "));

    const bool clears_tokens = effect.op == Op::tokens && effect.amount < 0 && !effect.up_to &&
                               effect.per == Measure{.count = Quantity::tokens};
    parts.push_back(clears_tokens ? "take all tokens off this spell" : operation_words(voice, effect));
    if (effect.each && effect.op != Op::transform) parts.push_back("for each minion in " + group);
    if (effect.per && !clears_tokens) parts.push_back(per_words(voice, *effect.per));
    return strung(parts, ", ");
}

bool ends_after_next_fight(const Voice& voice, const Effect& effect) {
    return effect.when == Trigger::after_fight && ends_its_spell(effect) && effect.hear != Hearing::any &&
           (voice.card.on_minion() || voice.card.on_group()) && effect.given.empty() && !effect.if_ &&
           !effect.if_fought_none_of;
}

/// A line for each effect, with the `then` effects that follow it.
void add_effects(Voice voice, const std::vector<Effect>& effects, CardWords& words) {
    bool is_after_then = false;
    for (const Effect& effect : effects) {
        if (effect.when == Trigger::then) {
            std::string& line = words.lines.back().text;
            if (is_after_then) line.pop_back();
            line +=
                (is_after_then ? "; then " : " If that takes effect, ") + effect_words(voice, effect) + '.';
        } else {
            voice.trigger = effect.when;
            voice.hear = effect.hear;
            const std::string text = ends_after_next_fight(voice, effect)
                                         ? "ends after the next fight"
                                         : strung({trigger_words(voice), effect_words(voice, effect)}, ", ");
            words.lines.push_back({voice.is_ability ? "Ability" : "Effect", as_sentence(text)});
        }
        is_after_then = effect.when == Trigger::then;
    }
}

std::string creature_words(const Creature& creature) {
    const auto& [its_class, nation, number, attack, damage, attacks, armor, hp, level, moves, neutral, traits,
                 ward, abilities, feral] = creature;
    const auto of = [](int amount, std::string_view noun) {
        return counted(static_cast<std::size_t>(amount), noun);
    };
    const bool says_gait = its_class == Class::monster || moves != Gait::nomadic;
    const std::string noun =
        strung({neutral ? "neutral" : "", std::string(says_gait ? name_of(moves) : ""),
                std::string(nation ? name_of(*nation) : ""), class_word(its_class, number > 1)});
    const std::string body = fmt::format(
        "{} of level {}, with {}, {} armor and {} of {} damage",
        number > 1 ? fmt::format("{} {}, each", number, noun) : with_article(noun), level,
        of(hp, "hit point"), armor, of(attacks, fmt::format("{} attack", name_of(attack))), damage);
    return strung({as_sentence(body),
                   traits.empty() ? "" : as_sentence("it has " + trait_words(traits, "and")),
                   feral ? "It is feral: its group fights every group beside it, also its owner's." : "",
                   ward ? fmt::format("Spells of the house of {} cannot target it.", name_of(*ward)) : ""});
}

CardWords words_of(const Cards& cards, const Card& card, bool has_creature) {
    const Phrases cost = mana_words(card.cost);
    CardWords words{std::string(name_of(card.house)),
                    cost.empty() ? "free" : strung(cost, ", "),
                    std::string(name_of(card.type)),
                    {},
                    card.ruling};
    const auto add = [&](const char* label, const std::string& text) {
        words.lines.push_back({label, as_sentence(text)});
    };
    const Voice voice{cards, card};
    add("Target", target_words(card));
    for (const Measure& test : card.requires_) add("Requires", test_words(voice, test));
    if (card.same_as) add("Counts as", card_title(cards, *card.same_as));
    add("Duration", duration_words(card));
    for (const Measure& test : card.keeps) add("Duration", "it lasts only while " + test_words(voice, test));
    for (const std::string& trait : card_traits(card)) add("Special", trait);
    add_effects(voice, card.effects, words);
    if (card.effects.empty() && !has_creature) add("Effect", "none of its own");
    if (has_creature) words.lines.push_back({"Creature", creature_words(card.creature)});
    add_effects({cards, card, true}, card.creature.abilities, words);
    return words;
}

const Effect& leader_of(const std::vector<Effect>& effects, std::size_t index) {
    while (index > 0 && effects.at(index).when == Trigger::then) --index;
    return effects.at(index);
}

}  // namespace

Trigger trigger_of(const std::vector<Effect>& effects, std::size_t index) {
    return leader_of(effects, index).when;
}

std::string effect_in_words(const Cards& cards, const Card& card, bool is_ability, std::size_t index) {
    const std::vector<Effect>& effects = is_ability ? card.creature.abilities : card.effects;
    const Effect& leader = leader_of(effects, index);
    const Voice voice{cards, card, is_ability, leader.when, leader.hear};
    return strung(
        {&leader == &effects[index] ? trigger_words(voice) : "then", effect_words(voice, effects[index])},
        ", ");
}

}  // namespace wording

CardWords card_in_words(const CardLibrary& library, std::string_view id) {
    const Cards& cards = dynamic_cast<const TypedLibrary<Kit>&>(library).cards();
    return wording::words_of(cards, cards[cards.id(id)],
                             library.definition(id)->as_object().contains("creature"));
}

}  // namespace turnspec::sanctum
