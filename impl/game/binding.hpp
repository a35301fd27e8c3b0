// Turns a game's typed Kit into the GameKit that the harness uses. A Kit has the model's `Rules` and
// the static functions that are called here; games/enchantoria/kit.hpp is the shorter example.
#pragma once

#include <mutex>

#include <turnspec/core/digest.hpp>

#include "impl/game/exploration.hpp"
#include "impl/game/extreme_drafts.hpp"
#include "impl/game/game.hpp"
#include "impl/game/shipped_cards.hpp"

namespace turnspec {

template <class Kit>
class TypedLibrary;

template <class Kit>
class TypedMatch final : public Match {
  public:
    using Rules = typename Kit::Rules;
    using State = typename Rules::State;

    TypedMatch(std::shared_ptr<const TypedLibrary<Kit>> library, State state)
        : library_(std::move(library)), cards_(library_->cards()), state_(std::move(state)) {}

    [[nodiscard]] std::unique_ptr<Match> clone() const override {
        return std::make_unique<TypedMatch>(*this);
    }
    [[nodiscard]] std::shared_ptr<const CardLibrary> library() const override { return library_; }

    [[nodiscard]] const State& typed_state() const { return state_; }
    [[nodiscard]] const typename Rules::Cards& typed_cards() const { return cards_; }

    [[nodiscard]] json::value state(json::storage_ptr storage) const override {
        return Kit::write_state(Writer{cards_, std::move(storage)}, state_);
    }
    void glance(Sight& sight) const override { Kit::glance_at_state({cards_, sight, *sight.root}, state_); }
    json::object print_state(std::string& text, bool with_cards) const override {
        std::set<CardId> mentioned;
        Kit::print_state({cards_, text, with_cards ? &mentioned : nullptr}, state_);
        json::object definitions;
        for (const CardId card : mentioned) copy_definition(*library_, cards_.name(card), definitions);
        return definitions;
    }
    [[nodiscard]] std::string_view at() const override { return name_of(state_.at); }
    [[nodiscard]] int turn() const override { return state_.turn; }
    [[nodiscard]] Rng rng() const override { return state_.rng; }
    [[nodiscard]] std::uint64_t digest() const override { return turnspec::digest(state_); }
    [[nodiscard]] int edition() const override {
        return std::max(Kit::state_edition(state_, cards_), library_->edition_of_all(cards()));
    }
    [[nodiscard]] int edition_of(const json::value& input) const override {
        const json::value* card = at_pointer(input, "/card");
        return std::max(
            Kit::input_edition(Kit::read_input({cards_, true}, input)),
            card != nullptr && card->is_string() ? library_->edition_of(as_text(*card)) : first_edition);
    }

    bool advance(Journal& journal) override { return Rules::advance(state_, cards_, journal); }
    bool advance_with(Draws& draws, Journal& journal) override {
        return Rules::advance_with(draws, state_, cards_, journal);
    }
    void skip_to(std::string_view step) override { state_.at = enum_named<typename Rules::Step>(step); }
    [[nodiscard]] std::unique_ptr<Clues> clues(const json::value& engine_state, bool is_next) const override {
        return std::make_unique<TypedClues>(typename Kit::Clues(state_, cards_, engine_state, is_next));
    }
    std::optional<std::string_view> input(const json::value& input, Journal& journal) override {
        const auto refusal = Rules::apply(state_, cards_, Kit::read_input({cards_, true}, input), journal);
        return refusal ? std::optional(name_of(*refusal)) : std::nullopt;
    }
    void check_spelling(const json::value& input) const override { Kit::read_input({cards_}, input); }

    [[nodiscard]] Move peer_input() const override {
        const auto input = Kit::peer_input(state_);
        return input ? Move(Kit::write_input({cards_}, *input)) : std::nullopt;
    }
    [[nodiscard]] json::value idle_input() const override {
        return Kit::write_input({cards_}, Kit::idle_input(state_));
    }
    [[nodiscard]] json::value choose_input(Rng& rng, Style style) const override {
        return Kit::write_input({cards_}, next_input<Kit>(state_, cards_, Dice(rng, style.edition), style));
    }

    [[nodiscard]] std::optional<Violation> violation_by(const Move& move, bool refused,
                                                        const Journal& journal,
                                                        const Match& before) const override {
        const auto input = move ? Kit::read_input({cards_, true}, *move) : typename Rules::Input();
        const auto* broken = broken_invariant<Rules>({cards_, dynamic_cast<const TypedMatch&>(before).state_,
                                                      state_, move ? &input : nullptr, refused, &journal});
        if (broken == nullptr) return std::nullopt;
        return Violation{broken->name, broken->clause, broken->id};
    }
    [[nodiscard]] std::optional<Violation> violation_since(const Match& before,
                                                           bool several_steps) const override {
        const Transition<Rules> transition{cards_, dynamic_cast<const TypedMatch&>(before).state_, state_};
        for (const Invariant<Rules>& invariant : Rules::invariants()) {
            if (invariant.reads_bookkeeping || (several_steps && !invariant.spans_steps)) continue;
            if (!invariant.holds(transition))
                return Violation{invariant.name, invariant.clause, invariant.id};
        }
        return std::nullopt;
    }

