// What each operation does, as an order or, under `while`, as a fact.
#include <bit>

#include "impl/games/sanctum/wording/phrases.hpp"
#include "impl/support/text.hpp"

namespace turnspec::sanctum::wording {
namespace {

/// The traits that read better as what a minion cannot do.
using Ban = std::pair<Trait, std::string_view>;
constexpr std::array bans{Ban{Trait::cannot_fight, "cannot fight"}, Ban{Trait::cannot_move, "cannot move"},
                          Ban{Trait::cannot_enter_structures, "cannot enter structures"},
                          Ban{Trait::cannot_join, "keeps its group from joining or growing"}};

class OperationWords {
  public:
    OperationWords(const Voice& voice, const Effect& effect)
        : voice_(voice),
          effect_(effect),
          choice_{effect.of, effect.scope, effect.only, effect.except, effect.pick} {}

    [[nodiscard]] std::string text() const {
        switch (effect_.op) {
            case Op::damage: return fmt::format("deal {} damage to {}", amount(), minions());
            case Op::heal:
                return fmt::format("heal {} {}", minions(), effect_.amount ? "by " + amount() : "fully");
            case Op::destroy: return destroy();
            case Op::modify: return give(modifier_words(effect_.stats), "for good");
            case Op::grant: return grant();
            case Op::set:
                return fmt::format("set the {} of {} to {}", stat_word(effect_.stat), minions(), amount());
            case Op::become:
                return fmt::format("change the nation of {} to {}", minions(), drawn(effect_.nations));
            case Op::attach:
                return fmt::format("put {} on {}", card_title(voice_.cards, effect_.card), minions());
            case Op::cast: return cast();
            case Op::transfer:
                return "move this spell to " +
                       (voice_.card.on_group() ? "the group of " + first_minion() : first_minion());
            case Op::dispel: return dispel();
            case Op::tokens: return tokens();
            case Op::switch_side: return fmt::format("make {} change sides", groups());
            case Op::take: return take();
            case Op::order: return order();
            case Op::attract: return fmt::format("order each adjacent group{} onto {}", holding(), squares());
            case Op::set_terrain:
                return fmt::format("turn {} into {}", squares(),
                                   effect_.terrains.empty() ? std::string(name_of(effect_.terrain))
                                                            : drawn(effect_.terrains));
            case Op::summon: return summon();
            case Op::create: return create();
            case Op::novices:
                return fmt::format("add {} to {}", so_many(fmt::format("{} novice", name_of(effect_.nation))),
                                   structures());
            case Op::muster:
                return fmt::format("add {} of its owner's nation to {}", so_many("novice"), structures());
            case Op::purge:
                return fmt::format("take {} from {}", effect_.amount ? so_many("novice") : "all novices",
                                   structures());
            case Op::mana:
                return fmt::format("{} gains {}{}", player(), mana(),
                                   voice_.trigger == Trigger::income ? "" : " with the next production");
            case Op::drain: return fmt::format("{} loses {}", player(), mana());
            case Op::discard: return player() + " discards the whole hand";
            case Op::select: return "choose " + minions();
            case Op::adjust: return adjust();
            case Op::cancel:
                return voice_.trigger == Trigger::novice ? "that novice does not appear" : "cancel the blow";
            case Op::redirect: return "turn the blow on " + first_minion();
            case Op::revive: return "revive " + thing_of(voice_, Anchor::subject).noun;
            case Op::aim: return "make it attack " + first_minion() + ", if they are foes";
            case Op::end_fight: return "end the fight";
            case Op::shroud: return shroud();
            case Op::forbid:
                return fmt::format("{} {}",
                                   effect_.scope == Scope::both ? "neither player can" : player() + " cannot",
                                   effect_.what.empty() ? "be hindered by this" : deeds("or"));
            case Op::bar:
                return fmt::format("on {}, {}", squares(),
                                   effect_.what.empty() ? "nothing is barred" : deeds("and"));
            case Op::permit:
                return fmt::format("{} may enter and leave {} whatever the terrain, and does not drown there",
                                   any_minion_words(voice_, choice_), squares());
        }
        no_such_case();
    }

  private:
    [[nodiscard]] std::string minions() const { return minion_words(voice_, choice_); }
    [[nodiscard]] std::string groups() const { return group_words(voice_, choice_); }
    [[nodiscard]] std::string squares() const { return square_words(voice_, choice_); }
    [[nodiscard]] std::string structures() const { return structure_words(voice_, choice_); }
    [[nodiscard]] std::string player() const { return player_words(voice_, effect_.of, effect_.scope); }

