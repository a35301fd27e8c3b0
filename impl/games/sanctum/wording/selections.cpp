// The minions, squares, groups and players that an effect or a measure selects.
#include "impl/games/sanctum/wording/phrases.hpp"

namespace turnspec::sanctum::wording {
namespace {

std::string either(std::optional<bool> flag, const std::string& yes, const std::string& no) {
    if (!flag) return "";
    return *flag ? yes : no;
}

std::string_view building_word(Building building) {
    switch (building) {
        case Building::none: return "no structure";
        case Building::sanctum: return "a Sanctum";
        case Building::town: return "a town";
        case Building::colony: return "a colony";
    }
    no_such_case();
}

/// Where the squares of a scope lie, or who a scope of players is.
std::string scope_words(const Voice& voice, Anchor anchor, Scope scope) {
    const Thing thing = thing_of(voice, anchor);
    const std::string here = thing.square();
    switch (scope) {
        case Scope::host:
        case Scope::group:
        case Scope::here: return "on " + here;
        case Scope::adjacent: return "beside " + here;
        case Scope::cross: return "on or beside " + here;
        case Scope::block: return "in the 3 by 3 block around " + here;
        case Scope::ring: return "in the ring of eight around " + here;
        case Scope::wide_block: return "in the 5 by 5 block around " + here;
        case Scope::contiguous: return "in the stretch of like terrain around " + here;
        case Scope::lines: return fmt::format("in line with {} as far as a structure", here);
        case Scope::board:
            return anchor == Anchor::host ? "on the board"
                                          : fmt::format("on the board (if {} is there)", thing.noun);
        case Scope::caster: return voice.caster();
        case Scope::opponent: return voice.caster() + "'s opponent";
        case Scope::both: return "each player";
        case Scope::neutral: return "the neutral player";
        case Scope::actor: return "the player who cast that spell";
        case Scope::owner: return "the owner of the structure on " + here;
        case Scope::occupant:
            return "the owner of " +
                   (thing.kind == Card::Aim::square ? "the group on " + here : thing.group());
    }
    no_such_case();
}

std::string building_words(const Filter& filter) {
    std::string buildings = in_a_row(each_in(filter.structures, building_word), "or");
    if (!filter.owner) return buildings;
    const std::string side = side_word(*filter.owner);
    return buildings.empty() ? with_article(side + " structure")
                             : fmt::format("{} that is {}", buildings, side);
}

std::string within_words(const Voice& voice, Scope scope) {
    return is_one_square({.scope = scope}) ? "that is " + thing_of(voice, Anchor::host).square()
                                           : scope_words(voice, Anchor::host, scope);
}

std::string square_noun(const Voice& voice, const Filter& filter, bool plural,
                        std::string_view noun = "square") {
    const std::string buildings = building_words(filter);
    return strung(
        {either(filter.occupied, "occupied", "unoccupied"), either(filter.edge, "edge", "inner"),
         any_named(filter.terrains), fmt::format("{}{}", noun, plural ? "s" : ""),
         buildings.empty() ? "" : "with " + buildings,
         filter.beside_town ? "next to " + with_article(side_word(*filter.beside_town) + " town") : "",
         filter.within ? within_words(voice, *filter.within) : ""});
}

std::string minion_head(const Filter& filter, bool plural) {
    const std::string kind(filter.kind ? name_of(*filter.kind) : "");
    if (!filter.class_) return (kind.empty() ? "minion" : kind) + (plural ? "s" : "");
    const bool is_implied = (filter.class_ == Class::monster) == (filter.kind == MinionKind::monster);
    return strung({is_implied ? "" : kind, class_word(*filter.class_, plural)});
}

std::string minion_noun(const Voice& voice, const Filter& filter, bool plural, bool says_where = true) {
    // Naming every field makes a new key a compiler error here.
    [[maybe_unused]] const auto& [kind, nation, without, chance, its_class, houses, cards, hero, host, side,
                                  control, damaged, enchanted, bears, with, attack, level, trained, fresh,
                                  is_bound, noted, terrains, structures, owner, occupied, within, edge,
                                  beside_town] = filter;
    const std::string source = thing_of(voice, Anchor::host).noun;
    return strung(
        {either(damaged, "damaged", "undamaged"),
         either(enchanted, "enchanted", "unenchanted"),
         either(noted, "noted", "unnoted"),
         side ? side_word(*side) : "",
         control ? fmt::format("{}-controlled", name_of(*control)) : "",
         either(hero, "Hero", "non-Hero"),
         std::string(nation ? name_of(*nation) : ""),
         minion_head(filter, plural),
         cards.empty() ? "" : "named " + card_titles(voice.cards, cards),
         houses.empty() ? "" : "of the house of " + any_named(houses),
         either(host, "that is " + source, "other than " + source),
         level ? fmt::format("of level {} or more", *level) : "",
         either(trained, "trained this turn", "not trained this turn"),
         either(fresh, "in a group wholly trained this turn", "in a group not wholly trained this turn"),
         either(is_bound, "from the bound group", "not from the bound group"),
         attack ? fmt::format("with a {} attack", name_of(*attack)) : "",
         with.empty() ? "" : "with " + trait_words(with, "and"),
         without.empty() ? "" : "without " + trait_words(without, "or"),
         bears ? "under " + card_title(voice.cards, *bears) : "",
         says_where && filter.has_square_keys() ? "on " + with_article(square_noun(voice, filter, false))
                                                : ""});
}

bool is_plural(const Choice& choice, Form form) {
    return choice.pick ? choice.pick->n > 1 : form == Form::plural;
}

std::string determined(const Choice& choice, Form form, const std::string& noun) {
    if (choice.pick) return pick_words(*choice.pick, noun);
    return form == Form::each ? "each " + noun : noun;
}

std::string aside(const Phrases& remarks) {
    const std::string text = strung(remarks, "; ");
    return text.empty() ? text : '(' + text + ')';
}

std::string chance_words(const Filter& filter, std::string_view lead) {
    return filter.chance ? fmt::format("{}with a chance of {}%", lead, *filter.chance) : "";
}

std::string the_one(const Voice& voice, const Choice& choice, const std::string& noun, bool is_of_minions) {
    const std::string test = filter_words(voice, choice, is_of_minions);
    return strung({noun, aside({test.empty() ? "" : "if it " + test,
                                is_of_minions ? chance_words(choice.only, "") : ""})});
}

bool is_whole_group(const Voice& voice, const Choice& choice) {
    const Card::Aim kind = thing_of(voice, choice.of).kind;
    return (choice.scope == Scope::host || choice.scope == Scope::group) &&
           (kind == Card::Aim::minion || kind == Card::Aim::group);
}

std::string places(const Voice& voice, const Choice& choice, Form form, std::string_view noun) {
    return strung(
        {determined(choice, form, square_noun(voice, choice.only, is_plural(choice, form), noun)),
         scope_words(voice, choice.of, choice.scope),
         aside({choice.except.has_square_keys() ? "except any " + square_noun(voice, choice.except, false)
                                                : ""})});
}

}  // namespace

std::string pick_words(const Pick& pick, const std::string& noun) {
    const std::string number = pick.n == 1 ? "" : std::to_string(pick.n);
    switch (pick.by) {
        case Preference::random: return strung({pick.n == 1 ? "one" : number, "random", noun});
        case Preference::first: return strung({"the first", number, noun});
        case Preference::last: return strung({"the last", number, noun});
        case Preference::most_damaged: return strung({"the", number, "most wounded", noun});
        case Preference::highest_damage: return strung({"the", number, "hardest-hitting", noun});
    }
    no_such_case();
}

bool is_one_minion(const Voice& voice, const Choice& choice) {
    return choice.scope == Scope::host && thing_of(voice, choice.of).kind == Card::Aim::minion;
}

bool is_one_square(const Choice& choice) {
    return EnumSet{Scope::host, Scope::group, Scope::here}.has(choice.scope);
}

std::string filter_words(const Voice& voice, const Choice& choice, bool is_of_minions) {
    const auto noun = [&](Filter filter) -> std::string {
        filter.chance.reset();
        if (is_of_minions ? filter.empty() : !filter.has_square_keys()) return "";
        if (is_of_minions && filter.has_minion_keys()) return with_article(minion_noun(voice, filter, false));
        return (is_of_minions ? "on " : "") + with_article(square_noun(voice, filter, false));
    };
    const Filter buildings{.structures = choice.only.structures, .owner = choice.only.owner};
    if (!is_of_minions && choice.except.empty() && choice.only == buildings && !buildings.empty())
        return "has " + building_words(buildings);
    const std::string only = noun(choice.only);
    const std::string except = noun(choice.except);
    return strung({only.empty() ? "" : "is " + only, except.empty() ? "" : "is not " + except}, " and ");
}

std::string minion_words(const Voice& voice, const Choice& choice, Form form) {
    const Thing thing = thing_of(voice, choice.of);
    if (form == Form::each && is_one_minion(voice, choice)) return the_one(voice, choice, thing.noun, true);
    if (form == Form::each && choice.of == Anchor::picked && choice.is_unfiltered() && !choice.pick)
        return "each of those minions";
    std::string where = scope_words(voice, choice.of, choice.scope);
    if (is_whole_group(voice, choice)) where = "in " + thing.group();
    if (is_one_minion(voice, choice)) where = "that is " + thing.noun;
    if (choice.of == Anchor::picked) where = "among those";
    return strung(
        {determined(choice, form, minion_noun(voice, choice.only, is_plural(choice, form), false)), where,
         aside({choice.only.has_square_keys()
                    ? "only on " + with_article(square_noun(voice, choice.only, false))
                    : "",
                choice.except.empty() ? "" : "except any " + minion_noun(voice, choice.except, false),
                chance_words(choice.only, "each ")})});
}

std::string square_words(const Voice& voice, const Choice& choice, Form form) {
    if (form == Form::each && is_one_square(choice))
        return the_one(voice, choice, thing_of(voice, choice.of).square(), false);
    return places(voice, choice, form, "square");
}

std::string where_words(const Voice& voice, const Where& where, std::string_view lead,
                        std::string_view noun) {
    const Choice choice{where.of, where.scope, where.only, where.except};
    const std::string neighbour = where.beside ? with_article(minion_noun(voice, *where.beside, false)) : "";
    if (is_one_square(choice))
        return strung(
            {square_words(voice, choice), aside({where.beside ? "if it is beside " + neighbour : ""})});
    return strung({std::string(lead), places(voice, choice, Form::singular, noun),
                   where.beside ? "that is beside " + neighbour : ""});
}

std::string group_words(const Voice& voice, const Choice& choice) {
    if (!choice.is_unfiltered() || choice.pick || choice.of == Anchor::picked)
        return "the group of " + minion_words(voice, choice);
    if (is_whole_group(voice, choice)) return thing_of(voice, choice.of).group();
    return (is_one_square(choice) ? "the group " : "each group ") +
           scope_words(voice, choice.of, choice.scope);
}

std::string structure_words(const Voice& voice, const Choice& choice) {
    if (choice.is_unfiltered() && !choice.pick && !is_one_square(choice))
        return places(voice, choice, Form::each, "structure");
    const bool is_structure =
        choice.of == Anchor::sanctum || (choice.of == Anchor::subject && voice.trigger == Trigger::novice);
    return (is_structure && is_one_square(choice) ? "" : "the structure on ") + square_words(voice, choice);
}

std::string bearer_words(const Voice& voice, const Choice& choice, EnumSet<SpellKind> kinds,
                         std::string_view conjunction) {
    Phrases bearers;
    if (kinds.has(SpellKind::individual)) bearers.push_back(minion_words(voice, choice));
    if (kinds.has(SpellKind::group)) bearers.push_back(group_words(voice, choice));
    if (kinds.has_any({SpellKind::square, SpellKind::structure}))
        bearers.push_back(square_words(voice, choice));
    if (kinds.has(SpellKind::globe)) bearers.emplace_back("the globe");
    return in_a_row(bearers, conjunction);
}

std::string as_anywhere(std::string text) {
    constexpr std::string_view each = "each ";
    for (std::size_t at = text.find(each); at != std::string::npos; at = text.find(each, at + 1)) {
        const bool is_word = at == 0 || text[at - 1] == ' ';
        if (is_word && !text.substr(at).starts_with("each with")) text.replace(at, each.size(), "any ");
    }
    return text;
}

std::string any_minion_words(const Voice& voice, const Choice& choice) {
    return strung({with_article(minion_noun(voice, choice.only, false, false)),
                   aside({choice.except.has_minion_keys()
                              ? "except any " + minion_noun(voice, choice.except, false, false)
                              : "",
                          chance_words(choice.only, "each ")})});
}

std::string player_words(const Voice& voice, Anchor anchor, Scope scope) {
    return scope_words(voice, anchor, scope);
}

std::string deck_words(const Voice& voice, Anchor anchor, Scope scope) {
    const std::string player = player_words(voice, anchor, scope);
    return scope == Scope::caster || scope == Scope::both ? player + "'s deck" : "the deck of " + player;
}

}  // namespace turnspec::sanctum::wording
