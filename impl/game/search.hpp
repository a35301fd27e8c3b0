// Breadth-first search of a real machine. A Space says where it begins and what can be done:
//
//   Node root() const;               int moves() const;    // the same numbered moves at every node
//   bool is_end(const Node&) const;  // the search goes no further from here
//   Attempt attempt(const Node& from, int move, Node& to) const;   // `to` begins as a copy of `from`
//   std::uint64_t digest_of(const Node&) const;   std::string_view step_of(const Node&) const;
//   Counterexample counterexample(std::span<const int> path, std::string problem) const;
//   static constexpr bool must_end = true;   // if given: an end has to be within reach of every state
//
// Only a digest and a parent link are kept for each state. A node is rebuilt from its nearest
// ancestor on the path that was walked last.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "impl/game/exploration.hpp"

namespace turnspec {

struct Attempt {
    bool taken = false;     ///< false if the move is refused or does not apply, and has changed nothing
    std::string problem{};  ///< what is wrong with it, if anything
};

/// Takes one move of one machine, and holds it to every invariant. A null input is an advance.
template <Game Rules>
Attempt checked_move(const typename Rules::Cards& cards, const typename Rules::State& from,
                     const typename Rules::Input* input, typename Rules::State& to) {
    Journal journal = input == nullptr ? Journal::recording() : Journal();
    const bool taken =
        input == nullptr ? Rules::advance(to, cards, journal) : !Rules::apply(to, cards, *input, journal);
    if (!taken)
        return {false,
                from == to ? "" : "a refused input, or an advance while a step waits, changed the state"};
    const Invariant<Rules>* broken =
        broken_invariant<Rules>({cards, from, to, input, false, journal.on() ? &journal : nullptr});
    return {true, broken == nullptr ? "" : "broken invariant: " + std::string(broken->name)};
}

template <class Space>
class Search {
  public:
    using Node = typename Space::Node;

    Search(const Space& space, std::string configuration) : space_(space), result_{std::move(configuration)} {
        path_.emplace_back(0, space.root());
        links_.push_back({0, 0, 0});
        indices_.emplace(space.digest_of(path_.front().second), 0);
    }

    Exploration run(std::size_t max_states) {
        std::uint32_t next = 0;
        while (next < links_.size() && links_.size() <= max_states && !result_.counterexample) expand(next++);
        if (must_end && next == links_.size() && !result_.counterexample) check_that_all_can_end();
        result_.states = links_.size();
        result_.complete = next == links_.size() && !result_.counterexample;
        return result_;
    }

  private:
    static constexpr bool must_end = requires { Space::must_end; };

    using Arrival = std::pair<std::uint32_t, std::uint32_t>;  ///< at a state, and from which

    struct Link {
        std::uint32_t parent;
        std::uint16_t move;
        std::uint16_t depth;
    };

    const Node& rebuild(std::uint32_t index) {
        const Link link = links_[index];
        if (link.depth < path_.size() && path_[link.depth].first == index) return path_[link.depth].second;
        const Node& parent = rebuild(link.parent);
        Node node = parent;
        space_.attempt(parent, link.move, node);
        while (path_.size() > link.depth) path_.pop_back();
        return path_.emplace_back(index, std::move(node)).second;
    }

    void fail(std::uint32_t index, std::optional<int> last_move, const std::string& problem) {
        std::vector<int> moves;
        if (last_move) moves.push_back(*last_move);
        for (; index != 0; index = links_[index].parent) moves.insert(moves.begin(), links_[index].move);
        result_.counterexample = space_.counterexample(moves, problem);
    }

    void expand(std::uint32_t index) {
        const Node& node = rebuild(index);
        result_.steps.insert(space_.step_of(node));
        if (space_.is_end(node)) {
            ends_.push_back(index);
            return;
        }

        const std::uint64_t own_digest = space_.digest_of(node);
        bool leads_on = false;
        Node next = node;
        for (int move = 0; move < space_.moves(); ++move) {
            const Attempt attempt = space_.attempt(node, move, next);
            if (!attempt.problem.empty()) {
                fail(index, move, attempt.problem);
                return;
            }
            if (!attempt.taken) continue;
            ++result_.transitions;
            const std::uint64_t digest = space_.digest_of(next);
            leads_on = leads_on || digest != own_digest;
            const auto [known, is_new] = indices_.emplace(digest, static_cast<std::uint32_t>(links_.size()));
            if (must_end) arrivals_.emplace_back(known->second, index);
            if (is_new) {
                links_.push_back({index, static_cast<std::uint16_t>(move),
                                  static_cast<std::uint16_t>(links_[index].depth + 1)});
            }
            next = node;
        }
        if (!leads_on) fail(index, std::nullopt, "stuck: no input or advance leads on from here");
    }

    /// Walks every transition backwards from the ends.
    void check_that_all_can_end() {
        std::ranges::sort(arrivals_);
        std::vector<bool> can_end(links_.size());
        for (std::vector<std::uint32_t> open = ends_; !open.empty();) {
            const std::uint32_t index = open.back();
            open.pop_back();
            if (can_end[index]) continue;
            can_end[index] = true;
            for (auto arrival = std::ranges::lower_bound(arrivals_, Arrival{index, 0});
                 arrival != arrivals_.end() && arrival->first == index; ++arrival)
                open.push_back(arrival->second);
        }
        const auto endless = std::find(can_end.begin(), can_end.end(), false);
        if (endless == can_end.end()) return;
        fail(static_cast<std::uint32_t>(endless - can_end.begin()), std::nullopt,
             "stuck: there are moves from here, but none leads to an end");
    }

    const Space& space_;
    Exploration result_;
    std::vector<Link> links_;
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> indices_;  ///< into `links_`, by digest
    std::vector<std::uint32_t> ends_;
    std::vector<Arrival> arrivals_;  ///< kept only if the space `must_end`
    std::vector<std::pair<std::uint32_t, Node>> path_;
};

/// Searches the Space of each configuration, which has its `bounds` in words and may be `large`.
template <class Space>
std::vector<Exploration> search_each(const auto& configurations, const ExploreOptions& options) {
    std::vector<Exploration> results;
    for (const auto& configuration : configurations) {
        if (configuration.large && !options.large) continue;
        const Space space(configuration);
        results.push_back(Search(space, std::string(configuration.bounds)).run(options.max_states));
    }
    return results;
}

}  // namespace turnspec
