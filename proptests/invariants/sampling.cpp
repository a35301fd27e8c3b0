#include "proptests/invariants/sampling.hpp"

#include <rapidcheck/state.h>

#include "impl/reference/scenario.hpp"
#include "proptests/invariants/picks.hpp"
#include "proptests/invariants/shrinking.hpp"
#include "proptests/invariants/watcher.hpp"

namespace turnspec::test {
namespace {

/// Its document has `cards`, `setup` and `moves`, of which null is an advance.
struct Case {
    json::value document;

    [[nodiscard]] const json::array& moves() const { return document.at("moves").as_array(); }
    friend std::ostream& operator<<(std::ostream& out, const Case& one) {
        return out << pretty(one.document);
    }
};

const GameKit& game_of(enchantoria::Kit /*kit*/) { return enchantoria::kit(); }
const GameKit& game_of(sanctum::Kit /*kit*/) { return sanctum::kit(); }
const enchantoria::Cards& shipped_with(enchantoria::Kit /*kit*/) { return enchantoria::starter_cards(); }
const sanctum::Cards& shipped_with(sanctum::Kit /*kit*/) { return sanctum::starter_cards(); }

/// What `rc::state` calls the model: where the game stands, so that the next command can fit it.
template <class Kit>
struct Position {
    using Rules = typename Kit::Rules;

    /// Throws BadInput.
    explicit Position(const json::value& document)
        : cards(cards_with(document.at("cards").as_object())),
          state(Kit::read_state(*cards, document.at("setup"))) {}

    /// A copy of the shipped cards takes longer than a whole case, so the last set is kept.
    static std::shared_ptr<const typename Rules::Cards> cards_with(const json::object& made_up) {
        using Cards = typename Rules::Cards;
        static const auto shipped = std::make_shared<const Cards>(shipped_with(Kit()));
        static std::pair last(json::object(), shipped);
        if (made_up.empty()) return shipped;
        if (made_up != last.first) {
            auto extended = std::make_shared<Cards>(*shipped);
            Kit::read_cards(*extended, made_up);
            last = {made_up, extended};
        }
        return last.second;
    }

    [[nodiscard]] std::optional<typename Rules::Input> input_of(const json::value& move) const {
        if (move.is_null()) return std::nullopt;
        return Kit::read_input({*cards, true}, move);
    }

    /// It stays where it is if the rules go wrong, which is for the watcher to report.
    void make(const json::value& move) {
        const auto input = input_of(move);
        typename Rules::State next = state;
        Journal unread;
        try {
            if (input) Rules::apply(next, *cards, *input, unread);
            if (!input) Rules::advance(next, *cards, unread);
        } catch (const std::exception&) {
            return;
        }
        if (well_formed(next, *cards)) state = std::move(next);
    }

    std::shared_ptr<const typename Rules::Cards> cards;
    typename Rules::State state;
};

/// What `rc::state` calls the system under test.
template <class Kit>
struct Watched {
    Watcher<typename Kit::Rules> watcher;
    std::map<std::string, int>& seen;
    std::optional<std::string_view> broken{};
};

template <class Kit>
class MakeMove final : public rc::state::Command<Position<Kit>, Watched<Kit>> {
  public:
    using Base = rc::state::Command<Position<Kit>, Watched<Kit>>;

    explicit MakeMove(json::value move) : move_(std::move(move)) {}

    [[nodiscard]] const json::value& move() const { return move_; }
    void apply(Position<Kit>& position) const override { position.make(move_); }
    void run(const Position<Kit>& position, Watched<Kit>& watched) const override {
        if (watched.broken) return;
        const auto input = position.input_of(move_);
        ++watched.seen[fmt::format("at {}", name_of(watched.watcher.state().at))];
        watched.broken = watched.watcher.take(input ? &*input : nullptr);
        const auto refusal = watched.watcher.refusal();
        if (input)
            ++watched.seen[fmt::format("{} {}", refusal ? "refused" : "accepted", name_of(input->do_))];
        if (refusal) ++watched.seen[fmt::format("refused as {}", name_of(*refusal))];
    }

