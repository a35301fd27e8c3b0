#include "impl/judge/deals.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/game/common.hpp"
#include "impl/judge/fairness.hpp"
#include "impl/judge/new_game.hpp"
#include "impl/judge/trials.hpp"
#include "impl/reference/dealers.hpp"

namespace turnspec {
namespace {

constexpr std::uint32_t games_for_properties = 200;
constexpr std::size_t games_for_odds = 3'000;  // and as many again for all other kinds of game together

constexpr std::size_t ranked_cards = 4;
constexpr std::string_view ranks_subject =
    "the alphabetical ranks in a pile's first block of 4 different cards";
constexpr std::string_view kept_subject = "whether some card lies where the list had it";
/// From this many cards, a shuffle moves every one with a chance that a double cannot tell from 1/e.
constexpr std::size_t long_deck = 20;
constexpr double chance_that_all_move = 0.36787944117144233;

json::object request_for(const CheckContext& context, const Case& test_case,
                         const std::vector<std::string>& cards, Rng rng, bool is_plain) {
    const std::shared_ptr<const CardLibrary> library = test_case.start->library();
    json::object request{{"op", "new"}};
    for (const auto& entry : dealer_of(library->game())
                                 .order(*library, cards, Dice(rng, context.judge.habits().edition), is_plain))
        request[entry.key()] = entry.value();
    json::object definitions;
    if (const json::value* decks = request.if_contains("decks")) {
        for (const json::value& deck : decks->as_array()) {
            for (const json::value& card : deck.as_array())
                copy_definition(*library, as_text(card), definitions);
        }
    }
    request["rng"] = json::array(rng.words.begin(), rng.words.end());
    request["cards"] = std::move(definitions);
    return request;
}

/// Runs `deal` unless --only leaves out all of set-up, and turns the port's faults into failures.
Outcome guarded(const CheckContext& context, Port& port, const Case& test_case, auto deal) {
    Outcome outcome;
    const std::vector<ShownClause> clauses = dealer_of(context.game).shown_clauses();
    const auto is_selected = [&](const ShownClause& one) {
        return context.steps.selects(one.clause, new_step);
    };
    if (std::ranges::none_of(clauses, is_selected)) {
        outcome.skip = "nothing that --only selects could be compared";
        return outcome;
    }
    try {
        deal(outcome);
    } catch (const PortFault& fault) {
        Failure failure = setup_failure(fault.kind, clauses.front().clause, fault.what());
        failure.request = port.last_request();
        failure.log = port.take_log();
        settle(context, test_case.name, {failure}, {{}, test_case.start}, outcome);
    } catch (const Unsupported& why) {
        outcome.skip = std::string("unsupported: ") + why.what();
    }
    return outcome;
}

SetupOdds odds_of_ranks() {
    SetupOdds odds{std::string(ranks_subject), {}};
    std::vector<int> ranks(ranked_cards);
    std::iota(ranks.begin(), ranks.end(), 1);
    do {
        odds.chances[fmt::to_string(fmt::join(ranks, " "))] = 1;
    } while (std::ranges::next_permutation(ranks).found);
    for (auto& [order, chance] : odds.chances) chance /= static_cast<double>(odds.chances.size());
    return odds;
}

/// What is even in a fair shuffle of any deck, whether or not it is the deck that was asked for.
void add_draws_of_shuffle(const std::vector<std::string>& cards, Clause clause,
                          std::vector<SetupDraw>& draws) {
    // Which block is taken depends on what each holds, and not on any order within one.
    for (std::size_t start = 0; start + ranked_cards <= cards.size(); start += ranked_cards) {
        const auto block = std::span(cards).subspan(start, ranked_cards);
        const std::set<std::string> sorted(block.begin(), block.end());
        if (sorted.size() < ranked_cards) continue;
        std::vector<std::ptrdiff_t> ranks;
        for (const std::string& card : block)
            ranks.push_back(1 + std::distance(sorted.begin(), sorted.find(card)));
        draws.push_back({clause, std::string(ranks_subject), fmt::to_string(fmt::join(ranks, " "))});
        break;
    }

    const std::set<std::string> listed(cards.begin(), cards.end());
    if (cards.size() < long_deck || listed.size() < cards.size()) return;
    const bool all_moved = std::ranges::equal(cards, listed, std::not_equal_to<>());
    draws.push_back({clause, std::string(kept_subject), all_moved ? "none does" : "some card does"});
}

std::vector<SetupDraw> draws_in(const CheckContext& context, const json::value& state,
                                const json::object& request) {
    const Dealer& dealer = dealer_of(context.game);
    std::vector<SetupDraw> draws = dealer.draws_in(state, request);
    if (!context.judge.options().ignored.empty())
        std::erase_if(draws, [&](const SetupDraw& draw) { return is_ignored(context, draw.field); });
    for (const std::string& player : dealer.players_of(state)) {
        if (!shows_order_of_deck(context, player)) continue;
        // An engine may keep a hand in any order, but not a deck.
        const bool has_ordered_hand =
            context.judge.options().unordered.empty() && !is_ignored(context, player + "/hand");
        const auto cards = has_ordered_hand ? cards_of(state, player) : pile_at(state, player + "/deck");
        if (cards) add_draws_of_shuffle(*cards, dealer.shuffle_clause(), draws);
    }
    return draws;
}

/// The counts of all of a set-up's random choices.
class SetupTables {
  public:
    SetupTables(const Dealer& dealer, double risk) {
        std::vector<SetupOdds> all = dealer.odds();
        all.push_back(odds_of_ranks());
        all.push_back({std::string(kept_subject),
                       {{"none does", chance_that_all_move}, {"some card does", 1 - chance_that_all_move}}});
        for (const SetupOdds& odds : all) {
            std::vector<OddsTable::Row> rows;
            for (const auto& [outcome, chance] : odds.chances) rows.push_back({outcome, chance});
            tables_.emplace(odds.subject, OddsTable(std::move(rows), risk / static_cast<double>(all.size())));
            if (!odds.unless_only.empty()) not_begun_[odds.subject] = odds.unless_only;
        }
    }