  private:
    class TypedClues final : public Clues {
      public:
        explicit TypedClues(typename Kit::Clues clues) : clues_(std::move(clues)) {}

        [[nodiscard]] std::optional<int> doubts(const Match& now, int stage) const override {
            return clues_.doubts(dynamic_cast<const TypedMatch&>(now).state_, stage);
        }
        void shuffle(const Match& now, Pile& pile, int seat) const override {
            clues_.shuffle(dynamic_cast<const TypedMatch&>(now).state_, pile, seat);
        }

      private:
        typename Kit::Clues clues_;
    };

    std::shared_ptr<const TypedLibrary<Kit>> library_;
    const typename Rules::Cards& cards_;
    State state_;
};

template <class Kit>
class TypedLibrary final : public CardLibrary, public std::enable_shared_from_this<TypedLibrary<Kit>> {
  public:
    using Cards = typename Kit::Rules::Cards;

    /// With no cards.
    explicit TypedLibrary(const GameKit& game) : game_(game) {}
    /// Throws BadInput.
    TypedLibrary(const TypedLibrary& before, const json::object& added)
        : game_(before.game_),
          cards_(before.cards_),
          base_(before.base_ || before.added_.empty() ? before.base_ : before.shared_from_this()),
          added_(before.base_ ? before.added_ : json::object()) {
        // A shipped card that is only repeated, as in a load, stays valid even if one that it names is
        // replaced.
        json::object changed;
        for (const auto& [card, given] : added) {
            const json::value* known = before.definition(card);
            if (known == nullptr || *known != given) changed.emplace(card, given);
            added_[card] = given;
        }
        Kit::read_cards(cards_, changed);
    }

    [[nodiscard]] const Cards& cards() const { return cards_; }
    [[nodiscard]] const GameKit& game() const override { return game_; }
    [[nodiscard]] const CardNames& names() const override { return cards_; }
    [[nodiscard]] const json::value* definition(std::string_view card) const override {
        const json::value* own = added_.if_contains(card);
        return own != nullptr || !base_ ? own : base_->added_.if_contains(card);
    }
    [[nodiscard]] const json::object& definitions() const override {
        if (!base_) return added_;
        std::call_once(is_joined_, [&] {
            for (const std::string& card : cards_.names()) joined_.emplace(card, *definition(card));
        });
        return joined_;
    }
    [[nodiscard]] int edition_of(std::string_view card) const override {
        json::object needed;
        copy_definition(*this, card, needed);
        return edition_of_all(needed);
    }
    [[nodiscard]] static int edition_of_all(const json::object& definitions) {
        int edition = first_edition;
        for (const auto& entry : definitions)
            edition = std::max(edition, Kit::card_edition(entry.key(), entry.value().as_object()));
        return edition;
    }
    [[nodiscard]] std::shared_ptr<const CardLibrary> with(const json::value& cards) const override {
        return extended(cards);
    }

    [[nodiscard]] std::unique_ptr<Match> load(const json::value& state) const override {
        return match(Kit::read_state(cards_, state));
    }

    [[nodiscard]] std::unique_ptr<Match> deal(Rng& rng, std::optional<int> players) const override {
        return match(Kit::deal(cards_, card_pool(cards_, std::nullopt), Dice(rng), players));
    }

