// Spells, effects and movement.
#include "impl/games/sanctum/telling/narrator.hpp"

#include "impl/games/sanctum/wording/phrases.hpp"

namespace turnspec::sanctum::telling {
namespace {

/// That of a happening which begins with a caster and a host.
Host host_in(const Happening& happening) {
    const auto [caster, minion, group, square, unused, unread] = happening.numbers;
    if (minion >= 0) return {.minion = minion};
    if (group >= 0) return {.group = group};
    return square >= 0 ? Host{.square = Square{square % grid_width, square / grid_width}} : Host{};
}

std::string_view caster_in(const Happening& happening) {
    return name_of(static_cast<Owner>(happening.numbers[0]));
}

}  // namespace

std::string Narrator::minion(int id) const {
    const auto dead = dead_.find(id);
    return dead != dead_.end() ? dead->second : host_name(state_, cards_, {.minion = id});
}

void Narrator::catch_up() {
    if (seen_ == state_) return;
    Changes(seen_, state_, cards_, story_,
            firings_.empty() ? std::nullopt : std::optional(firings_.back().rule), &mourned_)
        .tell();
    seen_ = state_;
    story_.forget_notes();
}

void Narrator::hear(const Happening& happening) {
    const Told kind = named<Told>(happening.kind).value();
    // Why a group is halted is in the notes, which catching up forgets.
    if (kind == Told::halted)
        return tell_halt(happening.numbers[0], {happening.numbers[1], happening.numbers[2]});
    catch_up();
    switch (kind) {
        case Told::executes:
        case Told::squandered: return tell_cast(kind, happening);
        case Told::effect:
        case Told::effect_unmet: return tell_effect(kind, happening);
        case Told::effect_done: return end_effect(happening.numbers[0]);
        case Told::halted:
        case Told::blocked:
        case Told::bounced:
        case Told::moonwalks:
        case Told::steps:
        case Told::joins:
        case Told::hazard: return tell_movement(kind, happening);
        case Told::no_fight:
        case Told::fight:
        case Told::round:
        case Told::fight_over:
        case Told::no_victim: return tell_fight(kind, happening);
        case Told::chooses: return tell_choice(happening);
        case Told::misses:
        case Told::dodged:
        case Told::hits: return tell_attack(kind, happening);
        case Told::blow:
        case Told::immune:
        case Told::pierces:
        case Told::soaked:
        case Told::cancelled:
        case Told::wounded: return tell_damage(kind, happening);
        case Told::revived:
        case Told::dies:
        case Told::removed: return tell_fate(kind, happening);
    }
}

void Narrator::tell_cast(Told kind, const Happening& happening) {
    const Host host = host_in(happening);
    const std::string cast =
        fmt::format("{}'s {} on {}", caster_in(happening), card_name(cards_, happening.card),
                    host.minion ? minion(*host.minion) : host_name(state_, cards_, host));
    if (kind == Told::executes) {
        add(firings_.empty()
                ? (step_ == Step::spells_initiative ? Rule::spells_initiative : Rule::spells_non_initiative)
                : firings_.back().rule,
            cast + " executes");
        return;
    }
    const bool by_effect = happening.clause == as_clause(Rule::cast_casting) ||
                           happening.clause == as_clause(Rule::cast_before_spells);
    story_.add(happening.clause,
               fmt::format("{} is squandered, as {}", cast,
                           by_effect ? "an effect has stopped it" : "it may no longer be cast there"));
    story_.cite(as_clause(Rule::spells_squander));
}

void Narrator::tell_effect(Told kind, const Happening& happening) {
    const bool is_ability = happening.numbers[4] != 0;
    const Card& card = cards_[happening.card];
    const std::vector<Effect>& effects = is_ability ? card.creature.abilities : card.effects;
    const auto index = static_cast<std::size_t>(happening.numbers[5]);
    const Effect& effect = effects.at(index);
    // Most of a fight's effects are tried at every blow.
    if (kind == Told::effect_unmet && step_ == Step::combat_fight) return;

    const Host host = host_in(happening);
    const std::string bearer = host.minion ? minion(*host.minion) : host_name(state_, cards_, host);
    const std::string source = is_ability ? "an ability of " + bearer
                                          : fmt::format("{}'s {} on {}", caster_in(happening),
                                                        card_name(cards_, happening.card), bearer);
    const std::string words = wording::effect_in_words(cards_, card, is_ability, index);
    if (kind == Told::effect_unmet) {
        add(effect.given.empty() ? Rule::effect_firing : Rule::select_given,
            fmt::format("{} does not fire, as a condition fails: {}", source, words));
        return;
    }
    Effect as_triggered = effect;
    as_triggered.when = wording::trigger_of(effects, index);
    add(clause_of(as_triggered), fmt::format("{} fires: {}", source, words));
    firings_.push_back({clause_of(as_triggered), story_.size(), std::exchange(blow_, {})});
    story_.forget_notes();
    ++story_.depth;
}

void Narrator::end_effect(int acted) {
    const Firing firing = firings_.back();
    if (acted == 0 && firing.line == story_.size()) add(firing.rule, "nothing comes of it");
    blow_ = firing.interrupted;
    firings_.pop_back();
    story_.forget_notes();
    --story_.depth;
}

void Narrator::tell_movement(Told kind, const Happening& happening) {
    const auto [piece, second, third, fourth, fifth, sixth] = happening.numbers;
    const Clause clause = happening.clause;
    if (kind == Told::steps) return tell_step(piece, {second, third});
    if (kind == Told::joins) return tell_join(piece, second);
    if (kind == Told::blocked)
        story_.add(clause, fmt::format("{} stays, as a hostile group holds or has booked {}", group(piece),
                                       square_name({second, third})));
    if (kind == Told::bounced)
        story_.add(clause, fmt::format("{} bounces, as it cannot join {}", group(piece), group(second)));
    if (kind == Told::moonwalks)
        story_.add(clause, group(piece) + " has lost its square to another, and moonwalks");
    if (const auto found = kind == Told::hazard ? find_minion(state_, piece) : Found<const Group>{}) {
        const Square square = found.group->square;
        story_.add(clause, fmt::format("the {} at {} harms {}", name_of(state_.terrain[square]),
                                       square_name(square), minion(piece)));
    }
}

void Narrator::tell_halt(int halted, Square to) {
    static const std::map<Clause, std::string_view> reasons{
        {as_clause(Rule::terrain_mountain), "not all of it can cross heights"},
        {as_clause(Rule::terrain_water_blocks), "not all of it can cross water"},
        {as_clause(Rule::terrain_swamp), "it can leave the swamp only the way it came"},
        {as_clause(Rule::movement_held), "an effect holds it"},
        {as_clause(Rule::movement_barred), "an effect bars the way"},
        {as_clause(Rule::movement_monster_range), "these monsters cannot go there"},
        {as_clause(Rule::movement_control), "the computer leads no group into a structure"},
    };
    std::vector<Clause> clauses;
    for (const auto& [clause, reason] : reasons) clauses.push_back(clause);
    const std::optional<Clause> why = to.on_board() ? story_.latest_of(clauses) : std::nullopt;
    catch_up();
    story_.add(why.value_or(as_clause(Rule::movement_advance)),
               fmt::format("{} cannot step to {}{}{}", group(halted), square_name(to),
                           why || !to.on_board() ? ": " : "",
                           why ? reasons.at(*why) : (to.on_board() ? "" : "that is off the board")));
}

void Narrator::tell_step(int mover, Square to) {
    Square& from = find_group(seen_, mover).group->square;
    const bool slides =
        state_.terrain[from] == Terrain::ice && story_.latest_of({as_clause(Rule::terrain_ice_first_square)});
    add(slides ? Rule::terrain_ice : Rule::movement_advance,
        fmt::format("{} {} to {}", group(mover), slides ? "slides" : "moves", square_name(to)));
    from = to;
    story_.forget_notes();
}

void Narrator::tell_join(int joiner, int winner) {
    const auto found = find_group(seen_, joiner);
    add(Rule::movement_join,
        fmt::format("{} joins {}", roster_of(cards_, *found.group).insert(0, "the group of "),
                    group(winner)));
    auto& minions = find_group(seen_, winner).group->minions;
    minions.insert(minions.end(), found.group->minions.begin(), found.group->minions.end());
    found.group->minions.clear();
}

}  // namespace turnspec::sanctum::telling
