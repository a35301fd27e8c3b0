#include "impl/judge/shrink.hpp"

#include <cmath>
#include <set>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

// The budget is counted in requests and not in time, so that a report does not depend on the machine.
constexpr std::size_t request_budget = 12'000;
constexpr std::size_t restart_cost = 150;
/// A request costs one more for each so many bytes of its state.
constexpr std::size_t bytes_a_request = 16'384;
/// A long case may be played this often on top of the budget.
constexpr std::size_t plays_of_a_long_case = 4;
/// A list or script with more items is not gone through one by one, unless that goes well.
constexpr std::size_t long_list = 128;
constexpr std::size_t readable_items = 16;
constexpr std::int64_t readable_number = 99;
constexpr std::size_t readable_inputs = 6;
constexpr std::size_t readable_length = 100;

/// Each object inside an input, such as a target, with something plainer to put in its place: nothing
/// if it is too long to read, and else the input's own player, so that the old target can be taken out.
std::vector<std::pair<json::value, json::value>> plainer_parts(const std::vector<Move>& moves) {
    std::vector<std::pair<json::value, json::value>> parts;
    json::array givers;
    for (const Move& move : moves) {
        if (!move || !move->as_object().contains("player")) continue;
        for (const auto& entry : move->as_object()) {
            if (!entry.value().is_object()) continue;
            givers.push_back(json::object{{"player", move->at("player")}});
            const bool is_long = json::serialize(entry.value()).size() > readable_length;
            parts.emplace_back(entry.value(), is_long ? json::value(json::object()) : givers.back());
        }
    }
    std::erase_if(parts, [&](const auto& part) { return std::ranges::count(givers, part.first) > 0; });
    return parts;
}

/// The moves of players who do nothing.
std::vector<Move> idle_moves(const Match& start, std::size_t length) {
    const auto match = start.clone();
    std::vector<Move> moves;
    Journal unread;
    while (moves.size() < length && !match->is_over()) {
        moves.push_back(match->advance(unread) ? Move() : match->idle_input());
        if (moves.back()) match->input(*moves.back(), unread);
    }
    return moves;
}

/// Calls `visit(shape, part, pointer)` for the parts of a state, and goes inside those for which it is true.
void walk(const Shape& shape, const json::value& part, const std::string& pointer, const auto& visit) {
    if (!visit(shape, part, pointer)) return;
    if (shape.kind == Shape::Kind::list && part.is_array()) {
        for (std::size_t i = 0; i < part.get_array().size(); ++i)
            walk(shape.item.front(), part.get_array()[i], pointer + "/" + std::to_string(i), visit);
    } else if (shape.kind == Shape::Kind::record && part.is_object()) {
        for (const auto& entry : part.get_object())
            walk(*shape.child(entry.key()), entry.value(), pointer + "/" + pointer_segment(entry.key()),
                 visit);
    }
}

/// Returns how many it replaced.
std::size_t replace_number(json::value& part, std::int64_t from, std::int64_t to) {
    std::size_t replaced = 0;
    if (json::array* items = part.if_array()) {
        for (json::value& item : *items) replaced += replace_number(item, from, to);
    } else if (json::object* object = part.if_object()) {
        for (auto& entry : *object) replaced += replace_number(entry.value(), from, to);
    } else if (integer_of(part) == from) {
        part = to;
        replaced = 1;
    }
    return replaced;
}

/// Takes the items from `first` up to `last` out of a list of a state. A card and its mark stay together.
void erase_items(json::value& state, const std::string& pointer, std::size_t first, std::size_t last) {
    const auto erase = [&](json::array& items) {
        items.erase(items.begin() + std::min(first, items.size()),
                    items.begin() + std::min(last, items.size()));
    };
    json::array& items = state.at_pointer(pointer).get_array();
    if (pointer.ends_with(marks_suffix) && last < items.size()) {
        std::fill(items.begin() + first, items.begin() + last, json::object());
        return;
    }
    erase(items);
    const std::string marks = pointer + std::string(marks_suffix);
    if (at_pointer(state, marks) != nullptr) erase(state.at_pointer(marks).as_array());
}

