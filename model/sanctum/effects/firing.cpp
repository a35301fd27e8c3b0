// How one source runs its effects (sa.effect.firing), and how a chain of them is bounded (sa.event.limit).
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int max_depth = 32;
constexpr int max_firings = 10'000;

void stop_chain(Play& play) {
    Chain& chain = play.workings.chain;
    std::string message = "Chain of effects stopped in turn " + std::to_string(play.state.turn) + ": ";
    for (auto card = chain.cards.begin(); card != chain.cards.end(); ++card) {
        if (std::find(chain.cards.begin(), card, *card) != card) continue;
        message += (card == chain.cards.begin() ? "" : ", ") + play.cards.name(*card);
    }
    tell(play.state, std::move(message));
    chain.is_stopped = true;
    play.note(clause::event_limit, place::everything, place::chat);
}

bool may_join_chain(Play& play) {
    Chain& chain = play.workings.chain;
    if (chain.cards.empty()) chain = {};
    if (!chain.is_stopped && (count(chain.cards) == max_depth || chain.firings == max_firings))
        stop_chain(play);
    return !chain.is_stopped;
}

/// Whether an effect finds what it acts on by "here", and not by its host alone.
bool looks_at_squares(const Firing& firing, const Effect& effect) {
    const bool by_host = firing.host.group && (effect.scope == Scope::host || effect.scope == Scope::group);
    return !by_host || effect.op == Op::set_terrain || effect.op == Op::novices ||
           effect.kinds.has(SpellKind::square);
}

void note_where_the_mover_stands(const View& view, const Firing& firing, const Effect& effect) {
    if (!view.mover || !looks_at_squares(firing, effect)) return;
    if (effect.when == Trigger::move) note_reach(view, clause::movement_effects_square_first, effect);
    if (find_group_if(view.state, [&](const Group& group) { return !view.sees(group); }))
        note_reach(view, clause::movement_effects_alone, effect);
}

Acted run(Play& play, const Firing& firing, const Effect& effect) {
    if (play.journal.on()) {
        play.journal.note_card(firing.source.card);
        note_words(play, effect);
        note_where_the_mover_stands(play, firing, effect);
    }
    const Source& source = firing.source;
    const bool is_allowed = allows(play, firing, effect);
    tell_of_card(play, is_allowed ? Told::effect : Told::effect_unmet, clause::effect_firing, source.caster,
                 source.card, source.host, source.is_creature,
                 &effect - effects_of(play.cards, source).data());
    Acted acted = is_allowed ? operate(play, firing, effect) : Acted{};
    if (is_allowed) play.tell(Told::effect_done, clause::effect_firing, acted.count);
    return acted;
}

void run_effects(Play& play, Firing firing, Hearing distance) {
    const std::vector<Effect>& effects = effects_of(play.cards, firing.source);
    const Trigger trigger = firing.event->trigger;
    int answering = 0;
    for (auto effect = effects.begin(); effect != effects.end(); ++effect) {
        if (effect->when != trigger || effect->hear < distance) continue;
        if (++answering > 1 || effect->if_ || effect->if_fought_none_of || effect->each)
            note_reach(play, clause::effect_firing, effects, trigger);

        firing.earlier = nullptr;
        const Acted acted = run(play, firing, *effect);
        firing.earlier = &acted;
        for (auto next = effect + 1; next != effects.end() && next->when == Trigger::then; ++next) {
            note_reach(play, clause::select_then, *next);
            if (acted.count > 0) run(play, firing, *next);
        }
    }
}

}  // namespace

void fire(Play& play, const Source& source, Event& event, Hearing distance) {
    if (!may_join_chain(play)) return;
    Chain& chain = play.workings.chain;
    chain.cards.push_back(source.card);
    ++chain.firings;
    run_effects(play, begin_firing(play, source, &event), distance);
    chain.cards.pop_back();
    play.workings.is_stirred = true;
}

void fire(Play& play, const Source& source, Event event) { fire(play, source, event, Hearing::host); }

}  // namespace turnspec::sanctum
