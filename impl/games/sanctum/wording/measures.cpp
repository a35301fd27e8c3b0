// Measures, as tests and as multipliers.
#include "impl/games/sanctum/wording/phrases.hpp"

namespace turnspec::sanctum::wording {
namespace {

/// The ways to speak of one measure. Only `number` is always there.
struct Reading {
    std::string number;
    std::string one{};   ///< a thing that it counts
    std::string many{};  ///< several
    std::string yes{};   ///< that it is not 0
    std::string no{};
};

Reading of_things(const std::string& one, const std::string& many) {
    return {"the number of " + many, one, many, "there is " + with_article(one), "there is no " + one};
}

Reading of_fact(const std::string& yes, const std::string& no) {
    return {fmt::format("the number that is 1 if {} and else 0", yes), "", "", yes, no};
}

Reading of_one(const Voice& voice, const Choice& choice, bool is_of_minions) {
    const Thing thing = thing_of(voice, choice.of);
    const std::string test = filter_words(voice, choice, is_of_minions);
    if (test.empty()) return of_fact(thing.noun + " is there", thing.noun + " is not there");
    const std::string noun = is_of_minions ? thing.noun : thing.square();
    const std::string fact = strung(
        {noun, test, choice.only.chance ? fmt::format("and is drawn at {}%", *choice.only.chance) : ""});
    const bool is_simple = choice.except.empty() && !choice.only.chance && test.starts_with("is ");
    return of_fact(fact, is_simple ? noun + " is not" + test.substr(2) : "it is not so that " + fact);
}

/// A number belongs to "the archers in" a group, and not to "each archer in" it.
std::string all_minions(const Voice& voice, const Choice& choice) {
    return is_one_minion(voice, choice) ? minion_words(voice, choice)
                                        : "the " + minion_words(voice, choice, Form::plural);
}

Reading of_top_cards(const Voice& voice, const Measure& measure) {
    const std::string card = with_article(spell_words(voice.cards, {}, measure.spells, "card"));
    if (measure.scope == Scope::both) return of_things("deck topped by " + card, "decks topped by " + card);
    const std::string deck = deck_words(voice, measure.of, measure.scope);
    return of_fact(fmt::format("{} is topped by {}", deck, card),
                   fmt::format("{} is not topped by {}", deck, card));
}

Reading reading_of(const Voice& voice, const Measure& measure) {
    const Choice choice{measure.of, measure.scope, measure.only, measure.except};
    const auto placed = [](const std::string& noun, const std::string& where) {
        return of_things(noun + ' ' + where, noun + "s " + where);
    };
    const auto is_own = [&](CardId card) { return &voice.cards[card] == &voice.card; };
    const bool could_count_itself =
        !voice.is_ability && voice.card.lasts() &&
        (measure.spells.cards.empty() || std::ranges::any_of(measure.spells.cards, is_own));
    const auto spells = [&](std::string_view noun) {
        return fmt::format("{}{} on {}", spell_words(voice.cards, measure.kinds, measure.spells, noun),
                           could_count_itself ? " (apart from this one)" : "",
                           bearer_words(voice, choice, measure.kinds, "or"));
    };
    switch (measure.count) {
        case Quantity::minions:
            if (is_one_minion(voice, choice)) return of_one(voice, choice, true);
            return of_things(minion_words(voice, choice, Form::singular),
                             minion_words(voice, choice, Form::plural));
        case Quantity::squares:
            if (is_one_square(choice)) return of_one(voice, choice, false);
            return of_things(square_words(voice, choice, Form::singular),
                             square_words(voice, choice, Form::plural));
        case Quantity::stat:
            return {fmt::format("the {}{} of {}", is_one_minion(voice, choice) ? "" : "total ",
                                stat_word(measure.stat), all_minions(voice, choice))};
        case Quantity::nations: return placed("nation", "among " + all_minions(voice, choice));
        case Quantity::spells: return of_things(as_anywhere(spells("spell")), as_anywhere(spells("spells")));
        case Quantity::novices: return placed("novice", "in " + as_anywhere(structure_words(voice, choice)));
        case Quantity::turn: return {"the number of the turn"};
        case Quantity::turns: return placed("turn", "left to this spell");
        case Quantity::tokens: return placed("token", "on this spell");
        case Quantity::initiative:
            return of_fact("its side has the initiative", "its side lacks the initiative");
        case Quantity::fight: return of_fact("a fight is under way", "no fight is under way");
        case Quantity::round: return {"the number of the round"};
        case Quantity::fallen:
            return placed("minion",
                          fmt::format("that {} has lost in this fight", thing_of(voice, measure.of).group()));
        case Quantity::damage: return {"the damage of the blow"};
        case Quantity::by_hand: return of_fact("the blow is a hand attack", "the blow is no hand attack");
        case Quantity::by_missile: return of_fact("the blow is a missile", "the blow is no missile");
        case Quantity::acted: return placed("thing", "that it acted on");
        case Quantity::cast: {
            const std::string spell =
                with_article(spell_words(voice.cards, measure.kinds, measure.spells, "spell"));
            return of_fact("that spell is " + spell, "that spell is not " + spell);
        }
        case Quantity::cost: return {"the total base cost of that spell"};
        case Quantity::top: return of_top_cards(voice, measure);
        case Quantity::away: return placed("group", "that this spell holds off the board");
        case Quantity::comrades: return placed("other minion", "in " + thing_of(voice, Anchor::host).group());
        case Quantity::roll: return {"a random number from 0 to 99"};
    }
    no_such_case();
}

std::string number_words(const Measure& measure, const Reading& reading) {
    return measure.mod ? fmt::format("{}, modulo {},", reading.number, *measure.mod) : reading.number;
}

/// A test with no bounds asks for at least 1.
int least_of(const Measure& test) { return test.least.value_or(test.most ? 0 : 1); }

std::string range_words(int least, std::optional<int> most) {
    if (!most) return fmt::format("at least {}", least);
    if (least == *most) return fmt::format("exactly {}", least);
    return least == 0 ? fmt::format("at most {}", *most) : fmt::format("from {} to {}", least, *most);
}

}  // namespace

std::string test_words(const Voice& voice, const Measure& test) {
    const Reading reading = reading_of(voice, test);
    const int least = least_of(test);
    const std::string range = range_words(least, test.most);
    if (test.mod == 2 && (least == 1 || test.most == 0))
        return reading.number + (least == 1 ? " is odd" : " is even");
    if (test.mod || reading.yes.empty()) return fmt::format("{} is {}", number_words(test, reading), range);
    if (test.most == 0) return reading.no;
    if (least == 1 && (!test.most || reading.one.empty())) return reading.yes;
    if (reading.one.empty()) return fmt::format("{} is {}", reading.number, range);
    return test.most == 1 ? fmt::format("there is {} {}", range, reading.one)
                          : fmt::format("there are {} {}", range, reading.many);
}

std::string occasion_words(const Measure& test) {
    constexpr int highest_roll = 99;
    const int least = least_of(test);
    if (test.mod) return "";
    if (test.count == Quantity::roll)
        return fmt::format("with a chance of {}%",
                           std::max(0, std::min(test.most.value_or(highest_roll), highest_roll) - least + 1));
    if (test.count != Quantity::round && test.count != Quantity::turn) return "";
    const std::string_view unit = name_of(test.count);
    if (!test.most) return fmt::format("from {} {} on", unit, least);
    if (least == 0) return fmt::format("before {} {}", unit, *test.most + 1);
    return least == *test.most ? fmt::format("in {} {}", unit, least)
                               : fmt::format("in {}s {} to {}", unit, least, *test.most);
}

std::string per_words(const Voice& voice, const Measure& per) {
    const Reading reading = reading_of(voice, per);
    std::string text =
        reading.one.empty() || per.mod ? "times " + number_words(per, reading) : "for each " + reading.one;
    if (text.ends_with(',')) text.pop_back();
    if (!per.least && !per.most) return text;
    return fmt::format("{} (counted as {})", text, range_words(per.least.value_or(0), per.most));
}

}  // namespace turnspec::sanctum::wording