/// Finds the least size, up to `known`, that `try_size` accepts, if it accepts all from there on. While the
/// range is wide it halves the number of digits, so a size that can be small gets there in a few tries.
void bisect(std::int64_t known, auto try_size) {
    for (std::int64_t refused = -1; known - refused > 1;) {
        const auto mean = static_cast<std::int64_t>(std::sqrt(static_cast<double>((refused + 1) * known)));
        const std::int64_t middle = known > 4 * (refused + 1) ? mean : (refused + known) / 2;
        (try_size(middle) ? known : refused) = middle;
    }
}

class Shrinker {
  public:
    Shrinker(const CheckContext& context, Port& port, const CardLibrary& library, const Failure& sought,
             std::size_t moves)
        : context_(context),
          port_(port),
          library_(library),
          sought_(sought),
          limit_(port.requests() + request_budget + plays_of_a_long_case * moves) {}

    std::optional<Reproduction> from(const Script& script) {
        best_.reset();
        idle_length_.reset();
        lowest_.clear();
        if (!attempt(script)) return std::nullopt;
        if (best_->script.moves.size() > long_list) let_players_idle();
        do {
            progressed_ = false;
            shorten_lists();
            while (std::ranges::any_of(context_.game.simpler(best_->script),
                                       [&](const Script& simpler) { return attempt(simpler); })) {
            }
            if (!idle_length_) drop_moves();
            prune(context_.game.state_shape(), "");
            simplify_inputs();
            if (!progressed_) lower_numbers();
        } while (progressed_);
        return best_;
    }

  private:
    [[nodiscard]] bool is_spent() const { return port_.requests() + penalty_ >= limit_; }
    /// Keys with their defaults can go without the port, but in a large state even that takes too long.
    [[nodiscard]] bool has_given_up() const { return best_ && weight_ > 0 && is_spent(); }

    /// Keeps the candidate if it fails in the same way.
    bool attempt(const Script& candidate) {
        if (has_given_up()) return false;
        const std::size_t weight = json::serialize(candidate.setup).size() / bytes_a_request;
        penalty_ += weight;
        std::shared_ptr<const Match> start;
        try {
            start = library_.load(candidate.setup);
            Journal unread;
            for (const Move& move : candidate.moves) {
                if (move) start->clone()->input(*move, unread);  // throws if an edit has made it malformed
            }
        } catch (const BadInput&) {
            return false;
        }
        // Leaving out a key that had its default changes nothing, and needs no port.
        if (best_ && start->digest() == best_digest_ && candidate.moves == best_->script.moves) {
            best_->script.setup = candidate.setup;
            return true;
        }
        if (best_ && is_spent()) return false;

        const std::size_t requests = port_.requests();
        Outcome outcome =
            look_for(sought_, context_, port_,
                     {"", start, idle_length_ ? idle_moves(*start, *idle_length_) : candidate.moves});
        penalty_ += weight * (port_.requests() - requests);
        if (const Failure* breakdown = outcome.breakdown())
            penalty_ += breakdown->kind == Failure::Kind::timeout ? request_budget : restart_cost;
        if (!has_found(outcome, sought_)) return false;
        Finding& found = outcome.findings.front();
        // A coarse port's last stop adds moves again, and that is no progress.
        const bool is_same = best_ && start->digest() == best_digest_ &&
                             candidate.moves.size() < best_->script.moves.size() &&
                             found.moves.size() >= best_->script.moves.size();
        if (is_same) return false;
        best_ = {{candidate.setup, std::move(found.moves)}, std::move(found.failures.front())};
        best_digest_ = start->digest();
        weight_ = weight;
        return progressed_ = true;
    }

    /// A fault that needs many turns mostly needs nothing else. Moves cannot be taken out of such a script,
    /// nor pieces out of its start, without upsetting all that follows, so it is written anew for each start.
    void let_players_idle() {
        const json::value setup = best_->script.setup;
        idle_length_ = best_->script.moves.size();
        const std::vector<Move> stand_in(*idle_length_ + 1);
        if (!attempt({json::object{{"at", setup.at("at")}}, stand_in}) && !attempt({setup, stand_in}))
            idle_length_.reset();
    }

