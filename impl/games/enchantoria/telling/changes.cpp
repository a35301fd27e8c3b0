#include "impl/games/enchantoria/telling/changes.hpp"

namespace turnspec::enchantoria::telling {
namespace {

const Unit* unit_in(const State& state, std::optional<int> id) {
    const auto found = std::ranges::find_if(state.units, [&](const Unit& unit) { return unit.id == id; });
    return found == state.units.end() ? nullptr : &*found;
}

std::string essence_words(const std::vector<Essence>& essence) {
    Phrases entries;
    for (const Essence& entry : essence) {
        entries.push_back(fmt::format("{} {}{}", entry.amount, entry.element,
                                      entry.turns ? " for " + amount_of(*entry.turns, "turn") : ""));
    }
    return entries.empty() ? "none" : in_a_row(entries, "and");
}

class Changes {
  public:
    Changes(const State& was, const State& now, const Cards& cards, Story& story)
        : was_(was), now_(now), cards_(cards), story_(story) {}

    void tell() {
        for (int seat = 0; seat < std::min(count(was_.players), count(now_.players)); ++seat)
            tell_player(seat);
        if (was_.units != now_.units) tell_units();
        if (was_.effects != now_.effects) tell_effects();
        if (was_.countdown != now_.countdown) {
            add(now_.countdown ? Rule::combat_tick : Rule::combat_ends,
                now_.countdown ? fmt::format("the countdown stands at {}", *now_.countdown)
                               : "the countdown is over");
        }
        if (was_.turn != now_.turn) add(Rule::discard_next_turn, fmt::format("turn {} begins", now_.turn));
        if (!now_.result || was_.result == now_.result) return;
        if (const auto team = now_.result->winner) {
            add(Rule::discard_game_ends, fmt::format("team {} wins", *team));
        } else {
            add(Rule::discard_nobody_stands, "the game ends with no winner");
        }
    }

  private:
    void add(Rule rule, std::string phrase, Moment moment = Moment::none) {
        story_.add(as_clause(rule), std::move(phrase), moment);
    }
    /// With the clause of these that was noted last, or else the first.
    void add_by(std::initializer_list<Rule> rules, std::string phrase) {
        std::vector<Clause> clauses;
        for (const Rule rule : rules) clauses.push_back(as_clause(rule));
        story_.add(story_.latest_of(clauses).value_or(clauses.front()), std::move(phrase));
    }

    void tell_player(int seat) {
        const Player& was = was_.players[seat];
        const Player& now = now_.players[seat];
        if (was == now) return;
        const auto its = [&](std::string_view what, const std::string& change) {
            return fmt::format("player {}'s {} {}", seat, what, change);
        };
        if (was.team != now.team)
            add(Rule::setup_players, its("team", "goes " + from_to(was.team, now.team)));
        if (was.max_health != now.max_health)
            add(Rule::discard_healing_cap,
                its("maximum health", "goes " + from_to(was.max_health, now.max_health)));
        if (was.health != now.health)
            add_by({Rule::discard_health, Rule::discard_healing_cap},
                   its("health", "goes " + from_to(was.health, now.health)));
        if (was.eliminated != now.eliminated) {
            add(Rule::discard_elimination,
                fmt::format("player {} is {}, with {} health", seat,
                            now.eliminated ? "eliminated" : "back in the game", now.health),
                Moment::elimination);
        }
        if (was.mana != now.mana) {
            add_by({Rule::draw_mana, Rule::preparation_gain, Rule::combat_pay_mana, Rule::combat_x_cost},
                   its("mana", "goes " + from_to(was.mana, now.mana)));
        }
        if (essence_words(was.essence) != essence_words(now.essence)) {
            add_by({Rule::discard_essence, Rule::combat_pay_essence, Rule::discard_essence_lapses,
                    Rule::discard_leaves_with},
                   its("essence", "goes " + from_to(essence_words(was.essence), essence_words(now.essence))));
        }
        const auto pile = [&](std::string_view name, Pile Player::*cards, std::initializer_list<Rule> rules) {
            if (was.*cards != now.*cards)
                add_by(rules, its(name, pile_change(card_names(cards_, was.*cards),
                                                    card_names(cards_, now.*cards))));
        };
        pile("hand", &Player::hand, {Rule::draw_fill_hand, Rule::input_card_in_hand});
        pile("deck", &Player::deck, {Rule::draw_fill_hand});
        pile("discard pile", &Player::discard, {Rule::discard_cards, Rule::preparation_to_discard});
        if (was.ready != now.ready) {
            add(now.ready ? Rule::combat_ready : Rule::input_ready_resets,
                fmt::format("player {} is {}", seat, now.ready ? "ready" : "no longer ready"));
        }
    }

