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
                if (voice_.card.on_square()) return "move this spell to " + first_square();
                return "move this spell to " +
                       (voice_.card.on_group() ? "the group of " + first_minion() : first_minion());
            case Op::dispel: return dispel();
            case Op::tokens: return tokens();
            case Op::switch_side: return fmt::format("make {} change sides", groups());
            case Op::take: return take();
            case Op::order: return order();
            case Op::attract: return fmt::format("order each adjacent group{} onto {}", holding(), squares());
            case Op::set_terrain:
                if (effect_.realm)
                    return fmt::format("roll the terrain of {} anew, by the realm's odds", squares());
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
                if (voice_.trigger == Trigger::casting) return "squander that spell";
                return voice_.trigger == Trigger::novice ? "that novice does not appear" : "cancel the blow";
            case Op::redirect: return "turn the blow on " + first_minion();
            case Op::revive: return "revive " + thing_of(voice_, Anchor::subject).noun;
            case Op::aim:
                if (voice_.trigger == Trigger::attacks)
                    return fmt::format(
                        "turn that attack on {}, on either side of the fight, but never on the attacker",
                        minions());
                return "make it attack " + first_minion() + ", if they are foes";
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
            case Op::cost: return cost();
            case Op::add: return add();
            case Op::mill:
                return fmt::format("take {} off the top of {} and out of the game", so_many("card"), deck());
            case Op::surface: return fmt::format("move every {} in {} to its top", fitting("card"), deck());
            case Op::reveal: return reveal();
            case Op::ban: return "ban that spell's card, so that nobody can cast it again";
            case Op::squander: return "one random cast of this turn, by either player, will be squandered";
            case Op::pierce: return player() + " may aim at minions that are concealed, unseen or in forest";
            case Op::build:
                return strung({"build a", std::string(name_of(effect_.building)), "on", squares(),
                               owner_there()}) +
                       ", where the site is free";
            case Op::convert:
                return fmt::format("turn {} into a {}", settlements(), name_of(effect_.building));
            case Op::raze: return "destroy " + settlements();
            case Op::vanish: return fmt::format("take {} off the board", settlements());
            case Op::appear:
                return fmt::format("bring back any absent town or colony on {}, if no group stands there",
                                   squares());
            case Op::repick:
                return fmt::format("have the owner of {} pick its mana type anew", settlements());
            case Op::seize:
                return strung(
                    {"capture", settlements(), effect_.for_ ? owner_there() : "for " + voice_.caster()});
            case Op::relocate: return fmt::format("move {} to {}", settlements(), where("a random", "site"));
            case Op::yield:
                return fmt::format("{} yields {} in place of its own mana", settlements(),
                                   name_of(effect_.type));
            case Op::swap: return "primary and secondary mana change places in the production of " + player();
            case Op::initiative: return initiative();
            case Op::hop: return hop();
            case Op::recall:
                return "bring back each group that this spell holds off the board, to " +
                       (effect_.where ? where("a random") + ", or else to its exit" : "its exit");
            case Op::release:
                return "let go of each group that this spell holds off the board, to return at the start of "
                       "a turn";
            case Op::create_away:
                return strung({"create", creatures(), "off the board", owner("for")}) +
                       ", as a group that this spell holds and is bound to";
            case Op::teleport: return fmt::format("teleport {} to {}", groups(), where("a random"));
            case Op::exchange: return fmt::format("make {} change places with {}", host(), first_minion());
            case Op::hold: return hold();
            case Op::steer: return steer();
            case Op::mark: return "mark " + first_square();
            case Op::note: return "note " + minions();
            case Op::prolong: return fmt::format("prolong this spell by {}", so_many("turn"));
            case Op::reclass:
                return fmt::format("change the class of {}, from swordsman to archer or the other way",
                                   minions());
            case Op::adopt: return fmt::format("give {} the house of {} for good", host(), first_minion());
            case Op::replace:
                return fmt::format("replace {} with {}", minions(),
                                   card_title(voice_.cards, effect_.creature.value_or(CardId{})));
            case Op::transform:
                return fmt::format("transform {} into a group of {}{}", groups(), creatures(),
                                   effect_.each ? " for each of its minions" : "");
            case Op::revert: return fmt::format("turn {} back into the recruits that it was", groups());
        }
        no_such_case();
    }

  private:
    [[nodiscard]] std::string minions() const { return minion_words(voice_, choice_); }
    [[nodiscard]] std::string groups() const { return group_words(voice_, choice_); }
    [[nodiscard]] std::string squares() const { return square_words(voice_, choice_); }
    [[nodiscard]] std::string structures() const { return structure_words(voice_, choice_); }
    [[nodiscard]] std::string player() const { return player_words(voice_, effect_.of, effect_.scope); }

    [[nodiscard]] std::string host() const { return thing_of(voice_, Anchor::host).noun; }
    [[nodiscard]] std::string deck() const { return deck_words(voice_, effect_.of, effect_.scope); }
    [[nodiscard]] std::string settlements() const { return "any town or colony on " + squares(); }
    [[nodiscard]] std::string fitting(std::string_view noun) const {
        return spell_words(voice_.cards, {}, effect_.spells, noun);
    }
    [[nodiscard]] std::string where(std::string_view lead, std::string_view noun = "square") const {
        return where_words(voice_, effect_.where.value_or(Where{}), lead, noun);
    }

    [[nodiscard]] std::string first_square() const {
        Choice one = choice_;
        if (one.pick && one.pick->n > 1) return "the first of " + squares();
        if (!one.pick) one.pick = Pick{1, Preference::first};
        return square_words(voice_, one);
    }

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
        if (effect_.up_to) return fmt::format("{} {}s", amount(), noun);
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

    /// For the operations that read `for` on each selected square, and not at the anchor.
    [[nodiscard]] std::string owner_there() const {
        if (effect_.for_ == Scope::owner) return "for the owner of the structure there";
        return effect_.for_ == Scope::occupant ? "for the owner of the group there" : owner("for");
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
        const std::string bond = effect_.bind ? ", bound to " + thing_of(voice_, Anchor::host).group() : "";
        if (effect_.from == Origin::event)
            return fmt::format("{} on {}, or else on the group or the square there, as that spell needs{}",
                               strung({"cast that spell anew", owner("for")}), minions(), bond);
        return strung({"cast", cast_and_hosts(), owner("as a spell of")}) + bond;
    }

    [[nodiscard]] std::string cast_and_hosts() const {
        if (effect_.from == Origin::pool)
            return fmt::format("a random square {} on {}", fitting("spell"), squares());
        const SpellKind kind = voice_.cards[effect_.card].kind();
        return strung({card_title(voice_.cards, effect_.card),
                       kind == SpellKind::structure ? "on any town or colony on" : "on",
                       bearer_words(voice_, choice_, {kind})});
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
        if (effect_.up_to && effect_.amount < 0) return "change the tokens on this spell by " + amount();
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
            case Course::forward:
                return fmt::format("order {} diagonally towards its opponent's corner", groups());
            case Course::toward:
            case Course::away:
            case Course::within: break;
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
        return strung({"create", effect_.amount ? amount() : std::to_string(usual), what, "on", squares(),
                       owner_there()}) +
               (effect_.bind ? ", and bind this spell to that group" : "");
    }

    [[nodiscard]] std::string creatures() const {
        const CardId card = effect_.creature.value_or(CardId{});
        const int number = effect_.amount.value_or(voice_.cards[card].creature.count);
        return fmt::format("{} {}{}", number, number == 1 ? "" : "of ", card_title(voice_.cards, card));
    }

    [[nodiscard]] std::string cost() const {
        const int change = effect_.amount.value_or(0);
        return fmt::format("{} pays {} {} for each {}{}", player(), mana(std::abs(change)),
                           change < 0 ? "less" : "more", spells(),
                           effect_.primary + effect_.secondary > 0 ? ", going by that spell's house" : "");
    }

    [[nodiscard]] std::string added_cards() const {
        const auto number = static_cast<std::size_t>(effect_.amount.value_or(1));
        const std::string copies = number == 1 ? "a copy of " : fmt::format("{} copies of ", number);
        if (!effect_.from) return copies + card_title(voice_.cards, effect_.card);
        switch (*effect_.from) {
            case Origin::event: return copies + "that spell's card";
            case Origin::discarded: return copies + "the card that the deck's player discards this turn";
            case Origin::pool:
                return fmt::format("{} random {}", number, fitting(number == 1 ? "card" : "cards"));
        }
        no_such_case();
    }

    [[nodiscard]] std::string add() const {
        return fmt::format(
            "put {} at {} {}{}", added_cards(),
            effect_.at == Depth::random ? "a random place in" : fmt::format("the {} of", name_of(effect_.at)),
            deck(), effect_.altered ? ", altered to that player's house" : "");
    }

    [[nodiscard]] std::string secret() const {
        const int number = effect_.amount.value_or(1);
        const std::string cards = number == 1 ? "card" : fmt::format("{} cards", number);
        switch (effect_.shows) {
            case Secret::top: return fmt::format("the top {} of {}", cards, deck());
            case Secret::hand: return fmt::format("the first {} of the hand and then {}", cards, deck());
            case Secret::buried: return "a random card below the top of " + deck();
            case Secret::mana: return "the mana production of " + player();
        }
        no_such_case();
    }

    [[nodiscard]] std::string reveal() const {
        if (effect_.for_ == Scope::both) return "both players learn " + secret();
        return fmt::format("{} learns {}",
                           player_words(voice_, effect_.of, effect_.for_.value_or(Scope::caster)), secret());
    }

    [[nodiscard]] std::string initiative() const {
        const bool is_of_both = effect_.scope == Scope::both;
        if (voice_.trigger == Trigger::while_)
            return is_of_both ? "the initiative stays where it is"
                              : player() + " takes and keeps the initiative against everything";
        return is_of_both ? "the initiative passes to the player who lacks it"
                          : player() + " gains the initiative";
    }

    [[nodiscard]] std::string hop() const {
        return strung({fmt::format("take {} off the board {}",
                                   effect_.alone ? minions() + " out of its group and" : groups(),
                                   effect_.amount ? "for " + so_many("turn") : "until it is recalled"),
                       effect_.where ? "to return on " + where("a random") : "",
                       effect_.takes ? "bearing " + card_title(voice_.cards, *effect_.takes) : "",
                       effect_.held ? "held by this spell and lost if it ends" : ""},
                      ", ");
    }

    [[nodiscard]] std::string hold() const {
        return groups() + ' ' +
               strung({owner("belongs to"),
                       effect_.control ? fmt::format("is under {} control", name_of(*effect_.control)) : ""},
                      " and ");
    }

    [[nodiscard]] std::string steer() const {
        const std::string way =
            effect_.to == Course::within
                ? "moves only onto " + where("any")
                : (effect_.to == Course::toward ? "heads for " : "flees from ") + where("the nearest");
        return fmt::format("{}, while computer-controlled, {}", groups(), way);
    }

    [[nodiscard]] std::string mana(std::int64_t times = 1) const {
        Phrases parts = mana_words(effect_.mana, times);
        if (effect_.primary != 0) parts.push_back(fmt::format("{} primary", effect_.primary * times));
        if (effect_.secondary != 0) parts.push_back(fmt::format("{} secondary", effect_.secondary * times));
        if (effect_.local == 0) return (parts.empty() ? "no" : in_a_row(parts, "and")) + " mana";
        parts.push_back(fmt::format("{} mana of the type that the structure on {} yields", effect_.local,
                                    thing_of(voice_, effect_.of).square()));
        return in_a_row(parts, "and");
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
