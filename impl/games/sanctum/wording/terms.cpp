// Single words of the vocabulary, and short lists of them.
#include "impl/game/card_index.hpp"
#include "impl/games/sanctum/wording/phrases.hpp"

namespace turnspec::sanctum::wording {
namespace {

/// Each can follow "has" and "with".
std::string_view trait_word(Trait trait) {
    switch (trait) {
        case Trait::waterwalk: return "waterwalk";
        case Trait::mountainwalk: return "mountainwalk";
        case Trait::desertwalk: return "desertwalk";
        case Trait::firewalk: return "firewalk";
        case Trait::flight: return "flight";
        case Trait::moves_twice: return "a second move";
        case Trait::concealed: return "concealment";
        case Trait::hand_immune: return "immunity to hand attacks";
        case Trait::missile_immune: return "immunity to missiles";
        case Trait::no_attack: return "no attack";
        case Trait::no_armor: return "no armor";
        case Trait::no_level: return "a level held at 0";
        case Trait::no_hand_damage: return "harmless hand attacks";
        case Trait::no_missile_damage: return "harmless missiles";
        case Trait::ignores_armor: return "attacks that ignore armor";
        case Trait::magical: return "magical attacks";
        case Trait::never_misses: return "attacks that never miss";
        case Trait::first_round: return "hand attacks even in round 1";
        case Trait::both_attacks: return "an extra attack of the other kind";
        case Trait::shunned: return "the look of immunity to missiles";
        case Trait::cannot_fight: return "a ban on fighting";
        case Trait::cannot_move: return "a ban on moving";
        case Trait::cannot_enter_structures: return "a ban on entering structures";
        case Trait::cannot_join: return "a ban on its group joining or growing";
        case Trait::unseen: return "concealment from both players";
        case Trait::no_nation: return "no walk or damage bonus of its nation";
        case Trait::dodges: return "a dodge of the first hit in each round";
        case Trait::speed_two: return "long strides";
        case Trait::strays: return "the habit of leaving its group to move alone";
    }
    no_such_case();
}

std::string_view spell_kind_word(SpellKind kind) {
    switch (kind) {
        case SpellKind::individual: return "individual";
        case SpellKind::group: return "group";
        case SpellKind::square: return "square";
        case SpellKind::structure: return "structure";
        case SpellKind::globe: return "global";
        case SpellKind::self: return "own";
    }
    no_such_case();
}

}  // namespace

std::string card_title(const Cards& cards, CardId card) {
    const std::string& id = cards.name(card);
    const std::string& name = cards[card].name;
    if (name.empty()) return id;
    // An engine card may have the name of the card that brings it in.
    return card_id_for(name) == id ? name : fmt::format("{} ({})", name, id);
}

std::string card_titles(const Cards& cards, const std::vector<CardId>& some) {
    Phrases titles;
    for (const CardId card : some) titles.push_back(card_title(cards, card));
    return in_a_row(titles, "or");
}

std::string trait_words(Traits traits, std::string_view conjunction) {
    return in_a_row(each_in(traits, trait_word), conjunction);
}

std::string stat_word(Stat stat) {
    switch (stat) {
        case Stat::hp: return "hit points";
        case Stat::max_hp: return "maximum hit points";
        case Stat::wounds: return "wounds";
        case Stat::hand: return "hand damage";
        case Stat::missile: return "missile damage";
        case Stat::damage: return "damage";
        case Stat::armor: return "armor";
        case Stat::level: return "level";
        case Stat::attacks: return "attacks";
    }
    no_such_case();
}

std::string side_word(Allegiance side) {
    switch (side) {
        case Allegiance::friendly: return "friendly";
        case Allegiance::not_friendly: return "non-friendly";
        case Allegiance::enemy: return "enemy";
        case Allegiance::neutral: return "neutral";
        case Allegiance::not_neutral: return "non-neutral";
    }
    no_such_case();
}

std::string class_word(Class kind, bool plural) {
    switch (kind) {
        case Class::swordsman: return plural ? "swordsmen" : "swordsman";
        case Class::archer: return plural ? "archers" : "archer";
        case Class::monster: return plural ? "monsters" : "monster";
    }
    no_such_case();
}

std::string modifier_words(const Modifiers& stats) {
    const auto& [hand, missile, armor, level, max_hp, hp, attacks] = stats;
    Phrases parts;
    const auto add = [&](int amount, std::string_view noun, bool is_counted) {
        const bool is_plural = is_counted && amount != 1 && amount != -1;
        if (amount != 0) parts.push_back(fmt::format("{:+} {}{}", amount, noun, is_plural ? "s" : ""));
    };
    add(hand, "hand damage", false);
    add(missile, "missile damage", false);
    add(attacks, "attack", true);
    add(armor, "armor", false);
    add(level, "level", true);
    add(hp, "hit point", true);
    add(max_hp, "maximum hit point", true);
    return parts.empty() ? "no change" : in_a_row(parts, "and");
}

Phrases mana_words(const Pool& mana, std::int64_t times) {
    std::vector types(all<Mana>.begin(), all<Mana>.end());
    std::ranges::stable_sort(types, std::greater(), [&](Mana type) { return mana[type]; });
    Phrases parts;
    for (const Mana type : types) {
        if (mana[type] != 0) parts.push_back(fmt::format("{} {}", mana[type] * times, name_of(type)));
    }
    return parts;
}

std::string spell_words(const Cards& cards, EnumSet<SpellKind> kinds, const SpellFilter& filter,
                        std::string_view noun) {
    const auto& [types, houses, named, side, others, by, mana, secondary, one_type, from_hand, same_cost] =
        filter;
    Phrases costs;
    if (!mana.empty()) costs.push_back(fmt::format("has some {} mana", any_named(mana)));
    if (secondary) costs.emplace_back("has some of its caster's secondary mana");
    if (one_type) costs.emplace_back("is of exactly one type");
    if (same_cost) costs.emplace_back("adds up to that of the spell being cast");
    return strung({others ? "other" : "", by ? side_word(*by) : "", from_hand ? "hand-cast" : "",
                   in_a_row(each_in(kinds, spell_kind_word), "or"), any_named(types), std::string(noun),
                   houses.empty() ? "" : "of the house of " + any_named(houses),
                   named.empty() ? "" : "named " + card_titles(cards, named),
                   costs.empty() ? "" : "whose base cost " + in_a_row(costs, "and"),
                   !side                          ? ""
                   : side == Allegiance::friendly ? "whose caster owns its target"
                                                  : "whose caster does not own its target"});
}

}  // namespace turnspec::sanctum::wording
