// The interpreter of the card vocabulary, and the things that can happen to a minion or a spell.
#pragma once

#include "model/sanctum/effects/standing.hpp"

namespace turnspec::sanctum {

/// What an event came to.
struct Fired {
    int sources = 0;
    bool reached_far = false;  ///< an effect had a wide scope

    void add(const Fired& more) {
        sources += more.sources;
        reached_far = reached_far || more.reached_far;
    }
};

enum class Harm : std::uint8_t { none, fatal_only, also_heat };

// events.cpp
/// Sends a turn's trigger, which terrain answers too with this much harm.
void send_to_players(Play& play, Trigger trigger, Harm harm = Harm::none);
/// Sends an event that bubbles. `clause` is the rule that has it sent.
Fired send(Play& play, SanctumClause clause, Event& event);
/// The same, with the frames of its subject and of another minion, as they are now.
Fired send(Play& play, SanctumClause clause, Trigger trigger, const Host& subject,
           std::optional<int> other = {}, Blow* blow = nullptr);

// firing.cpp
/// Runs a source's effects for an event: those that hear at least this far.
void fire(Play& play, const Source& source, Event event);
void fire(Play& play, const Source& source, Event& event, Hearing distance);

// operations/
[[nodiscard]] Acted operate(Play& play, const Firing& firing, const Effect& effect);

// damage.cpp
enum class Outcome : std::uint8_t { bounced, damaged, killed };
/// D1 to D4, through which all damage goes. `armor` is what the victim has left for this round.
Outcome take_damage(Play& play, int victim, Blow blow, int& armor);
/// G1 to G3.
void damage_by_effect(Play& play, int victim, int amount);

// death.cpp
/// In play, and neither dying nor dead.
[[nodiscard]] bool is_alive(const View& view, int minion);
/// E1 to E3, through which all minions leave play.
void take_away(Play& play, int minion, Fate fate, std::optional<int> killer = {});
/// Whether the minion was dying, and is now alive again.
bool revive(Play& play, int minion);
/// Ends a minion's spells and gives it its grave. The caller empties its slot, and has stats follow.
void send_to_graveyard(Play& play, Found<Group> minion);
void bury_empty_group(Play& play, Found<Group> found);
/// Takes a group out of its owner's sequence.
Group lift_group(State& state, Found<Group> found);

// following.cpp
/// Brings levels and hit points in line with a change of what covers minions (sa.stats.follow). It is made
/// before the change, and `follow` is called after it.
class StatsBefore {
  public:
    /// `touched` are the minions whose own spells or boosts change, or that are about to appear.
    explicit StatsBefore(Play& play, std::initializer_list<std::optional<int>> touched = {});

    void touch(int minion) { touched_.push_back(minion); }
    /// For a minion that has returned to the board (sa.hop.return-moment).
    void welcome_back(int minion);
    /// With `gain`, the touched minions get that many hit points and are held to their maximum. It ends with
    /// the aftermath.
    void follow(std::optional<int> gain = {});
    /// As if this minion had only now appeared (sa.spells.arrival).
    void forget(int minion);

  private:
    struct Reading {
        int minion = 0;
        Stats stats;
    };
    struct Readings {
        Scratch<Reading> minions;  ///< by square, group id and slot
        Scratch<Cover> on_hit_points;
    };

    [[nodiscard]] Readings read() const;
    void follow_level(Found<Group> found, const Stats& after) const;
    [[nodiscard]] std::optional<int> hit_points_lent(const Minion& minion, const Readings& after) const;

    Play& play_;
    boost::container::small_vector<int, max_group> touched_;
    boost::container::small_vector<int, max_group> returned_;
    Readings before_;
};

// lifecycle.cpp
/// It takes an id, and is not yet active.
[[nodiscard]] Spell new_spell(Play& play, Owner caster, const Copy& copy, const Host& host);
void begin_spell(Play& play, Owner caster, const Spell& spell);
/// Makes a lasting card active, and fires its `cast` effects. Returns the id of its spell, if it has one.
std::optional<int> execute(Play& play, const Cast& cast, const Host& host,
                           std::optional<int> bound_group = {});
/// Takes a spell out of play without ending it.
AbsentSpell lift_spell(Play& play, int spell);
/// Ends a spell and nothing more: no stats follow, and no host rechecks.
void erase_spell(Play& play, int spell);
void end_spell(Play& play, int spell);
void recheck(Play& play, const Host& host);

/// The ids of the spells that match: red's, blue's and neutral's, oldest first.
[[nodiscard]] Scratch<int> spells_where(const State& state, auto matches) {
    Scratch<int> ids;
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : state.side(owner).spells) {
            if (matches(spell)) ids.push_back(spell.id);
        }
    }
    return ids;
}

// novices.cpp
/// Adds a novice if there is room and no effect cancels it: a guest, or one of the owner's own.
bool add_novice(Play& play, Square square, std::optional<Nation> guest);

}  // namespace turnspec::sanctum
