#include "impl/games/sanctum/themes.hpp"

#include "impl/games/sanctum/decks.hpp"
#include "impl/games/sanctum/invention/witnesses.hpp"

namespace turnspec::sanctum {
namespace {

constexpr EnumSet ops_on_towns{Op::novices, Op::muster, Op::purge, Op::convert,  Op::raze, Op::vanish,
                               Op::appear,  Op::repick, Op::seize, Op::relocate, Op::yield};

/// Operations that change what the others of their set find.
constexpr std::array<EnumSet<Op>, 6> kindred_ops{{
    {Op::cost, Op::add, Op::mill, Op::surface, Op::reveal, Op::ban, Op::squander},
    {Op::build, Op::convert, Op::raze, Op::vanish, Op::repick, Op::seize, Op::relocate, Op::yield},
    {Op::initiative, Op::swap},
    {Op::hop, Op::create_away, Op::teleport, Op::exchange},
    {Op::hold, Op::steer},
    {Op::reclass, Op::adopt, Op::replace, Op::transform, Op::revert},
}};

class ThemeReader {
  public:
    ThemeReader(const Cards& cards, const Pile& pool, Dice dice) : cards_(cards), pool_(pool), dice_(dice) {}

    /// With the cards that it names.
    void add(CardId id) {
        if (!read_.insert(id).second) return;
        const Card& card = cards_[id];
        if (std::ranges::count(pool_, id) > 0) theme_.cards.push_back(id);
        if (card.lasts()) theme_.lasting.push_back(id);
        if (brings_creature(card)) add_creature(id);
        if (card.same_as) add(*card.same_as);
        if (card.terrain) theme_.terrains.push_back(*card.terrain);
        if (card.ignores_concealment) theme_.terrains.push_back(Terrain::forest);
        add_traits(card.creature.traits);
        if (card.creature.ward) add_one_of({*card.creature.ward});
        theme_.has_towns = theme_.has_towns || card.target == TargetKind::structure;
        theme_.has_monsters = theme_.has_monsters || card.target == TargetKind::monster ||
                              card.target == TargetKind::monster_group;
        for (const Tests* tests : {&card.requires_, &card.keeps}) {
            for (const Measure& test : *tests) read_selection(test);
        }
        for (const std::vector<Effect>* effects : {&card.effects, &card.creature.abilities}) {
            for (const Effect& effect : *effects) read_effect(effect);
        }
    }

    void add_kindred() {
        for (const EnumSet<Op> ops : kindred_ops) {
            if (!theme_.ops.has_any(ops)) continue;
            const Pile kindred =
                cards_where(cards_, pool_, [&](const Card& card) { return has_op(card, ops); });
            for (const CardId card : random_pile(kindred, dice_, dice_.between(0, 2))) add(card);
        }
    }

    Theme take() { return std::move(theme_); }

  private:
    void add_creature(CardId id) {
        if (!cards_[id].summons()) return;  // a user's card has taken its id
        if (std::ranges::count(theme_.creatures, id) == 0) theme_.creatures.push_back(id);
        theme_.has_fights = true;
    }

    void add_traits(Traits traits) {
        theme_.traits.add(traits);
        if (traits.has(Trait::speed_two)) add_slippery_ground();
    }

    void add_slippery_ground() {
        if (dice_.percent(60)) theme_.terrains.push_back(dice_.one_of({Terrain::ice, Terrain::swamp}));
    }

    void add_one_of(EnumSet<House> houses) {
        if (houses.empty() || dice_.percent(30)) return;
        const Pile fitting =
            cards_where(cards_, pool_, [&](const Card& card) { return houses.has(card.house); });
        if (!fitting.empty()) add(dice_.pick(fitting));
    }