    [[nodiscard]] std::string first_minion() const {
        Choice one = choice_;
        if (one.pick && one.pick->n > 1) return "the first of " + minions();
        if (!one.pick) one.pick = Pick{1, Preference::first};
        return minion_words(voice_, one);
    }

    [[nodiscard]] std::string holding() const {
        const bool asks = effect_.only.has_minion_keys() || effect_.except.has_minion_keys();
        return asks ? " that holds " + any_minion_words(voice_, choice_) : "";
    }

    [[nodiscard]] std::string amount() const {
        const int least = effect_.amount.value_or(0);
        return effect_.up_to ? fmt::format("a random {} to {}", least, *effect_.up_to)
                             : std::to_string(least);
    }

    [[nodiscard]] std::string so_many(const std::string& noun) const {
        return counted(static_cast<std::size_t>(std::abs(effect_.amount.value_or(0))), noun);
    }

    template <class E>
    [[nodiscard]] static std::string drawn(EnumSet<E> set) {
        return any_named(set) + (std::has_single_bit(set.bits) ? "" : ", at random");
    }

    [[nodiscard]] std::string owner(std::string_view lead) const {
        return effect_.for_ ? fmt::format("{} {}", lead, player_words(voice_, effect_.of, *effect_.for_))
                            : "";
    }

    [[nodiscard]] std::string give(const std::string& what, std::string_view how_long) const {
        return voice_.trigger == Trigger::while_ ? fmt::format("{} has {}", minions(), what)
                                                 : fmt::format("give {} {} {}", minions(), what, how_long);
    }

    [[nodiscard]] std::string grant() const {
        Traits gifts;
        Phrases facts;
        for (const Trait trait : all<Trait>) {
            if (!effect_.traits.has(trait)) continue;
            const auto* const ban = std::ranges::find(bans, trait, &Ban::first);
            if (ban != bans.end() && voice_.trigger == Trigger::while_) {
                facts.emplace_back(ban->second);
            } else {
                gifts.add(trait);
            }
        }
        if (facts.empty())
            return give(gifts.empty() ? "no trait" : trait_words(gifts, "and"), "for this turn");
        if (!gifts.empty()) facts.insert(facts.begin(), "has " + trait_words(gifts, "and"));
        return fmt::format("{} {}", minions(), in_a_row(facts, "and"));
    }

    [[nodiscard]] std::string destroy() const {
        switch (effect_.how) {
            case Fate::dies: return minions() + " dies";
            case Fate::removed: return fmt::format("remove {} from the game", minions());
            case Fate::killed: return "kill " + minions();
        }
        no_such_case();
    }

    [[nodiscard]] std::string cast() const {
        const bool is_on_structures = voice_.cards[effect_.card].kind() == SpellKind::structure;
        return strung({"cast", card_title(voice_.cards, effect_.card),
                       is_on_structures ? "on any town or colony on" : "on",
                       bearer_words(voice_, choice_, {voice_.cards[effect_.card].kind()}),
                       owner("as a spell of")});
    }

    [[nodiscard]] std::string dispel() const {
        EnumSet<SpellKind> kinds;
        for (const SpellKind kind : all<SpellKind>) {
            if (kind != SpellKind::self && effect_.kinds.has(kind)) kinds.add(kind);
        }
        const std::string itself = effect_.kinds.has(SpellKind::self) ? "end this spell" : "";
        if (kinds.empty()) return itself.empty() ? "dispel nothing" : itself;
        // Its `pick` is among the spells.
        Choice bearers = choice_;
        const auto pick = std::exchange(bearers.pick, std::nullopt);
        const std::string spells =
            spell_words(voice_.cards, kinds, effect_.spells, pick && pick->n > 1 ? "spells" : "spell");
        const std::string where = bearer_words(voice_, bearers, kinds);
        return strung({pick ? fmt::format("dispel {} among all those on {}", pick_words(*pick, spells), where)
                            : fmt::format("dispel every {} on {}", spells, where),
                       itself},
                      ", and ");
    }

    [[nodiscard]] std::string tokens() const {
        return effect_.amount.value_or(0) < 0 ? fmt::format("take {} off this spell", so_many("token"))
                                              : fmt::format("put {} on this spell", so_many("token"));
    }

    [[nodiscard]] std::string take() const {
        return strung({effect_.for_ ? "hand" : "put", groups(), owner("to"),
                       effect_.control ? fmt::format("under {} control", name_of(*effect_.control)) : ""});
    }

