// Fights, damage and death.
#include "impl/games/sanctum/telling/narrator.hpp"

namespace turnspec::sanctum::telling {
namespace {

std::string_view reason_for(Ground ground) {
    switch (ground) {
        case Ground::paired: return "";
        case Ground::compelled: return ", as an effect compels it to";
        case Ground::retaliation: return ", whose victim it is";
        case Ground::chance: return ", at random";
        case Ground::only_enemy: return ", the only enemy";
        case Ground::armed: return ", the only enemy that has an attack";
        case Ground::not_immune: return ", which does not seem immune";
        case Ground::killable: return ", which can be killed in this round";
        case Ground::armor: return ", for its higher armor";
        case Ground::hit_points: return ", for its lower hit points";
        case Ground::damage: return ", for its higher damage";
    }
    no_such_case();
}

std::string_view means_of(int attack) {
    return static_cast<Attack>(attack) == Attack::hand ? "by hand" : "with a missile";
}

}  // namespace

void Narrator::tell_fight(Told kind, const Happening& happening) {
    const int first = happening.numbers[0];
    const int second = happening.numbers[1];
    const Clause clause = happening.clause;
    if (kind == Told::no_victim) {
        story_.add(clause, minion(first) + " has no victim and is nobody's, so it loses its attacks");
    } else if (kind == Told::no_fight) {
        story_.depth = 0;
        const std::string_view reason = clause == as_clause(Rule::combat_cannot_fight) ? "one of them cannot"
                                        : clause == as_clause(Rule::combat_moved_away)
                                            ? "they are no longer adjacent"
                                            : "they are no longer hostile";
        story_.add(clause, fmt::format("{} and {} do not fight, as {}", group(first), group(second), reason));
    } else if (kind == Told::fight) {
        fighting_ = {first, second};
        story_.depth = 0;
        story_.add(clause, fmt::format("{} fights {}, and has precedence", group(first), group(second)),
                   Moment::fight);
        story_.cite(as_clause(Rule::combat_precedence));
        story_.depth = 1;
        for (const int id : fighting_)
            story_.add(clause,
                       fmt::format("{} has {}", group(id), roster_of(cards_, *find_group(state_, id).group)));
    } else if (kind == Told::round) {
        round_ = first;
        story_.depth = 1;
        story_.add(clause, fmt::format("round {}", round_));
        story_.depth = 2;
    } else {
        story_.depth = 1;
        story_.add(clause, fmt::format("the fight ends after {}", amount_of(first, "round")));
        for (const int id : fighting_) {
            if (const auto found = find_group(state_, id))
                story_.extend(fmt::format("; {} has {}", group_name(found), roster_of(cards_, *found.group)));
        }
    }
}

void Narrator::tell_choice(const Happening& happening) {
    const auto ground = static_cast<Ground>(happening.numbers[2]);
    const std::string chooser = minion(happening.numbers[0]);
    const std::string victim = minion(happening.numbers[1]);
    story_.add(happening.clause, ground == Ground::paired
                                     ? fmt::format("{} pairs off with {}", chooser, victim)
                                     : fmt::format("{} chooses {}{}", chooser, victim, reason_for(ground)));
    if (happening.clause == as_clause(Rule::combat_extra_attacks)) story_.extend(", for its next attack");
    if (ground == Ground::armed) story_.cite(as_clause(Rule::combat_harmless_last));
    if (ground == Ground::killable) story_.cite(as_clause(Rule::combat_wise_killable));
    if (ground == Ground::damage) story_.cite(as_clause(Rule::combat_wise_damage));
}

void Narrator::tell_attack(Told kind, const Happening& happening) {
    const auto [attacker, victim, attack, fourth, stat, misses] = happening.numbers;
    const int level = find_minion(state_, attacker).minion().level;
    const int needed = find_minion(state_, victim).minion().level;
    const auto levels = [&](int earlier) {
        return fmt::format("level {} and {} earlier {} against level {}", level, earlier,
                           earlier == 1 ? "miss" : "misses", needed);
    };
    const std::string blow =
        fmt::format("{} {} {} {}", minion(attacker), kind == Told::hits ? "hits" : "misses", minion(victim),
                    means_of(attack));
    if (kind != Told::hits) {
        story_.add(happening.clause,
                   fmt::format("{}: {}", blow, kind == Told::dodged ? "the victim dodges" : levels(fourth)));
        return;
    }

    const int damage = fourth;
    story_.add(happening.clause, blow);
    if (level < needed && misses >= bound) {
        story_.extend(" (a first attack always hits)");
    } else if (level + misses < needed) {
        story_.extend(" (it never misses)");
        story_.cite(as_clause(Rule::attack_never_misses));
    } else if (level < needed) {
        story_.extend(fmt::format(" ({})", levels(misses)));
    }
    const int penalty = static_cast<Attack>(attack) == Attack::missile && round_ == 1 ? 1 : 0;
    const bool has_bonus = damage + penalty > stat;
    blow_ = {std::max(damage, 0), story_.size()};
    story_.extend(fmt::format(" for {}", blow_.amount));
    if (penalty > 0 || has_bonus)
        story_.extend(fmt::format(" ({}{}{})", stat, has_bonus ? ", plus 1 for its nation" : "",
                                  penalty > 0 ? ", less 1 in round 1" : ""));
    if (has_bonus) story_.cite(as_clause(Rule::combat_nation_bonus));
    if (penalty > 0) story_.cite(as_clause(Rule::combat_missile_round));
}

void Narrator::tell_of_blow(int victim, Clause clause, const std::string& phrase) {
    if (blow_.line == story_.size()) {
        story_.extend("; " + phrase);
        // Every blow that tells ends in D4, so its clause would only crowd the line.
        if (clause != as_clause(Rule::damage_after_armor)) story_.cite(clause);
    } else {
        story_.add(clause, fmt::format("the blow on {} goes on: {}", minion(victim), phrase));
        blow_.line = story_.size();
    }
}

void Narrator::tell_damage(Told kind, const Happening& happening) {
    const auto [victim, amount, third, fourth, fifth, sixth] = happening.numbers;
    const Clause clause = happening.clause;
    const auto comes_to = [&, who = victim](int now, Rule rule) {
        if (std::exchange(blow_.amount, now) != now)
            tell_of_blow(who, as_clause(rule), fmt::format("it comes to {}", now));
    };
    if (kind == Told::blow && third == 0) {
        story_.add(clause, fmt::format("{} takes {} damage", minion(victim), amount));
        blow_ = {amount, story_.size()};
    } else if (kind == Told::blow) {
        comes_to(amount, Rule::attack_amount);
    } else if (kind == Told::immune) {
        tell_of_blow(victim, clause, "the victim is immune");
        blow_.amount = 0;
    } else if (kind == Told::pierces) {
        if (amount > 0) tell_of_blow(victim, clause, fmt::format("it passes by {} armor", amount));
    } else if (kind == Told::soaked) {
        comes_to(amount + fourth, Rule::damage_before_armor);
        if (amount > 0)
            tell_of_blow(victim, clause, fmt::format("armor takes {} and has {} left", amount, third));
        if (fourth == 0) tell_of_blow(victim, as_clause(Rule::damage_bounces), "it bounces");
        blow_.amount = fourth;
    } else if (kind == Told::cancelled) {
        tell_of_blow(victim, clause, "it is cancelled");
    } else {
        int& hp = find_minion(seen_, victim).minion().hp;
        if (amount != std::min(blow_.amount, hp)) comes_to(amount, Rule::damage_after_armor);
        const int left = std::max(hp - amount, 0);
        tell_of_blow(
            victim, clause,
            left == hp ? fmt::format("hit points stay {}", hp) : "hit points go " + from_to(hp, left));
        hp = left;
    }
}

void Narrator::tell_fate(Told kind, const Happening& happening) {
    const int id = happening.numbers[0];
    const int killer = happening.numbers[1];
    const std::string name = minion(id);
    if (kind == Told::revived) {
        story_.add(happening.clause, name + " was dying, and is revived");
        return;
    }
    dead_[id] = name;
    mourned_.insert(id);
    const std::string fate = kind == Told::removed ? "is removed from the game"
                                                   : (killer < 0 ? "dies" : "is killed by " + minion(killer));
    story_.add(happening.clause, fmt::format("{} {}", name, fate), Moment::death);
}

}  // namespace turnspec::sanctum::telling