    void read_filter(const Filter& filter) {
        for (const CardId named : filter.cards) add(named);
        if (filter.bears) add(*filter.bears);
        for (const Nation nation : all<Nation>) {
            if (filter.nation == nation || filter.houses.has(house_of(nation)))
                theme_.nations.push_back(nation);
        }
        for (const Terrain terrain : all<Terrain>) {
            if (filter.terrains.has(terrain)) theme_.terrains.push_back(terrain);
        }
        theme_.has_towns =
            theme_.has_towns || !filter.structures.empty() || filter.owner || filter.beside_town;
        theme_.has_monsters = theme_.has_monsters || filter.kind == MinionKind::monster;
    }

    void read_selection(const auto& keys) {
        read_filter(keys.only);
        read_filter(keys.except);
        for (const CardId named : keys.spells.cards) add(named);
        add_one_of(keys.spells.houses);
    }

    /// What only the operations from e-hands.md on need.
    void read_later_keys(const Effect& effect) {
        if (effect.takes) add(*effect.takes);
        if (effect.where) {
            read_filter(effect.where->only);
            read_filter(effect.where->beside.value_or(Filter{}));
        }
        if (effect.op == Op::pierce) theme_.terrains.push_back(Terrain::forest);
        if (effect.to == Course::forward || effect.when == Trigger::approach) add_slippery_ground();
        theme_.alters_cards = theme_.alters_cards || effect.altered;
        theme_.draws_from_pool = theme_.draws_from_pool || effect.from == Origin::pool;
        theme_.has_monsters = theme_.has_monsters || effect.op == Op::steer;
        theme_.has_towns = theme_.has_towns || effect.local > 0 || effect.kinds.has(SpellKind::structure);
        theme_.has_fights = theme_.has_fights || effect.when == Trigger::attacks;
    }

    void read_effect(const Effect& effect) {
        theme_.ops.add(effect.op);
        add_traits(effect.traits);
        read_later_keys(effect);
        read_selection(effect);
        for (const Measure& test : effect.given) read_selection(test);
        if (effect.per) read_selection(*effect.per);
        if (EnumSet{Op::attach, Op::cast, Op::add}.has(effect.op) && !effect.from) add(effect.card);
        if (effect.creature) {
            add(*effect.creature);
            add_creature(*effect.creature);
        }
        if (effect.op == Op::permit)
            theme_.terrains.push_back(dice_.one_of({Terrain::water, Terrain::mountain}));

        const bool is_of_fights = effect.when >= Trigger::fight_start && effect.when <= Trigger::group_dies;
        theme_.has_fights =
            theme_.has_fights || is_of_fights || effect.op == Op::modify || effect.op == Op::grant;
        theme_.has_towns = theme_.has_towns || effect.when == Trigger::novice ||
                           effect.when == Trigger::captured ||
                           effect.what.has_any({Deed::mana, Deed::novices}) || ops_on_towns.has(effect.op);
    }

    const Cards& cards_;
    const Pile& pool_;
    Dice dice_;
    Theme theme_;
    std::set<CardId> read_;
};

}  // namespace

Theme choose_theme(const Cards& cards, const Pile& pool, Dice dice) {
    ThemeReader reader(cards, pool, dice);
    Pile witnesses;
    Pile others;
    for (const CardId card : pool) (is_witness(cards, card) ? witnesses : others).push_back(card);
    // With witnesses, one game tries many cards at once: a port's time goes to the steps, and not to the
    // cards.
    const int size = witnesses.empty() ? dice.one_of({2, 3, 4, 5, 6, 8}) : dice.one_of({6, 10, 14, 18});
    for (const CardId card : random_pile(others, dice, size)) reader.add(card);
    reader.add_kindred();
    for (const CardId card : others) {
        if (cards.name(card).starts_with(corner_prefix)) reader.add(card);
    }
    Theme theme = reader.take();
    for (const CardId card : distinct(std::move(witnesses)))
        (cards[card].lasts() ? theme.lasting : theme.darts).push_back(card);
    return theme;
}

bool brings_creature(const Card& card) {
    return card.type == CardType::hero || std::ranges::count(card.effects, Op::summon, &Effect::op) > 0;
}

}  // namespace turnspec::sanctum
