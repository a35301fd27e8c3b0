#include "impl/site/recorder.hpp"

#include <fmt/format.h>

#include "impl/game/card_index.hpp"
#include "impl/reference/card_entry.hpp"
#include "impl/reference/tellers.hpp"
#include "impl/report/narrate.hpp"
#include "impl/site/changes.hpp"

namespace turnspec::site {
namespace {

json::array told_json(const Telling& telling) {
    json::array lines;
    for (const auto& [depth, text, clauses, moment] : telling) {
        json::object line{{"text", text}, {"clauses", ids_of(clauses)}};
        if (depth > 0) line["depth"] = depth;
        if (moment != Moment::none) line["moment"] = name_of(moment);
        lines.emplace_back(std::move(line));
    }
    return lines;
}

json::object description_json(const CardLibrary& library, std::string_view card) {
    const CardWords words = card_in_words(library, card);
    json::array lines;
    for (const auto& [label, text] : words.lines) lines.emplace_back(fmt::format("{}: {}", label, text));
    if (!words.ruling.empty()) lines.emplace_back("This project's ruling: " + words.ruling);
    return {{"name", card_name_in(library, card)},
            {"kind", strung({words.house == "none" ? "" : words.house, words.type, words.cost}, ", ")},
            {"lines", std::move(lines)}};
}

}  // namespace

Recorder::Recorder(const Match& start, std::function<void(const json::value&)> write)
    : teller_(teller_of(start.library()->game())),
      write_(std::move(write)),
      cards_(start.cards()),
      match_(start.clone()),
      start_(std::make_shared<const json::value>(start.state())),
      state_(start_),
      agreed_(start.clone()),
      agreed_state_(start_) {}

void Recorder::play(const Move& move, Draws* draws) { make(match_->at(), move, draws, ""); }

void Recorder::follow(const Event& event) { make(event.step, event.move, nullptr, event.match.at()); }

void Recorder::make(std::string_view step, const Move& move, Draws* draws, std::string_view next) {
    if (match_->at() != step) match_->skip_to(step);
    const ToldMove told = teller_.make(*match_, move, draws);
    if (!next.empty() && match_->at() != next) match_->skip_to(next);
    record(step, move, told);
}

void Recorder::play_to(const Move& move, const Match& result) {
    const std::string_view step = match_->at();
    const ToldMove told{teller_.changes(*match_, result), std::nullopt, {}};
    match_ = result.clone();
    record(step, move, told, true);
}

void Recorder::retrace(const MoveLog& log) {
    if (!holds_all_ || !log.start()) return;
    std::vector<json::object> notes = std::exchange(held_, {});
    std::erase_if(notes, [](const json::object& entry) { return entry.contains("step"); });
    match_ = log.start()->clone();
    state_ = agreed_state_;
    moves_ = agreed_moves_;
    for (std::size_t i = 0; i < log.moves_since_start().size(); ++i) {
        const auto& [step, tape] = log.ways_since_start()[i];
        std::optional<TapedDraws> draws;
        if (tape) draws.emplace(*tape);
        make(step, log.moves_since_start()[i], draws ? &*draws : nullptr, "");
    }
    for (json::object& note : notes) hold(std::move(note));
}

void Recorder::agree(const Match& match) {
    if (match.digest() != match_->digest()) {
        const auto observable = [&](json::value state) {
            state.as_object().erase("rng");
            state.as_object().erase("at");
            return state;
        };
        if (observable(match.state()) != observable(*state_)) play_to(std::nullopt, match);
        match_ = match.clone();
    }
    flush();
    holds_all_ = true;
    agreed_ = match.clone();
    agreed_state_ = state_;
    agreed_moves_ = moves_;
}

void Recorder::note(std::string_view text) { hold({{"note", text}}); }

void Recorder::record(std::string_view step, const Move& move, const ToldMove& told, bool is_from_states) {
    auto state = std::make_shared<const json::value>(match_->state());
    json::object entry{{"step", step}};
    if (move) entry["input"] = *move;
    if (told.refusal) entry["refused"] = *told.refusal;
    if (is_from_states) entry["fromStates"] = true;
    entry["clauses"] = ids_of(clauses_shown(match_->library()->game(), step, move, told));
    entry["changes"] = changes_between(*state_, *state);
    entry["told"] = told_json(told.lines);
    state_ = std::move(state);
    ++moves_;
    hold(std::move(entry));
}

void Recorder::hold(json::object entry) {
    constexpr std::size_t most_held = 1'000;
    if (held_.size() == most_held) {
        flush();
        holds_all_ = false;
    }
    held_.push_back(std::move(entry));
}

void Recorder::flush() {
    for (json::object& entry : held_) write_(packer_.pack(std::move(entry)));
    held_.clear();
}

json::object Recorder::finish(std::string_view title, std::string_view origin) {
    flush();
    json::object descriptions;
    for (const auto& entry : cards_)
        descriptions[entry.key()] = description_json(*match_->library(), entry.key());
    json::object replay{{"title", title}, {"origin", origin}};
    replay["cards"] = std::move(cards_);
    replay["descriptions"] = std::move(descriptions);
    replay["start"] = *start_;
    return replay;
}

}  // namespace turnspec::site