    [[nodiscard]] GeneratedGame generate(Rng rng, const GenerationOptions& options) const override {
        Dice dice(rng, options.edition);
        constexpr int large_fights_percent = 5;
        const bool small_fights = options.own_rng && !dice.percent(large_fights_percent);
        const auto extreme = extreme_for(options, Kit::full_lists);
        auto library = this->shared_from_this();
        if (!options.cards && extreme) {
            library = extended(Kit::extreme_cards(*extreme, dice));
        } else if (!options.cards && !options.from_first_turn &&
                   ((options.aim && Kit::invents_for(*options.aim)) ||
                    dice.percent(Kit::invention_percent))) {
            library = extended(Kit::invent_cards(dice, small_fights, options.aim));
        }
        Draft<Kit> draft =
            extreme
                ? ExtremeDrafter<Kit>(library->cards_, pool_in(*library, options), dice, options, *extreme)
                      .draft()
                : best_draft<Kit>(library->cards_, pool_in(*library, options), dice, options, small_fights);

        // Some clauses need a mixture that no card at hand has.
        const bool may_reinvent = options.aim && !options.cards && !extreme && !options.from_first_turn &&
                                  options.edition > first_edition;
        for (int left = Kit::reinventions; may_reinvent && left > 0 && !draft.reached.has(*options.aim);
             --left) {
            // Cards for small fights make no crowd, and so are much quicker to draft with.
            auto other = extended(Kit::invent_cards(dice, true, options.aim));
            Draft<Kit> next =
                best_draft<Kit>(other->cards_, pool_in(*other, options), dice, options, small_fights);
            if (next.reached.has(*options.aim))
                std::tie(library, draft) = std::pair(std::move(other), std::move(next));
        }

        const Cards& cards = library->cards_;
        GeneratedGame game{library->match(draft.start), {}, dice.fork(), draft.style};
        game.style.edition = options.edition;
        for (const auto& input : draft.moves)
            game.moves.push_back(input ? Move(Kit::write_input({cards}, *input)) : std::nullopt);
        return game;
    }

    [[nodiscard]] std::shared_ptr<const TypedLibrary> extended(const json::value& added) const {
        const json::object& entries = as_object(added);
        const auto is_known = [&](const auto& entry) {
            const json::value* known = definition(entry.key());
            return known != nullptr && *known == entry.value();
        };
        if (std::ranges::all_of(entries, is_known)) return this->shared_from_this();

        check_card_names(cards_, entries);
        return std::make_shared<TypedLibrary>(*this, entries);
    }

  private:
    /// The cards that a game may use. Half are those that `library` has beyond this one's, if it has any.
    [[nodiscard]] Pile pool_in(const TypedLibrary& library, const GenerationOptions& options) const {
        Pile pool =
            of_edition(card_pool(library.cards_, options.cards), library.cards_, library, options.edition);
        if (!reads_bookkeeping<Kit>(options))
            std::erase_if(pool, [&](CardId card) { return Kit::needs_bookkeeping(library.cards_, card); });
        Pile invented = pool;
        std::erase_if(invented, [&](CardId card) { return static_cast<int>(card) < count(cards_.names()); });
        for (const std::size_t on_offer = pool.size(); !invented.empty() && pool.size() < 2 * on_offer;)
            pool.insert(pool.end(), invented.begin(), invented.end());
        return pool;
    }

    [[nodiscard]] std::unique_ptr<Match> match(typename Kit::Rules::State state) const {
        return std::make_unique<TypedMatch<Kit>>(this->shared_from_this(), std::move(state));
    }

    const GameKit& game_;
    Cards cards_;
    std::shared_ptr<const TypedLibrary> base_;  ///< that of the shipped cards, unless this is it
    json::object added_;  ///< the definitions that it adds to those of `base_`, or replaces
    mutable std::once_flag is_joined_;
    mutable json::object joined_;
};

template <class Kit>
class TypedGame final : public GameKit {
  public:
    using Rules = typename Kit::Rules;

    [[nodiscard]] std::string_view name() const override { return Rules::name; }
    [[nodiscard]] const Chart& chart() const override { return Rules::chart(); }
    [[nodiscard]] std::vector<std::string_view> refusals() const override {
        return names_of<typename Rules::Refusal>();
    }
    [[nodiscard]] std::vector<Violation> invariants() const override {
        std::vector<Violation> list;
        for (const Invariant<Rules>& invariant : Rules::invariants())
            list.push_back({invariant.name, invariant.clause, invariant.id});
        return list;
    }

    [[nodiscard]] std::shared_ptr<const CardLibrary> starter() const override { return typed_starter(); }
    [[nodiscard]] const std::shared_ptr<const TypedLibrary<Kit>>& typed_starter() const {
        static const auto library =
            std::make_shared<TypedLibrary<Kit>>(*this)->extended(shipped_cards(Rules::name));
        return library;
    }

    [[nodiscard]] const Shape& state_shape() const override {
        static const Shape shape = Kit::state_shape();
        return shape;
    }
    [[nodiscard]] Shape input_shape() const override { return Kit::input_shape(); }
    [[nodiscard]] Shape card_shape() const override { return Kit::card_shape(); }

    [[nodiscard]] const StateFacts& facts() const override { return Kit::facts(); }
    [[nodiscard]] json::value stand_in_card(const json::object& holder) const override {
        return Kit::stand_in_card(holder);
    }
    [[nodiscard]] std::vector<Script> simpler(const Script& script) const override {
        return Kit::simpler(script);
    }
    [[nodiscard]] std::vector<Exploration> explore(const ExploreOptions& options) const override {
        return Kit::explore(options);
    }
};

}  // namespace turnspec
