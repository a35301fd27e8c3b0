// How a novice appears (sa.event.novice).
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

bool is_cancelled(Play& play, Square square) {
    if (!is_heard(play, Trigger::novice)) return false;
    if (play.workings.is_answering_novice) {
        play.note(clause::event_novice_once, place::structures);
        return false;
    }
    Event event{Trigger::novice, frame_of(play, {.square = square})};
    play.workings.is_answering_novice = true;
    send(play, clause::event_novice, event);
    play.workings.is_answering_novice = false;
    play.note_if(event.is_cancelled, clause::event_novice_once, Place{"/structures/*/novice_in"});
    return event.is_cancelled;
}

}  // namespace

bool add_novice(Play& play, Square square, std::optional<Nation> guest) {
    const auto has_room = [&] {
        const Structure* structure = any_structure_at(play.state, square);
        return structure != nullptr && structure->novices < max_novices;
    };
    if (!has_room() || is_cancelled(play, square) || !has_room()) return false;
    Structure& structure = *any_structure_at(play.state, square);
    ++structure.novices;
    if (guest) structure.guests.push_back(*guest);
    return true;
}

}  // namespace turnspec::sanctum
