// How a novice appears (sa.event.novice).
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

bool is_cancelled(Play& play, const Structure& structure) {
    if (!is_heard(play, Trigger::novice)) return false;
    if (play.workings.is_answering_novice) {
        play.note(clause::event_novice_once, place::structures);
        return false;
    }
    Event event{Trigger::novice, frame_of(play, {.square = structure.square})};
    play.workings.is_answering_novice = true;
    send(play, clause::event_novice, event);
    play.workings.is_answering_novice = false;
    play.note_if(event.is_cancelled, clause::event_novice_once,
                 place::structure(play.state, structure, "novice_in"));
    return event.is_cancelled;
}

}  // namespace

bool add_novice(Play& play, Structure& structure, std::optional<Nation> guest) {
    if (structure.novices >= max_novices || is_cancelled(play, structure) || structure.novices >= max_novices)
        return false;
    ++structure.novices;
    if (guest) structure.guests.push_back(*guest);
    return true;
}

}  // namespace turnspec::sanctum
