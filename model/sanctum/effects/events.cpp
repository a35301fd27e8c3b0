// The one routine that sends events, and the order in which they are heard (spec/sanctum/rules/b-events.md).
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// The lists that an event visits, in order. A group's minions have one each, from 0.
enum List : std::uint8_t { square_list = max_group, globe_list, beyond };

struct Listener {
    std::array<int, 3> rank{};  ///< its list, its age, and its place among those of no age
    Source source{};
    Hearing distance = Hearing::host;  ///< how far an effect has to hear
    std::optional<Terrain> terrain{};  ///< if it is the terrain of its host
};
using Listeners = boost::container::small_vector<Listener, 32>;
/// With room for the terrain of every square. Only events that bubble nest, so their lists are kept small.
using TurnListeners = boost::container::small_vector<Listener, board.size() + 32>;
using AnyListeners = boost::container::small_vector_base<Listener>;

bool answers(const std::vector<Effect>& effects, Trigger trigger, Hearing distance) {
    return std::ranges::any_of(
        effects, [&](const Effect& effect) { return effect.when == trigger && effect.hear >= distance; });
}

int place_in_sequence(const State& state, Owner owner) {
    return owner == Owner::neutral ? 2 : (owner == state.initiative ? 0 : 1);
}

TurnListeners listeners_of_turn(const View& view, Trigger trigger, Harm harm) {
    const State& state = view.state;
    const int neutral_list = place_in_sequence(state, Owner::neutral);
    TurnListeners listeners;
    for (const Square square : board) {
        if (!does_harm(state.terrain[square], harm)) continue;
        listeners.push_back({.rank = {neutral_list, age_of(state, {.square = square}), count(listeners)},
                             .source = {.host = {.square = square}},
                             .terrain = state.terrain[square]});
    }
    for_each_source(view, state.initiative_sequence(), [&](const Source& source) {
        if (!answers(effects_of(view.cards, source), trigger, Hearing::host)) return;
        const int list = source.is_creature ? neutral_list : place_in_sequence(state, source.caster);
        listeners.push_back(
            {{list, list == neutral_list ? age_of(state, source.aged()) : 0, count(listeners)}, source});
    });
    std::ranges::sort(listeners, {}, &Listener::rank);
    return listeners;
}

/// The list in which a host hears of a subject, and how far its effects have to hear.
std::pair<int, Hearing> where_heard(const Host& host, const Frame& subject, const Group* group) {
    if (host.square)
        return host.square == subject.here ? std::pair(square_list, Hearing::host)
                                           : std::pair(beyond, Hearing::any);
    if (!host.minion && !host.group) return {globe_list, Hearing::host};
    if (group != nullptr && host.group == group->id) return {0, Hearing::host};
    const int slot = group != nullptr && host.minion ? slot_of(*group, *host.minion) : -1;
    if (slot < 0) return {beyond, Hearing::any};
    if (!subject.minion) return {slot, Hearing::host};
    return {0, host.minion == subject.minion ? Hearing::host : Hearing::group};
}

Listeners listeners_of_bubble(const View& view, const Event& event) {
    const Frame subject = event.subject.value_or(Frame{});
    const Group* group = find_host(view.state, {.group = subject.group}).group;
    Listeners listeners;
    for_each_source(view, view.state.initiative_sequence(), [&](const Source& source) {
        if (event.deaf && source.spell == event.deaf) return;
        const auto [list, distance] = where_heard(source.host, subject, group);
        if (answers(effects_of(view.cards, source), event.trigger, distance))
            listeners.push_back(
                {{list, age_of(view.state, source.aged()), count(listeners)}, source, distance});
    });
    std::ranges::sort(listeners, {}, &Listener::rank);
    return listeners;
}

/// Whether a listed source is still there. A creature may have changed sides, and a spell its host.
bool refresh(const State& state, Source& source) {
    if (source.is_creature) {
        const auto found = find_host(state, source.host);
        source.caster = found.owner;
        return static_cast<bool>(found);
    }
    const Spell* spell = find_spell(state, source.spell);
    if (spell != nullptr) source.host = spell->on;
    return spell != nullptr;
}

bool reaches_far(const std::vector<Effect>& effects, Trigger trigger) {
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        return effect.when == trigger && effect.op != Op::mana && is_wide(effect.scope);
    });
}

Fired deliver(Play& play, const AnyListeners& listeners, Event& event, Harm harm) {
    Fired fired{count(listeners)};
    for (Listener listener : listeners) {
        if (listener.terrain) {
            const Square square = listener.source.host.square.value();
            if (play.state.terrain[square] == listener.terrain) harm_those_on(play, square, harm);
        } else if (refresh(play.state, listener.source)) {
            fire(play, listener.source, event, listener.distance);
            fired.reached_far =
                fired.reached_far || reaches_far(effects_of(play.cards, listener.source), event.trigger);
        }
    }
    return fired;
}

// The rest only fills the journal.

void note_listeners(const View& view, SanctumClause clause, const AnyListeners& listeners, Trigger trigger) {
    for (const Listener& listener : listeners) {
        if (listener.terrain) {
            view.note(clause, place::all_groups, place::graveyards, place::all_spells);
        } else {
            note_reach(view, clause, effects_of(view.cards, listener.source), trigger);
        }
    }
}

