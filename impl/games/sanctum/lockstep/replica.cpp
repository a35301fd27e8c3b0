#include "impl/games/sanctum/lockstep/replica.hpp"

#include <fmt/ranges.h>

#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/lockstep/log.hpp"
#include "impl/games/sanctum/lockstep/words.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

bool says(const std::optional<Message>& message, Verb verb) { return message && message->input.do_ == verb; }

bool belongs_to(Step step, Verb verb) {
    if (verb == Verb::concede || verb == Verb::offer_draw) return true;
    if (step == Step::checksum_terse) return verb == Verb::terse || verb == Verb::flagged;
    return verb == (step == Step::checksum_verbose ? Verb::verbose : Verb::confirm);
}

std::vector<std::string_view> names_in(EnumSet<Category> categories) {
    std::vector<std::string_view> names;
    for (const Category category : all<Category>) {
        if (categories.has(category)) names.push_back(name_of(category));
    }
    return names;
}

/// The categories in which a state's sums are not those of its board.
EnumSet<Category> miscounted(const State& state) {
    const Sums right = gather_sums(state);
    EnumSet<Category> wrong;
    for (const Category category : all<Category>) {
        const auto index = static_cast<std::size_t>(category);
        if (state.checksum.sums[index] != right[index]) wrong.add(category);
    }
    return wrong;
}

}  // namespace

Replica::Replica(State start, int last_turn, std::vector<Drill> drills, std::set<int> offers, Engine& engine)
    : engine_(&engine),
      state_(std::move(start)),
      last_turn_(last_turn),
      drills_(std::move(drills)),
      offers_(std::move(offers)) {
    guarded([&] { run_to_next_exchange(); });
}

bool Replica::wants_orders() const { return !ending_ && !ours_; }

std::optional<Refusal> Replica::give(const Input& input) {
    const bool is_offer = input.do_ == Verb::offer_draw;
    if (!wants_orders() || (input.do_ > Verb::confirm && !is_offer)) return Refusal::wrong_step;
    if (input.player != state_.seat) return Refusal::not_yours;
    if (is_offer) return offer_draw() ? std::nullopt : std::optional(Refusal::already_done);

    std::optional<Refusal> refusal;
    guarded([&] {
        refusal = apply(input);
        if (!refusal && input.do_ == Verb::confirm) send_orders();
    });
    return refusal;
}

void Replica::concede() {
    conceding_ = true;
    if (!wants_orders()) return;
    send({state_.turn, {state_.seat, Verb::concede}});
    guarded([&] { settle_if_complete(); });
}

void Replica::receive(std::string_view line) {
    if (ending_) return;
    guarded([&] {
        Message message = read_message(line, state_.remote());
        check_fits_exchange(message);
        if (message.input.do_ == Verb::offer_draw) {
            if (!note_offer(state_.remote())) throw PeerFault("the peer offered a draw twice in one turn");
            return;
        }
        if (message.input.do_ == Verb::confirm && !says(ours_, Verb::concede)) take_orders(message);
        theirs_ = std::move(message);
        settle_if_complete();
    });
}

void Replica::stop(std::string_view why) {
    if (ending_) return;
    outbox_.messages.push_back(stop_message(printable(why)));
    finish(true, fmt::format("The game stopped in turn {}: {}.", state_.turn, printable(why)));
}

std::uint64_t Replica::digest() const {
    const auto of = [](const std::optional<Message>& message) {
        return message ? turnspec::digest(message->turn, message->input, message->orders) : 0;
    };
    return turnspec::digest(state_, drills_.size(), offers_, conceding_, step_began_, of(ours_), of(theirs_),
                            offering_, first_mismatch_, ending_.has_value());
}

void Replica::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const PeerFault& fault) {
        stop(fault.what());
    } catch (const EngineFault& fault) {
        stop(fault.what());
    }
}

void Replica::run_to_next_exchange() {
    ours_.reset();
    theirs_.reset();
    while (state_.at != Step::over && state_.turn <= last_turn_) {
        if (state_.at == Step::checksum_legit) run_drills();
        if (!engine_->advance(state_)) {
            open_exchange();
            return;
        }
        if (state_.result && state_.result->by == Ending::cheat) {
            report_flag();
            return;
        }
    }
    finish(false,
           state_.result
               ? fmt::format("The game ended in turn {}: {}.", state_.turn, result_in_words(*state_.result))
               : fmt::format("The game reached its limit of {}.", counted(last_turn_, "turn")));
}