    /// The text of the draw's table, if it is now too far from the odds. That table then counts no more.
    std::optional<std::string> add(const SetupDraw& draw) {
        if (const auto waiting = not_begun_.find(draw.subject); waiting != not_begun_.end()) {
            if (draw.outcome != waiting->second) not_begun_.erase(waiting);
            return std::nullopt;
        }
        const auto found = tables_.find(draw.subject);
        if (found == tables_.end()) return std::nullopt;
        OddsTable& table = found->second;
        const auto row = std::ranges::find(table.rows(), draw.outcome, &OddsTable::Row::outcome);
        table.count(static_cast<std::size_t>(row - table.rows().begin()));
        ++counted_;
        if (!table.is_unfair()) return std::nullopt;
        std::string text = table.text(draw.subject);
        tables_.erase(found);
        return text;
    }

    [[nodiscard]] std::size_t counted() const { return counted_; }

  private:
    std::map<std::string, OddsTable> tables_;
    std::map<std::string, std::string> not_begun_;
    std::size_t counted_ = 0;
};

}  // namespace

Outcome try_new_games(const CheckContext& context, Port& port, const Case& test_case,
                      const std::vector<std::string>& cards, std::uint64_t seed) {
    return guarded(context, port, test_case, [&](Outcome& outcome) {
        ClauseSet shown;
        ClauseSet broken;
        std::exception_ptr declined;
        std::size_t dealt = 0;
        for (std::uint32_t number = 0; number < games_for_properties; ++number) {
            const json::object request =
                request_for(context, test_case, cards, Rng::seeded(seed, number), false);
            NewGameJudgement judgement;
            try {
                judgement =
                    judge_new_game(context, request, json::value(port.deal(request), json::storage_ptr()));
            } catch (const Unsupported&) {
                // An engine may decline some games, such as those of eight players.
                declined = std::current_exception();
                continue;
            }
            ++dealt;
            shown.add(judgement.shown);
            for (const Failure& failure : judgement.failures) broken.add(failure.clause);
            if (judgement.failures.empty()) ++outcome.counts.comparisons;
            outcome.counts.values += judgement.values;
            settle(context, test_case.name, std::move(judgement.failures), {{}, test_case.start}, outcome);
            if (context.stops_at_failure && !outcome.findings.empty()) break;
        }
        for (const auto& [clause, field] : dealer_of(context.game).shown_clauses()) {
            if (shown.has(clause) && !broken.has(clause) && context.steps.selects(clause, new_step))
                outcome.exercised.add(clause);
        }
        if (dealt == 0) std::rethrow_exception(declined);
    });
}

Outcome try_odds_of_new_games(const CheckContext& context, Port& port, const Case& test_case,
                              const std::vector<std::string>& cards, std::uint64_t seed, double risk) {
    return guarded(context, port, test_case, [&](Outcome& outcome) {
        const Dealer& dealer = dealer_of(context.game);
        SetupTables tables(dealer, risk);
        std::uint32_t games = 0;
        const auto count_games = [&](json::object request, std::size_t number) {
            for (; number > 0 && (!context.stops_at_failure || outcome.findings.empty()); --number) {
                const Rng rng = Rng::seeded(seed, ++games);
                request["rng"] = json::array(rng.words.begin(), rng.words.end());
                for (const SetupDraw& draw : draws_in(context, port.deal(request), request)) {
                    const auto table = tables.add(draw);
                    if (!table) continue;
                    const std::string message = fmt::format(
                        "In {} new games, the outcomes were too far from their odds.\n{}", games, *table);
                    settle(context, test_case.name,
                           {setup_failure(Failure::Kind::odds, draw.clause, message)}, {{}, test_case.start},
                           outcome);
                }
            }
        };
        const json::object plain = request_for(context, test_case, cards, Rng::seeded(seed), true);
        count_games(plain, games_for_odds * context.repeats);
        const std::vector<json::object> kinds = dealer.other_kinds(context.judge.habits().edition);
        for (json::object request : kinds) {
            request.insert(plain.begin(), plain.end());
            try {
                count_games(std::move(request), games_for_odds * context.repeats / kinds.size());
            } catch (const Unsupported&) {
                continue;  // the other case leaves that kind's clauses unexercised
            }
        }
        const std::size_t counted = tables.counted();
        if (counted == 0) outcome.skip = "no draw shows in what is compared";
        outcome.counts.comparisons = counted > 0 && outcome.findings.empty() ? 1 : 0;
        outcome.counts.values = counted;
    });
}

}  // namespace turnspec
