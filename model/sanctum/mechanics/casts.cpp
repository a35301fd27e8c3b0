// The events of a cast, and what stops or helps one (spec/sanctum/rules/f-casts.md).
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum {
namespace {

/// Whether a spell on the globe that is later than this age hides the minion from the caster.
bool is_hidden_since(const View& view, int age, Owner caster, Found<const Group> minion) {
    return std::ranges::any_of(covers_of(view, *minion.group), [&](const Cover& cover) {
        const Spell* spell = find_spell(view.state, cover.source);
        const Traits traits = cover.effect->traits;
        const bool hides =
            traits.has(Trait::unseen) || (traits.has(Trait::concealed) && minion.owner != caster);
        return cover.minion == minion.minion().id && hides && spell != nullptr && spell->on == Host{} &&
               age_of(view.state, {.spell = spell->id}) > age;
    });
}

}  // namespace

Event send_about(Play& play, SanctumClause clause, Trigger trigger, const Cast& cast, const Host& target,
                 std::optional<int> deaf) {
    Event event{.trigger = trigger, .subject = frame_of(play, target), .cast = cast, .deaf = deaf};
    send(play, clause, event);
    return event;
}

std::optional<SanctumClause> prohibition(const View& view, const Cast& cast, const Host& host) {
    if (contains(view.state.banned, identity_of(view.cards, cast.copy.card))) return clause::cast_ban;
    return is_forbidden_to_cast(view, cast, host) ? std::optional(clause::target_forbidden) : std::nullopt;
}

bool pierces_concealment(const View& view, Owner caster, Found<const Group> minion) {
    const auto pierce =
        newest_standing(view, Op::pierce, [&](const Standing& one) { return one.covers(view, caster); });
    if (!pierce) return false;
    view.note(clause::target_pierce);
    view.note(clause::target_pierce, place::everything);
    const Source& source = pierce->firing.source;
    return source.host != Host{} || !is_hidden_since(view, age_of(view.state, source.aged()), caster, minion);
}

void op::ban(Operation& it) {
    const CardId card = identity_of(it.play.cards, it.event_copy().value_or(Copy{}).card);
    it.play.note(clause::cast_ban, Place{"/banned"});
    if (contains(it.play.state.banned, card) || count(it.play.state.banned) >= max_deck) return;
    it.play.state.banned.push_back(card);
    ++it.acted.count;
}

void op::squander(Operation& it) {
    State& state = it.play.state;
    it.play.note(clause::cast_before_spells, place::all_orders, place::rng);
    Scratch<Order*> casts;
    for (const Owner who : {state.initiative, opponent(state.initiative)}) {
        for (Order& order : state.player(who).orders) {
            if (order.do_ == OrderKind::cast && !order.fails) casts.push_back(&order);
        }
    }
    if (casts.empty()) return;
    drawn_from(it.play, casts)->fails = true;
    ++it.acted.count;
}

}  // namespace turnspec::sanctum