void Replica::open_exchange() {
    step_began_ = state_;
    if (conceding_) {
        send({state_.turn, {state_.seat, Verb::concede}});
        return;
    }
    if (offers_.erase(state_.turn) > 0) offer_draw();
    if (state_.at != Step::orders_issue) send({state_.turn, checksum_message(state_)});
}

void Replica::run_drills() {
    const auto is_due = [&](const Drill& drill) { return drill.turn == state_.turn; };
    for (const Drill& drill : drills_) {
        if (!is_due(drill)) continue;
        engine_->tamper(state_, [&](State& state) { drill.plant(state); });
        tell("drill", fmt::format("Drill {} has changed this replica.", drill.name()));
    }
    std::erase_if(drills_, is_due);
}

void Replica::report_flag() {
    const std::optional<Owner> winner = state_.result->winner;
    Who who = Who::both;
    if (winner) who = winner == Owner::red ? Who::blue : Who::red;
    const std::string why = finding_in_words(state_);
    tell("flag", fmt::format("This replica flags {} for cheating: {}.", name_of(who), why));
    send({state_.turn, {.player = state_.seat, .do_ = Verb::flagged, .who = who}, {}, why});

    // The peer may be flagging somebody too, so this is still the exchange of sums.
    step_began_ = state_;
    step_began_.result.reset();
    step_began_.at = Step::checksum_terse;
}

void Replica::send(Message message) {
    outbox_.messages.push_back(write_message(message));
    ours_ = std::move(message);
}

void Replica::send_orders() {
    const Player& player = state_.player(state_.seat);
    Message confirm{state_.turn, {.player = state_.seat, .do_ = Verb::confirm, .mana = player.town_mana}};
    for (const Order& order : player.orders) confirm.orders.push_back(input_for(state_.seat, order));
    // A pick outlasts its structure, but cannot be given again then.
    for (const Structure& structure : state_.structures) {
        const auto type = player.capture_mana[structure.square];
        if (type && !structure.away && structure.kind != StructureKind::sanctum)
            confirm.orders.push_back(
                {.player = state_.seat, .do_ = Verb::town_mana, .square = structure.square, .mana = type});
    }
    outbox_.records.push_back(orders_record(confirm));
    send(std::move(confirm));
    settle_if_complete();
}

bool Replica::note_offer(Owner player) {
    if (offering_.has(player) || state_.player(player).offers_draw) return false;
    offering_.add(player);
    tell("offer", fmt::format("In turn {}, {} offers a draw.", state_.turn, name_of(player)));
    return true;
}

bool Replica::offer_draw() {
    if (!note_offer(state_.seat)) return false;
    outbox_.messages.push_back(write_message({state_.turn, {state_.seat, Verb::offer_draw}}));
    return true;
}

void Replica::check_fits_exchange(const Message& message) const {
    const Verb verb = message.input.do_;
    if (theirs_ || message.turn != step_began_.turn || !belongs_to(step_began_.at, verb)) {
        throw PeerFault(fmt::format("the peer is out of step: it sent {} for turn {} {} {}", name_of(verb),
                                    message.turn, theirs_ ? "after its message for" : "at",
                                    name_of(step_began_.at)));
    }
    if (verb != Verb::verbose) return;
    EnumSet<Category> sent;
    for (const auto& [category, entries] : *message.input.entries) sent.add(category);
    if (sent != step_began_.checksum.mismatch) {
        throw PeerFault(fmt::format("the peer's entries are not those of the categories that differ ({})",
                                    fmt::join(names_in(step_began_.checksum.mismatch), ", ")));
    }
}

void Replica::take_orders(const Message& confirm) {
    outbox_.records.push_back(orders_record(confirm));
    for (const Input& order : confirm.orders) {
        const auto refusal = apply(order);
        if (!refusal) continue;
        std::string cause = fmt::format("{} sent an illegal order", name_of(order.player));
        if (engine_ != &reference_engine()) cause += ", or the port has drifted where no sum sees it";
        if (first_mismatch_)
            cause = "the replicas have drifted apart, and disagree on whether an order is legal";
        throw PeerFault(fmt::format("{}: {}'s replica refuses {} as {}", cause, name_of(state_.seat),
                                    shown(Kit::write_input({starter_cards()}, order)), name_of(*refusal)));
    }
    apply({.player = state_.remote(), .do_ = Verb::town_mana, .mana = confirm.input.mana});
}

