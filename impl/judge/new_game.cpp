#include "impl/judge/new_game.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "impl/judge/trials.hpp"
#include "impl/reference/dealers.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// An order of cards counts as unshuffled only if a fair shuffle gives it less often than this.
constexpr double least_chance_of_an_order = 1e-12;

bool is_covered(const std::vector<std::string>& patterns, std::string_view pointer) {
    return std::ranges::any_of(patterns,
                               [&](const std::string& one) { return Pattern(one).covers(Pattern(pointer)); });
}

double log_factorial(std::size_t number) {
    double sum = 0;
    for (std::size_t factor = 2; factor <= number; ++factor) sum += std::log(static_cast<double>(factor));
    return sum;
}

/// Whether a deck lies as a list has it: by name, or with all copies together. Nothing if chance could do
/// that.
std::optional<bool> is_unshuffled(const std::vector<std::string>& deck) {
    std::map<std::string_view, std::size_t> copies;
    for (const std::string& card : deck) ++copies[card];
    double log_orders = log_factorial(deck.size());
    for (const auto& [card, number] : copies) log_orders -= log_factorial(number);
    const auto is_too_rare = [&](double log_ways) {
        return log_ways - log_orders < std::log(least_chance_of_an_order);
    };
    if (!is_too_rare(std::log(2))) return std::nullopt;

    std::size_t runs = 0;
    for (std::size_t i = 0; i < deck.size(); ++i) runs += i == 0 || deck[i] != deck[i - 1] ? 1 : 0;
    return std::ranges::is_sorted(deck) || std::ranges::is_sorted(deck, std::greater<>()) ||
           (runs == copies.size() && is_too_rare(log_factorial(runs)));
}

class NewGame {
  public:
    NewGame(const CheckContext& context, const json::object& request, const json::value& state)
        : context_(context),
          dealer_(dealer_of(context.game)),
          given_(state),
          state_(context.judge.habits().omits_empty
                     ? with_empties(context.game.state_shape(), nullptr, state, false)
                     : state),
          inspection_(dealer_.inspect(state_, request)) {}

    NewGameJudgement judge() {
        const std::unique_ptr<Match> expected = counterpart();
        compare_with(*expected);
        const json::value wanted = expected->state();
        for (const std::string& player : dealer_.players_of(state_)) inspect_piles(player, wanted);
        for (Flaw& flaw : inspection_.flaws) {
            if (is_ignored(context_, flaw.pointer)) continue;
            const std::string pattern = pattern_of(flaw.pointer);
            fail(flaw.clause, {flaw.pointer, flaw.pointer, pattern, json::value(flaw.wanted),
                               std::move(flaw.found), pattern});
        }
        for (const auto& [clause, field] : dealer_.shown_clauses()) {
            const bool is_in_sight =
                !field.empty() && std::ranges::count(inspection_.out_of_sight, clause) == 0;
            if (is_in_sight && !is_ignored(context_, field)) result_.shown.add(clause);
        }
        return std::move(result_);
    }

  private:
    /// With * for each seat and each square, which are what begins with a digit.
    static std::string pattern_of(std::string_view pointer) {
        std::string pattern;
        for (const std::string_view segment : split(pointer.substr(1), '/'))
            pattern += "/" + std::string(whole_number<int>(segment.substr(0, 1)) ? "*" : segment);
        return pattern;
    }

    [[nodiscard]] std::unique_ptr<Match> counterpart() const {
        const CardLibrary& library = *context_.game.starter();
        json::value state = dealer_.deal(library, inspection_.like_it)->state();
        for (const auto& [pointer, length] : inspection_.lengths) {
            json::array& list = state.at_pointer(pointer).as_array();
            list.resize(length, json::value(list.back()));
        }
        for (const auto& [pointer, choice] : inspection_.choices) state.at_pointer(pointer) = choice;
        std::unique_ptr<Match> match = library.load(state);

        // A port that does not stop at every step may have run on to its first stop.
        const json::value* at = at_pointer(state_, "/at");
        if (context_.steps.abilities().stops == Abilities::Stops::step || at == nullptr) return match;
        std::unique_ptr<Match> later = match->clone();
        Journal unread;
        while (later->advance(unread)) {
            context_.judge.omitted().pass_over(*later);
            if (context_.steps.stops_at(later->at())) break;
        }
        return *at == json::string_view(later->at()) ? std::move(later) : std::move(match);
    }

    void compare_with(const Match& expected) {
        CompareOptions options = context_.judge.options();
        options.ignored.insert(options.ignored.end(), inspection_.free_fields.begin(),
                               inspection_.free_fields.end());
        options.ignored.insert(options.ignored.end(), {"/players/*/deck", "/players/*/hand"});
        // No set-up clause says which ids the first pieces have, nor where the generator stands.
        Habits habits = context_.judge.habits();
        habits.own_ids = habits.own_rng = true;
        Comparer::Result compared =
            Comparer(context_.game, options, habits, false)
                .compare(expected, given_, IdMap(context_.game, json::object()), false);
        result_.values = compared.values;
        for (Difference& difference : compared.differences) {
            const Clause clause = dealer_.clause_for(difference);
            fail(clause, std::move(difference));
        }
    }

    void inspect_piles(const std::string& player, const json::value& wanted) {
        const std::string hand = player + "/hand";
        const auto in_hand = pile_at(state_, hand);
        const auto deck = pile_at(state_, player + "/deck");
        // A deck of the engine's own may be too small to fill a hand.
        const auto full = pile_at(wanted, hand);
        const std::size_t due = std::min(full ? full->size() : 0, cards_of(state_, player).size());
        const bool is_checked = full && (due == full->size() || !is_ignored(context_, player + "/deck"));
        if (is_checked && (!in_hand || in_hand->size() != due)) {
            inspection_.flaws.push_back({dealer_.clause_for({hand, hand, "/players/hand", {}, {}}), hand,
                                         counted(due, "card"), found_at(state_, hand)});
        }
        const auto unshuffled =
            deck && shows_order_of_deck(context_, player) ? is_unshuffled(*deck) : std::nullopt;
        if (unshuffled) result_.shown.add(dealer_.shuffle_clause());
        if (!deck || unshuffled.value_or(false)) {
            inspection_.flaws.push_back({dealer_.shuffle_clause(), player + "/deck", "a shuffled deck",
                                         found_at(state_, player + "/deck")});
        }
    }

    void fail(Clause clause, Difference difference) {
        result_.failures.push_back(setup_failure(Failure::Kind::difference, clause, ""));
        result_.failures.back().difference = std::move(difference);
    }

    const CheckContext& context_;
    const Dealer& dealer_;
    const json::value& given_;
    json::value state_;  ///< with what the port left out for being empty
    Inspection inspection_;
    NewGameJudgement result_;
};

}  // namespace

NewGameJudgement judge_new_game(const CheckContext& context, const json::object& request,
                                const json::value& state) {
    return NewGame(context, request, state).judge();
}

bool is_ignored(const CheckContext& context, std::string_view pointer) {
    return is_covered(context.judge.options().ignored, pointer);
}

bool shows_order_of_deck(const CheckContext& context, const std::string& player) {
    return !is_ignored(context, player + "/deck") &&
           !is_covered(context.judge.options().unordered, player + "/deck");
}

Failure setup_failure(Failure::Kind kind, Clause clause, std::string message) {
    return {kind, {new_step}, new_step, 0, clause, {clause}, {}, std::move(message)};
}

}  // namespace turnspec