    void tell_units() {
        for (const Unit& was : was_.units) {
            const Unit* now = unit_in(now_, was.id);
            const auto name = [&] { return target_name(was_, cards_, {.unit = was.id}); };
            if (now == nullptr && was.health <= 0) {
                add(Rule::discard_unit_falls, fmt::format("{} falls, with {} health", name(), was.health),
                    Moment::death);
            } else if (now == nullptr) {
                const bool is_orphan =
                    was.controller < count(now_.players) && now_.players[was.controller].eliminated;
                add(is_orphan ? Rule::discard_leaves_with : Rule::discard_unit_falls,
                    name() + (is_orphan ? fmt::format(" leaves with player {}", was.controller) : " is gone"),
                    Moment::death);
            } else if (now->health != was.health) {
                add(Rule::discard_health,
                    fmt::format("the health of {} goes {}", name(), from_to(was.health, now->health)));
            }
            if (now != nullptr && now->controller != was.controller)
                add(Rule::discard_summon, fmt::format("{} goes to player {}", name(), now->controller));
        }
        for (const Unit& unit : now_.units) {
            if (unit_in(was_, unit.id) != nullptr) continue;
            add(Rule::discard_summon, fmt::format("player {} gains {}, with {} health", unit.controller,
                                                  target_name(now_, cards_, {.unit = unit.id}), unit.health));
        }
    }

    void tell_effects() {
        const auto shown = [](std::vector<Effect> effects) {
            for (Effect& effect : effects) effect.fresh = false;
            return effects;
        };
        for (const Effect& effect : lacking_in(shown(now_.effects), shown(was_.effects))) {
            add_by({Rule::discard_decay_removes, Rule::discard_leaves_with},
                   fmt::format("{}, which had {} left, is gone", effect_name(was_, cards_, effect),
                               amount_of(effect.turns, "turn")));
        }
        for (const Effect& effect : lacking_in(shown(was_.effects), shown(now_.effects))) {
            add(effect.op == Op::damage ? Rule::discard_lasting_damage
                : effect.op == Op::heal ? Rule::discard_lasting_healing
                                        : Rule::discard_protection_timing,
                fmt::format("{} is in play, with {} left", effect_name(now_, cards_, effect),
                            amount_of(effect.turns, "turn")));
        }
    }

    const State& was_;
    const State& now_;
    const Cards& cards_;
    Story& story_;
};

}  // namespace

std::string target_name(const State& state, const Cards& cards, const Target& target) {
    if (!target.unit) return target.player ? fmt::format("player {}", *target.player) : "nobody";
    const Unit* unit = unit_in(state, target.unit);
    return unit == nullptr ? fmt::format("unit {}", *target.unit)
                           : fmt::format("unit {} ({})", unit->id, cards.name(unit->card));
}

std::string cast_name(const State& state, const Cards& cards, const Cast& cast) {
    return fmt::format("player {}'s {} at {}", cast.player, cards.name(cast.card),
                       target_name(state, cards, cast.target));
}

std::string effect_name(const State& state, const Cards& cards, const Effect& effect) {
    return fmt::format("the lasting {} of {} on {}",
                       effect.op == Op::damage ? "damage"
                       : effect.op == Op::heal ? "healing"
                                               : "protection",
                       effect.amount, target_name(state, cards, effect.on));
}

Phrases card_names(const Cards& cards, const Pile& pile) {
    Phrases names;
    for (const CardId card : pile) names.push_back(cards.name(card));
    return names;
}

void tell_changes(const State& was, const State& now, const Cards& cards, Story& story) {
    Changes(was, now, cards, story).tell();
}

}  // namespace turnspec::enchantoria::telling