  private:
    json::value move_;
};

template <class Kit>
json::value any_move(const Position<Kit>& position) {
    const auto& steps = Kit::Rules::chart().steps;
    const auto step = std::ranges::find(steps, name_of(position.state.at), &Chart::Step::id);
    const bool waits = step != steps.end() && step->waits;
    if (pick::percent(waits ? 5 : 95)) return nullptr;
    if (!waits || pick::percent(60)) return Kit::write_input({*position.cards}, any_input(position.state));
    // The built-in players find the inputs that few guesses would.
    Rng rng = pick::rng();
    return Kit::write_input({*position.cards},
                            Kit::choose_input(position.state, *position.cards, Dice(rng), {0, 90}));
}

template <class Kit>
rc::Gen<Case> cases_from(const World& world, int most_moves) {
    using Command = std::shared_ptr<const typename MakeMove<Kit>::Base>;
    const json::object start{{"cards", world.cards}, {"setup", world.setup}};
    const auto next_command = [](const Position<Kit>& position) {
        return rc::gen::noShrink(rc::gen::exec(
            [position]() -> Command { return std::make_shared<MakeMove<Kit>>(any_move(position)); }));
    };
    auto commands =
        rc::gen::resize(most_moves - 1, rc::state::gen::commands(Position<Kit>(start), next_command));
    return rc::gen::map(std::move(commands), [start](const std::vector<Command>& list) {
        json::object document = start;
        json::array& moves = document["moves"].emplace_array();
        for (const Command& command : list)
            moves.push_back(dynamic_cast<const MakeMove<Kit>&>(*command).move());
        return Case{document};
    });
}

/// The same case, begun after some of its moves.
template <class Kit>
Case begun_later(Case one, int skipped) {
    Position<Kit> position(one.document);
    json::array& moves = one.document.at("moves").as_array();
    for (const json::value& move : std::span(moves.data(), skipped)) position.make(move);
    moves.erase(moves.begin(), moves.begin() + skipped);
    one.document.at("setup") = Kit::write_state({*position.cards}, position.state);
    return one;
}

template <class Kit>
rc::Seq<Case> smaller_cases(const Case& one) {
    auto later = rc::seq::map(rc::seq::range(std::max(count(one.moves()) - 1, 0), 0),
                              [one](int skipped) { return begun_later<Kit>(one, skipped); });
    return rc::seq::concat(std::move(later), rc::seq::map(smaller_than(one.document), [](json::value less) {
                               return Case{std::move(less)};
                           }));
}

/// The id of the first invariant that the case breaks. Throws BadInput if shrinking has spoilt the case.
template <class Kit>
std::optional<std::string_view> broken_by(const Case& one, const Sampling& sampling, Sampled& sampled) {
    const Position<Kit> start(one.document);
    rc::state::Commands<typename MakeMove<Kit>::Base> commands;
    for (const json::value& move : one.moves()) {
        std::ignore = start.input_of(move);
        commands.push_back(std::make_shared<MakeMove<Kit>>(move));
    }
    for (const std::string& key : keys_in(game_of(Kit()).state_shape(), &one.document.at("setup")))
        ++sampled.seen[key];
    Watched<Kit> watched{{*start.cards, start.state, sampling.only}, sampled.seen};
    rc::state::runAll(commands, start, watched);
    return watched.broken;
}

json::object scenario_of(const GameKit& game, const Case& one, std::string_view invariant) {
    Script script{one.document.at("setup"), {}};
    for (const json::value& move : one.moves()) script.moves.push_back(move.is_null() ? Move() : Move(move));
    const json::value& cards = one.document.at("cards");
    json::object scenario =
        write_scenario(*game.starter()->with(cards), script, fmt::format("Breaks {}", invariant), "");
    if (!cards.as_object().empty()) scenario["cards"] = cards;  // also those that only an input names
    return scenario;
}

void add_keys(const Shape& shape, const json::value* value, const std::string& pointer,
              std::set<std::string>& keys) {
    for (const Field& field : shape.fields) {
        const json::value* own =
            value != nullptr && value->is_object() ? value->get_object().if_contains(field.key) : nullptr;
        if (value != nullptr && own == nullptr) continue;
        add_keys(field.shape, own, *keys.insert(fmt::format("{}/{}", pointer, field.key)).first, keys);
    }
    if (shape.kind != Shape::Kind::list) return;
    if (value == nullptr) add_keys(shape.item.front(), nullptr, pointer + "/*", keys);
    if (value == nullptr || !value->is_array()) return;
    for (const json::value& item : value->get_array())
        add_keys(shape.item.front(), &item, pointer + "/*", keys);
}

}  // namespace

std::set<std::string> keys_in(const Shape& shape, const json::value* value) {
    std::set<std::string> keys;
    add_keys(shape, value, "", keys);
    return keys;
}

std::string for_any_owner(const std::string& key) {
    constexpr std::string_view players = "/players/";
    const std::size_t rest = key.starts_with(players) ? key.find('/', players.size()) : std::string::npos;
    return rest == std::string::npos ? key : key.substr(rest);
}

template <class Kit>
Sampled sample(const Sampling& sampling) {
    const rc::Gen<Case> cases = rc::gen::shrink(
        rc::gen::mapcat(rc::gen::noShrink(rc::gen::exec([] { return any_world<Kit>(); })),
                        [&](const World& world) { return cases_from<Kit>(world, sampling.most_moves); }),
        [](const Case& one) { return smaller_cases<Kit>(one); });

    Sampled sampled;
    std::optional<std::pair<Case, std::string_view>> smallest;
    const auto property = [&] {
        const Case one = *cases;
        std::optional<std::string_view> broken;
        try {
            broken = broken_by<Kit>(one, sampling, sampled);
        } catch (const BadInput& fault) {
            RC_DISCARD(fault.what());
        }
        if (!smallest && !broken) ++sampled.passed;
        if (!broken || (smallest && smallest->second != broken)) return;
        smallest.emplace(one, *broken);
        RC_FAIL(std::string(*broken));
    };
    rc::detail::TestParams parameters;
    parameters.seed = sampling.seed;
    parameters.maxSuccess = sampling.cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);

    if (smallest) {
        sampled.scenario = scenario_of(game_of(Kit()), smallest->first, smallest->second);
        sampled.failure =
            "Save this, and give it to `turnspec run --invariants --explain`:\n" + pretty(*sampled.scenario);
    } else if (!result.template is<rc::detail::SuccessResult>()) {
        std::ostringstream message;
        rc::detail::printResultMessage(result, message);
        sampled.failure = message.str();
    }
    return sampled;
}

template Sampled sample<enchantoria::Kit>(const Sampling& sampling);
template Sampled sample<sanctum::Kit>(const Sampling& sampling);

}  // namespace turnspec::test