/// Leaves out the terrain on which nobody stands.
TurnListeners those_that_matter(const State& state, TurnListeners listeners) {
    const auto idle = std::ranges::remove_if(listeners, [&](const Listener& one) {
        return one.terrain && !group_at(state, one.source.host.square.value());
    });
    listeners.erase(idle.begin(), idle.end());
    return listeners;
}

/// Edition 1 took each owner's spells and then its creatures, and terrain last.
bool is_in_first_editions_order(const State& state, const AnyListeners& listeners) {
    return std::ranges::is_sorted(listeners, {}, [&](const Listener& one) {
        return std::tuple(one.terrain.has_value(), place_in_sequence(state, one.source.caster),
                          one.source.is_creature, one.rank.back());
    });
}

void note_order_of_turn(const View& view, const AnyListeners& listeners, Trigger trigger) {
    if (count(listeners) < 2) return;
    const auto terrains =
        std::ranges::count_if(listeners, [](const Listener& one) { return one.terrain.has_value(); });
    if (count(listeners) - terrains > 1) note_listeners(view, clause::effect_sequence, listeners, trigger);
    view.note_if(terrains > 0, clause::terrain_sequence, place::all_groups, place::graveyards);
    if (!is_in_first_editions_order(view.state, listeners))
        note_listeners(view, clause::event_neutral, listeners, trigger);
}

void note_order_of_bubble(const View& view, const AnyListeners& listeners, const Event& event) {
    // In edition 1 only the mover's own sources heard `move`, and only the square's `enter`.
    const auto is_in_first_edition = [&](const Listener& one) {
        const int list = one.rank.front();
        return event.trigger == Trigger::move ? list < square_list
                                              : event.trigger == Trigger::enter && list == square_list;
    };
    const bool is_plain = std::ranges::all_of(listeners, is_in_first_edition)
                              ? is_in_first_editions_order(view.state, listeners)
                              : count(listeners) == 1 && listeners.front().rank.front() == 0;
    if (!is_plain) note_listeners(view, clause::event_bubbling, listeners, event.trigger);
    if (!is_plain && event.subject && event.subject->group && !event.subject->minion &&
        event.subject->occupants > 1)
        note_listeners(view, clause::event_bubbling_group, listeners, event.trigger);
    if (std::ranges::any_of(listeners, [](const Listener& one) { return one.distance != Hearing::host; }))
        note_listeners(view, clause::event_bubbling_hear, listeners, event.trigger);
    if (!view.workings.chain.cards.empty())
        note_listeners(view, clause::event_at_once, listeners, event.trigger);
}

/// When the list is drawn up matters once the firing has changed it, unless a lone source has just ended.
void note_changed_list(const View& view, const AnyListeners& before, const AnyListeners& after,
                       Trigger trigger) {
    const auto is_same = [](const Listener& one, const Listener& other) {
        return one.source.caster == other.source.caster && one.source.spell == other.source.spell &&
               one.source.host == other.source.host;
    };
    if (std::ranges::equal(before, after, is_same) || (count(before) == 1 && after.empty())) return;
    note_listeners(view, clause::effect_sequence_list, before, trigger);
    note_listeners(view, clause::effect_sequence_list, after, trigger);
}

/// Terrain that is laid within the step was not listed, where edition 1 let it act.
void note_new_terrain(const View& view, const SquareMap<Terrain>& before, Harm harm) {
    for (const Square square : board) {
        const Terrain now = view.state.terrain[square];
        view.note_if(now != before[square] && does_harm(now, harm) && group_at(view.state, square),
                     clause::event_neutral, place::all_groups, place::graveyards, place::all_spells);
    }
}

}  // namespace

void send_to_players(Play& play, Trigger trigger, Harm harm) {
    Event event{trigger};
    const TurnListeners listeners = listeners_of_turn(play, trigger, harm);
    if (!play.journal.on()) {
        deliver(play, listeners, event, harm);
        return;
    }
    const SquareMap<Terrain> terrain = play.state.terrain;
    const TurnListeners sources = listeners_of_turn(play, trigger, Harm::none);
    note_order_of_turn(play, those_that_matter(play.state, listeners), trigger);
    deliver(play, listeners, event, harm);
    note_changed_list(play, sources, listeners_of_turn(play, trigger, Harm::none), trigger);
    note_new_terrain(play, terrain, harm);
}

Fired send(Play& play, SanctumClause clause, Event& event) {
    if (!is_heard(play, event.trigger)) return {};
    const Listeners listeners = listeners_of_bubble(play, event);
    const bool is_noting = play.journal.on() && !listeners.empty();
    if (is_noting) {
        note_listeners(play, clause, listeners, event.trigger);
        note_order_of_bubble(play, listeners, event);
    }
    const Fired fired = deliver(play, listeners, event, Harm::none);
    if (is_noting) note_changed_list(play, listeners, listeners_of_bubble(play, event), event.trigger);
    return fired;
}

Fired send(Play& play, SanctumClause clause, Trigger trigger, const Host& subject, std::optional<int> other,
           Blow* blow) {
    if (!is_heard(play, trigger)) return {};
    Event event{.trigger = trigger, .subject = frame_of(play, subject), .blow = blow};
    if (other && find_minion(play.state, *other)) event.other = frame_of(play, {.minion = other});
    return send(play, clause, event);
}

}  // namespace turnspec::sanctum