    /// Cuts each long list to the shortest beginning that will do. The largest go first, since every try
    /// pays for them.
    void shorten_lists() {
        std::vector<std::pair<std::size_t, std::string>> lists;
        walk(context_.game.state_shape(), best_->script.setup, "",
             [&](const Shape& shape, const json::value& part, const std::string& pointer) {
                 if (shape.kind != Shape::Kind::list || part.as_array().size() <= readable_items) return true;
                 lists.emplace_back(json::serialize(part).size(), pointer);
                 return false;
             });
        std::ranges::sort(lists, std::greater());
        for (const auto& list : lists) {
            const std::string& pointer = list.second;
            const std::size_t length = part_of(best_->script, pointer).get_array().size();
            bisect(static_cast<std::int64_t>(length), [&](std::int64_t size) {
                Script candidate = best_->script;
                erase_items(candidate.setup, pointer, static_cast<std::size_t>(size), length);
                return attempt(candidate);
            });
        }
    }

    /// Brings each large amount as near to 0 as it can go. The generator's words and the sums are no amounts.
    void lower_numbers() {
        std::vector<std::string> pointers;
        walk(context_.game.state_shape(), best_->script.setup, "",
             [&](const Shape& shape, const json::value& part, const std::string& pointer) {
                 const json::value* most = shape.schema.if_contains("maximum");
                 if (part.is_number() && most != nullptr && integer_of(*most) == bound)
                     pointers.push_back(pointer);
                 return !part.is_array() || part.get_array().size() <= long_list;
             });
        for (const std::string& pointer : pointers) {
            if (std::abs(number_at(pointer)) <= readable_number ||
                lowest_.contains({pointer, number_at(pointer)}))
                continue;
            lower_number(pointer, true);
            lower_number(pointer, false);
            lowest_.emplace(pointer, number_at(pointer));
        }
    }

    std::int64_t number_at(const std::string& pointer) {
        return integer_of(part_of(best_->script, pointer)).value_or(0);
    }

    /// With `everywhere`, equal numbers go down together, as an id and all that name it have to.
    void lower_number(const std::string& pointer, bool everywhere) {
        const Script original = best_->script;
        const std::int64_t number = number_at(pointer);
        if (std::abs(number) <= readable_number) return;
        bisect(std::abs(number), [&](std::int64_t size) {
            if (is_spent()) return false;
            const std::int64_t lower = number < 0 ? -size : size;
            Script candidate = original;
            std::size_t replaced =
                replace_number(everywhere ? candidate.setup : part_of(candidate, pointer), number, lower);
            for (Move& move : candidate.moves) {
                if (move && everywhere) replaced += replace_number(*move, number, lower);
            }
            return (replaced > 1 || !everywhere) && attempt(candidate);
        });
    }

    void drop_moves() {
        drop_runs([&] { return best_->script.moves.size(); },
                  [](Script& candidate, std::size_t first, std::size_t last) {
                      candidate.moves.erase(candidate.moves.begin() + static_cast<std::ptrdiff_t>(first),
                                            candidate.moves.begin() + static_cast<std::ptrdiff_t>(last));
                  });
    }

    /// Takes ever shorter runs of items out of one list of the best script.
    void drop_runs(auto size_now, auto erase) {
        for (std::size_t length = size_now(); length > 0; length /= 2) {
            const std::size_t size = size_now();
            for (std::size_t end = size; end >= length && !has_given_up();) {
                Script candidate = best_->script;
                erase(candidate, end - length, end);
                attempt(candidate);
                end = std::min(end - length, size_now());
            }
            // If none of so many runs can go, it is the length that matters.
            if (size > long_list && size / length >= readable_items && size_now() == size) return;
        }
    }

    void simplify_inputs() {
        for (const auto& [part, plainer] : plainer_parts(best_->script.moves)) {
            Script candidate = best_->script;
            for (Move& move : candidate.moves) {
                if (!move) continue;
                for (auto& entry : move->as_object()) {
                    if (entry.value() == part) entry.value() = plainer;
                }
            }
            attempt(candidate);
        }
    }

