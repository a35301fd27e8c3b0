#include "impl/games/enchantoria/telling/teller.hpp"

#include <turnspec/enchantoria/told.hpp>

#include "impl/game/typed_teller.hpp"
#include "impl/games/enchantoria/kit.hpp"
#include "impl/games/enchantoria/telling/changes.hpp"

namespace turnspec::enchantoria {
namespace telling {
namespace {

/// Whatever it tells in words of its own, it also enters in `seen_`. The rest is told as changes from that.
class Narrator {
  public:
    Narrator(const State& state, const Cards& cards, Story& story)
        : state_(state), cards_(cards), story_(story), seen_(state), step_(state.at) {}

    static void changes(const State& was, const State& now, const Cards& cards, Story& story) {
        tell_changes(was, now, cards, story);
    }

    void take(const Input& input, std::string_view card) {
        verb_ = input.do_;
        const std::string who = target_name(state_, cards_, {.player = input.player});
        const std::string target =
            target_name(state_, cards_, input.target.value_or(Target{.player = input.player}));
        switch (input.do_) {
            case Verb::recycle:
                add(Rule::preparation_recycle, fmt::format("{} recycles {}", who, card));
                break;
            case Verb::pass: add(Rule::preparation_once_ready, who + " passes"); break;
            case Verb::cast:
                add(Rule::combat_cast,
                    fmt::format("{} casts {}{} at {}", who, card,
                                input.x != 0 ? fmt::format(" with x = {}", input.x) : "", target));
                break;
            case Verb::act:
                add(Rule::combat_act, fmt::format("{} aims {} at {}", who,
                                                  target_name(state_, cards_, {.unit = input.unit}), target));
                break;
            case Verb::ready: add(Rule::combat_ready, who + " is ready"); break;
            case Verb::countdown: add(Rule::combat_countdown, who + " starts the countdown"); break;
            case Verb::tick: add(Rule::combat_tick, "the clock ticks"); break;
        }
    }

    void hear(const Happening& happening) {
        finish_sum();
        const auto& numbers = happening.numbers;
        switch (named<Told>(happening.kind).value()) {
            case Told::countered:
                story_.add(happening.clause,
                           cast_name(state_, cards_, state_.casts.at(numbers[0])) + " is countered");
                break;
            case Told::from_cast:
            case Told::from_unit:
            case Told::from_lasting: source_ = happening; break;
            case Told::share: shares_.push_back({happening.clause, numbers[0], source_name()}); break;
            case Told::settled: begin_sum(happening); break;
            case Told::reckoning: catch_up(); break;
        }
    }

    void catch_up() {
        tell_changes(seen_, state_, cards_, story_);
        seen_ = state_;
        story_.forget_notes();
    }

    void conclude() {
        if (verb_) {
            follow_input();
        } else if (step_ == Step::draw_cards) {
            for (int seat = 0; seat < count(state_.players); ++seat) tell_draw(seat);
        } else if (step_ == Step::discard_decay) {
            tell_decay();
        }
        catch_up();
    }

  private:
    /// One part of what is aimed at a player or a unit.
    struct Share {
        Clause clause;
        int amount = 0;
        std::string source;
    };
    /// The arithmetic of one health, until the state shows its result.
    struct Sum {
        Target target;
        int health = 0;
        int damage = 0;
        int absorbed = 0;
        int healing = 0;
        bool is_bounded = false;
    };

    void add(Rule rule, std::string phrase) { story_.add(as_clause(rule), std::move(phrase)); }

    static auto& health_of(auto& state, const Target& target) {
        if (target.player) return state.players.at(*target.player).health;
        return std::ranges::find(state.units, target.unit.value(), &Unit::id)->health;
    }

    [[nodiscard]] std::string source_name() const {
        const int number = source_.numbers[0];
        if (source_.kind == name_of(Told::from_unit)) return target_name(state_, cards_, {.unit = number});
        if (source_.kind == name_of(Told::from_lasting)) return "a lasting effect";
        const Cast& cast = state_.casts.at(number);
        return fmt::format("player {}'s {}", cast.player, cards_.name(cast.card));
    }

    static std::string_view noun_of(Clause clause) {
        const auto is = [&](Rule rule) { return clause == as_clause(rule); };
        if (is(Rule::discard_damage) || is(Rule::discard_lasting_damage)) return "damage";
        if (is(Rule::discard_healing) || is(Rule::discard_lasting_healing)) return "healing";
        if (is(Rule::discard_block)) return "block";
        return is(Rule::discard_guard) ? "guard" : "protection";
    }

    void begin_sum(const Happening& settled) {
        const auto [seat, unit, damage, absorption, healing, unused] = settled.numbers;
        const Target target = seat >= 0 ? Target{.player = seat} : Target{.unit = unit};
        if (shares_.empty()) return;
        const int health = health_of(state_, target);
        add(Rule::discard_resolve,
            fmt::format("{} has {} health", target_name(state_, cards_, target), health));
        story_.depth = 1;
        std::int64_t total = 0;
        for (const Share& share : std::exchange(shares_, {})) {
            story_.add(share.clause,
                       fmt::format("{} {} from {}", share.amount, noun_of(share.clause), share.source));
            total += share.amount;
        }
        sum_ = {target,  health,
                damage,  std::min(damage, absorption),
                healing, total != std::int64_t{damage} + absorption + healing};
    }