    [[nodiscard]] std::string order() const {
        switch (effect_.to) {
            case Course::none: return "cancel the movement order of " + groups();
            case Course::random: return fmt::format("order {} in a random direction", groups());
            case Course::elsewhere:
                return fmt::format("order {} at random to stay or to go another way than it was told",
                                   groups());
            case Course::free: return fmt::format("order {} to a random free square beside it", groups());
        }
        no_such_case();
    }

    [[nodiscard]] std::string summon() const {
        const Thing thing = thing_of(voice_, effect_.of);
        if (voice_.card.type == CardType::hero) return "its Hero joins " + thing.group();
        const int number = voice_.card.creature.count;
        return fmt::format("summon {} on {}",
                           number == 1 ? "its creature" : fmt::format("{} of its creature", number),
                           thing.square());
    }

    [[nodiscard]] std::string create() const {
        const int usual = effect_.creature ? voice_.cards[*effect_.creature].creature.count : 1;
        const bool is_plural = effect_.up_to || effect_.amount.value_or(usual) != 1;
        const auto class_name = [&](Class kind) { return class_word(kind, is_plural); };
        const EnumSet<Class> classes = effect_.classes.empty() ? EnumSet{Class::swordsman} : effect_.classes;
        std::string what = "plain " + in_a_row(each_in(classes, class_name), "or");
        if (std::ranges::all_of(all<Nation>, [&](Nation nation) { return effect_.nations.has(nation); })) {
            what += " of a random nation";
        } else if (!effect_.nations.empty()) {
            what += fmt::format(" ({})", drawn(effect_.nations));
        }
        if (effect_.creature) what = (is_plural ? "of " : "") + card_title(voice_.cards, *effect_.creature);
        if (effect_.creature && &voice_.cards[*effect_.creature] == &voice_.card) what = "of its creature";
        // Here alone, these two are read on each selected square, and not at the anchor.
        std::string whose = owner("for");
        if (effect_.for_ == Scope::owner) whose = "for the owner of the structure there";
        if (effect_.for_ == Scope::occupant) whose = "for the owner of the group there";
        return strung(
            {"create", effect_.amount ? amount() : std::to_string(usual), what, "on", squares(), whose});
    }

    [[nodiscard]] std::string mana() const {
        Phrases parts = mana_words(effect_.mana);
        if (effect_.primary != 0) parts.push_back(fmt::format("{} primary", effect_.primary));
        if (effect_.secondary != 0) parts.push_back(fmt::format("{} secondary", effect_.secondary));
        return (parts.empty() ? "no" : in_a_row(parts, "and")) + " mana";
    }

    [[nodiscard]] std::string adjust() const {
        const int change = effect_.amount.value_or(0);
        Phrases parts;
        if (effect_.traits.has(Trait::ignores_armor)) parts.emplace_back("ignores armor");
        if (effect_.traits.has(Trait::magical)) parts.emplace_back("is magical");
        if (change != 0 || parts.empty())
            parts.push_back(fmt::format("does {} {} damage", std::abs(change), change < 0 ? "less" : "more"));
        return "the blow " + in_a_row(parts, "and");
    }

    [[nodiscard]] std::string spells() const {
        return spell_words(voice_.cards, effect_.kinds, effect_.spells, "spell");
    }

    [[nodiscard]] std::string shroud() const {
        const EnumSet all_kinds{SpellKind::individual, SpellKind::group, SpellKind::square};
        return fmt::format("no {} can be cast at {}", spells(),
                           as_anywhere(bearer_words(
                               voice_, choice_, effect_.kinds.empty() ? all_kinds : effect_.kinds, "or")));
    }

    [[nodiscard]] std::string deed(Deed what) const {
        switch (what) {
            case Deed::cast: return "cast any " + spells();
            case Deed::discard: return "discard";
            case Deed::draw: return "draw";
            case Deed::enter: return fmt::format("no group{} may enter", holding());
            case Deed::exit: return fmt::format("no group{} may leave", holding());
            case Deed::mana: return "a town or a colony yields no mana";
            case Deed::novices: return "a structure produces no novices";
        }
        no_such_case();
    }

    [[nodiscard]] std::string deeds(std::string_view conjunction) const {
        return in_a_row(each_in(effect_.what, [&](Deed what) { return deed(what); }), conjunction);
    }

    const Voice& voice_;
    const Effect& effect_;
    Choice choice_;
};

}  // namespace

std::string operation_words(const Voice& voice, const Effect& effect) {
    return OperationWords(voice, effect).text();
}

}  // namespace turnspec::sanctum::wording