    static json::value& part_of(Script& script, const std::string& pointer) {
        return script.setup.at_pointer(pointer);
    }

    void prune(const Shape& shape, const std::string& pointer) {
        if (has_given_up()) return;
        const json::value part = part_of(best_->script, pointer);
        if (shape.kind == Shape::Kind::list && part.is_array()) {
            drop_runs([&] { return part_of(best_->script, pointer).get_array().size(); },
                      [&](Script& candidate, std::size_t first, std::size_t last) {
                          erase_items(candidate.setup, pointer, first, last);
                      });
            const std::size_t items = part_of(best_->script, pointer).get_array().size();
            for (std::size_t i = 0; i < items && items <= long_list; ++i) {
                prune(shape.item.front(), pointer + "/" + std::to_string(i));
            }
        } else if (part.is_object()) {
            for (const auto& entry : part.get_object()) {
                Script candidate = best_->script;
                part_of(candidate, pointer).get_object().stable_erase(entry.key());
                if (pointer.empty() && entry.key() == "at") continue;  // it says where the story begins
                if (!attempt(candidate))
                    prune(*shape.child(entry.key()), pointer + "/" + pointer_segment(entry.key()));
            }
        }
    }

    const CheckContext& context_;
    Port& port_;
    const CardLibrary& library_;
    const Failure& sought_;
    std::size_t limit_;
    std::size_t penalty_ = 0;
    std::optional<Reproduction> best_;
    std::uint64_t best_digest_ = 0;
    std::size_t weight_ = 0;                  ///< what a request about the best costs extra
    std::optional<std::size_t> idle_length_;  ///< set while the moves are those of idle players
    std::set<std::pair<std::string, std::int64_t>> lowest_;  ///< numbers that can go no lower
    bool progressed_ = false;
};

/// The moves at which a shorter case could begin, latest first: the last that can be loaded, then the
/// beginnings of a few waiting steps before it, then the very first.
std::vector<std::size_t> starting_points(const StepPlan& steps,
                                         const std::vector<std::unique_ptr<Match>>& history) {
    constexpr std::size_t most_points = 5;
    std::vector<std::size_t> points;
    for (std::size_t i = history.size(); i-- > 1 && points.size() < most_points;) {
        const std::string_view step = history[i]->at();
        const bool begins = history[i - 1]->at() != step && (steps.waits_at(step) || steps.abilities().loads);
        if (steps.loads_at(step) && (points.empty() || begins)) points.push_back(i);
    }
    points.push_back(0);
    return points;
}

}  // namespace

std::size_t inputs_in(const std::vector<Move>& moves) {
    return static_cast<std::size_t>(
        std::ranges::count_if(moves, [](const Move& move) { return move.has_value(); }));
}

std::optional<Reproduction> shrink(const CheckContext& context, Port& port, const Case& test_case,
                                   const Failure& failure) {
    std::vector<std::unique_ptr<Match>> history;
    const Outcome again = look_for(failure, context, port, test_case, &history);
    if (!has_found(again, failure)) return std::nullopt;
    const std::vector<Move>& played = again.findings.front().moves;
    if (history.empty()) history.push_back(test_case.start->clone());

    // Inputs tell the story better than bookkeeping does, so an earlier start is worth a few of them.
    const auto library = test_case.start->library();
    Shrinker shrinker(context, port, *library, failure, played.size());
    std::optional<Reproduction> shortest;
    for (const std::size_t point : starting_points(context.steps, history)) {
        auto found = shrinker.from(
            {history[point]->state(), {played.begin() + static_cast<std::ptrdiff_t>(point), played.end()}});
        if (!found) continue;
        if (shortest && inputs_in(found->script.moves) > readable_inputs) break;
        if (found->script.setup == without_bookkeeping(context.game.state_shape(), found->script.setup))
            return found;
        if (!shortest) shortest = std::move(found);
    }
    return shortest;
}

}  // namespace turnspec