    void finish_sum() {
        if (!sum_) return;
        const auto [target, health, damage, absorbed, healing, is_bounded] =
            *std::exchange(sum_, std::nullopt);
        std::string terms = std::to_string(health);
        if (absorbed > 0) terms += fmt::format(" - ({} damage - {} absorbed)", damage, absorbed);
        if (absorbed == 0 && damage > 0) terms += fmt::format(" - {} damage", damage);
        if (healing > 0) terms += fmt::format(" + {} healing", healing);
        const std::int64_t result = std::int64_t{health} - (damage - absorbed) + healing;
        add(Rule::discard_health, damage == 0 && healing == 0
                                      ? fmt::format("health stays {}, with no damage to absorb", health)
                                      : fmt::format("health is {} = {}", terms, result));
        const int now = health_of(seen_, target) = health_of(state_, target);
        if (now != result) {
            story_.extend(fmt::format(", held to {}{}", now < result ? "the maximum of " : "", now));
            story_.cite(as_clause(now < result ? Rule::discard_healing_cap : Rule::state_bound));
        }
        if (is_bounded) story_.cite(as_clause(Rule::state_bound));
        story_.depth = 0;
    }

    void follow_input() {
        story_.depth = 1;
        Phrases late;
        for (int seat = 0; seat < count(state_.players); ++seat) {
            Player& seen = seen_.players[seat];
            if (!seen.ready && !seen.eliminated) late.push_back(fmt::format("player {}", seat));
            seen.hand = state_.players[seat].hand;
            seen.ready = state_.players[seat].ready;
        }
        if (verb_ == Verb::tick && !state_.countdown) {
            add(Rule::combat_forfeit, fmt::format("time is up for {}", in_a_row(late, "and")));
            seen_.countdown.reset();
        }
        catch_up();
        if (state_.at == step_ || verb_ == Verb::countdown || verb_ == Verb::tick) return;
        add(step_ == Step::preparation_recycle ? Rule::preparation_ends : Rule::combat_ends,
            "all are ready, so the phase ends");
    }

    void tell_draw(int seat) {
        Player& was = seen_.players[seat];
        const Player& now = state_.players[seat];
        if (now.eliminated) return;
        const Phrases drawn = card_names(cards_, Pile(now.hand.begin() + count(was.hand), now.hand.end()));
        const bool reshuffles = was.discard != now.discard;
        const auto split = drawn.begin() + (reshuffles ? count(was.deck) : count(drawn));
        const auto draws = [&](const Phrases& cards) {
            if (!cards.empty())
                add(Rule::draw_fill_hand, fmt::format("player {} draws {}", seat, in_a_row(cards, "and")));
        };
        draws({drawn.begin(), split});
        if (reshuffles) {
            add(Rule::draw_reshuffle,
                fmt::format("player {}'s deck is empty, so the discard pile of {} is shuffled into a new one",
                            seat, amount_of(count(was.discard), "card")));
        }
        draws({split, drawn.end()});
        if (count(now.hand) < full_hand) {
            add(Rule::draw_short_hand, fmt::format("player {} has nothing left to draw, and holds {}", seat,
                                                   amount_of(count(now.hand), "card")));
        }
        was = now;
    }

    void tell_decay() {
        const auto tell = [&](const std::string& name, int turns, bool is_fresh, Rule goes_down, Rule ends) {
            if (is_fresh) {
                add(Rule::discard_decay_skips_fresh,
                    fmt::format("{} is new, and keeps its {}", name, amount_of(turns, "turn")));
            } else {
                add(turns > 1 ? goes_down : ends,
                    turns > 1 ? fmt::format("{} has {} left", name, amount_of(turns - 1, "turn"))
                              : name + " ends");
            }
        };
        for (const Effect& effect : std::exchange(seen_.effects, state_.effects))
            tell(effect_name(state_, cards_, effect), effect.turns, effect.fresh, Rule::discard_decay,
                 Rule::discard_decay_removes);
        for (int seat = 0; seat < count(state_.players); ++seat) {
            for (const Essence& entry :
                 std::exchange(seen_.players[seat].essence, state_.players[seat].essence)) {
                if (!entry.turns) continue;
                tell(fmt::format("player {}'s {} {} essence", seat, entry.amount, entry.element),
                     *entry.turns, entry.fresh, Rule::discard_essence_lapses, Rule::discard_essence_lapses);
            }
        }
    }

    const State& state_;
    const Cards& cards_;
    Story& story_;
    State seen_;
    Step step_;
    std::optional<Verb> verb_;
    Happening source_{};
    std::vector<Share> shares_;
    std::optional<Sum> sum_;
};

}  // namespace
}  // namespace telling

const Teller& teller() {
    static const TypedTeller<Kit, telling::Narrator> instance;
    return instance;
}

}  // namespace turnspec::enchantoria