void Replica::settle_if_complete() {
    if (!ours_ || !theirs_) return;
    // Legit runs before the step at which anybody can concede.
    if (says(ours_, Verb::flagged) || says(theirs_, Verb::flagged)) {
        settle_flags();
    } else if (says(ours_, Verb::concede) || says(theirs_, Verb::concede)) {
        settle_concessions();
    } else if (says(theirs_, Verb::terse)) {
        settle_sums();
        if (state_.at != Step::checksum_verbose) settle_offers();  // a draw leaves no mismatch unexplained
    } else if (says(theirs_, Verb::verbose)) {
        settle_entries();
        settle_offers();
    } else {
        // The last confirm ends the step, so it waits for the offers.
        settle_offers();
        if (!state_.result) apply({state_.remote(), Verb::confirm});
    }
    run_to_next_exchange();
}

void Replica::settle_flags() {
    const std::optional<Who> by_us = ours_->input.who;
    const std::optional<Who> by_them = theirs_->input.who;
    if (by_them)
        tell("flag", fmt::format("The peer flags {} for cheating: {}.", name_of(*by_them), theirs_->why));
    const Who who = by_us ? *by_us : *by_them;
    const Input flag{.player = state_.remote(),
                     .do_ = Verb::flagged,
                     .who = by_them.value_or(who) == who ? who : Who::both};
    state_ = step_began_;
    // An engine that has flagged somebody has ended its game, and takes no more inputs.
    (by_us ? reference_engine() : *engine_).apply(state_, flag);
}

void Replica::settle_concessions() {
    Input concession = says(ours_, Verb::concede) ? ours_->input : theirs_->input;
    if (ours_->input.do_ == theirs_->input.do_) concession.who = Who::both;
    apply(concession);
    end_as_step_began();
}

void Replica::settle_sums() {
    outbox_.records.push_back(checksum_record(state_.turn, *ours_->input.sums, *theirs_->input.sums));
    apply(theirs_->input);
    if (first_mismatch_ || state_.checksum.mismatch.empty()) return;
    first_mismatch_ =
        fmt::format("turn {}: {}", state_.turn, fmt::join(names_in(state_.checksum.mismatch), ", "));

    // The entries come from the state, so they cannot show this.
    if (const auto wrong = miscounted(step_began_); !wrong.empty()) {
        tell("note", fmt::format("In turn {}, this side's sums are not those of its own state: {}.",
                                 state_.turn, fmt::join(names_in(wrong), ", ")));
    }
}

void Replica::settle_entries() {
    const Entries& entries = *ours_->input.entries;
    outbox_.records.push_back(entries_record(state_, entries, *theirs_->input.entries));
    // The player hears of a mismatch in the rules' own words, whatever a faulty engine puts in its chat.
    State told = state_;
    reference_engine().apply(told, theirs_->input);
    for (const std::string& message : std::span(told.chat).last(entries.size())) tell("chat", message);
    apply(theirs_->input);
}

void Replica::settle_offers() {
    const EnumSet<Owner> offering = std::exchange(offering_, {});
    for (const Owner player : both_players) {
        if (offering.has(player)) apply({player, Verb::offer_draw});
    }
    if (state_.result) end_as_step_began();
}

/// Without the orders that only one seat has seen, so that both seats end equal.
void Replica::end_as_step_began() {
    step_began_.result = state_.result;
    step_began_.at = state_.at;
    state_ = step_began_;
}

std::optional<Refusal> Replica::apply(const Input& input) { return engine_->apply(state_, input); }

void Replica::tell(std::string_view event, const std::string& text) {
    outbox_.records.push_back(text_record(event, state_.turn, text));
    outbox_.notices.push_back(text);
}

void Replica::finish(bool stopped, std::string text) {
    for (const Drill& drill : drills_)
        outbox_.notices.push_back(fmt::format("Drill {} never ran: the game ended first.", drill.name()));
    for (const int turn : offers_)
        outbox_.notices.push_back(fmt::format("No draw was offered in turn {}: the game ended first.", turn));
    const bool flagged = state_.result && state_.result->by == Ending::cheat;
    const bool clean = !stopped && !flagged && !first_mismatch_;
    if (first_mismatch_) text += fmt::format(" The first mismatch was in {}.", *first_mismatch_);
    if (clean) text += " Every checksum agreed.";
    outbox_.records.push_back(end_record(std::min(state_.turn, last_turn_), state_.result, text));
    ending_ = SessionEnd{stopped, clean, std::move(text)};
}

}  // namespace turnspec::sanctum::lockstep
