// Follows one move of Sanctum as it is made.
#pragma once

#include <map>

#include <turnspec/sanctum/told.hpp>

#include "impl/games/sanctum/telling/changes.hpp"

namespace turnspec::sanctum::telling {

/// Whatever it tells in words of its own, it also enters in `seen_`. At each happening, the rest is told as
/// changes from that.
class Narrator {
  public:
    Narrator(const State& state, const Cards& cards, Story& story)
        : state_(state), cards_(cards), story_(story), seen_(state), step_(state.at) {}

    static void changes(const State& was, const State& now, const Cards& cards, Story& story) {
        Changes(was, now, cards, story).tell();
    }

    void take(const Input& input, std::string_view card);
    void hear(const Happening& happening);
    void catch_up();
    void conclude();

  private:
    /// Damage on its way. Its parts share a line until something else is told.
    struct Blow {
        int amount = 0;
        std::size_t line = 0;  ///< how many the story had after its last part
    };
    /// An effect at work.
    struct Firing {
        Rule rule;
        std::size_t line = 0;
        Blow interrupted;
    };

    void add(Rule rule, std::string phrase, Moment moment = Moment::none) {
        story_.add(as_clause(rule), std::move(phrase), moment);
    }
    [[nodiscard]] std::string minion(int id) const;
    [[nodiscard]] std::string group(int id) const { return host_name(state_, cards_, {.group = id}); }

    // narrator.cpp
    void tell_cast(Told kind, const Happening& happening);
    void tell_effect(Told kind, const Happening& happening);
    void end_effect(int acted);
    void tell_movement(Told kind, const Happening& happening);
    void tell_halt(int halted, Square to);
    void tell_step(int mover, Square to);
    void tell_join(int joiner, int winner);

    // fights.cpp
    void tell_fight(Told kind, const Happening& happening);
    void tell_choice(const Happening& happening);
    void tell_attack(Told kind, const Happening& happening);
    void tell_damage(Told kind, const Happening& happening);
    void tell_of_blow(int victim, Clause clause, const std::string& phrase);
    void tell_fate(Told kind, const Happening& happening);

    // steps.cpp
    void follow_input();
    void tell_draw(Owner who);
    void tell_initiative();
    void tell_mana(Owner who);
    void tell_flag(Owner who);

    const State& state_;
    const Cards& cards_;
    Story& story_;
    State seen_;
    Step step_;
    std::optional<Input> input_;
    std::vector<Firing> firings_;      ///< outermost first
    std::map<int, std::string> dead_;  ///< their names
    std::set<int> mourned_;
    std::array<int, 2> fighting_{};
    int round_ = 0;
    Blow blow_;
};

}  // namespace turnspec::sanctum::telling
