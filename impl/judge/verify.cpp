#include "impl/judge/verify.hpp"

#include <algorithm>
#include <chrono>

#include "impl/judge/opaque_cards.hpp"
#include "impl/judge/trace_follower.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

std::shared_ptr<const CardLibrary> library_of(const json::object& header, const json::object& team_cards) {
    if (team_cards.empty()) return library_of_file(header);
    json::object without_cards = header;
    without_cards.erase("cards");
    const auto library = library_of_file(without_cards)->with(team_cards);
    return header.contains("cards") ? within("cards", [&] { return library->with(header.at("cards")); })
                                    : library;
}

/// Picks out of each line what is the game's, and hands it to the follower.
class TraceReader {
  public:
    TraceReader(const json::object& header, const std::string& name, const TraceOptions& options,
                Verification& result)
        : options_(options),
          result_(result),
          cards_(library_of(header, options.cards)),
          game_(cards_.library()->game()),
          input_shape_(game_.input_shape()),
          habits_(read_habits(game_, header)),
          state_shape_(game_.state_shape_in(habits_.edition)),
          follower_(first_match(header), habits_, cards_, name, options, result.outcome) {
        result.edition = habits_.edition;
    }

    /// False if the line has to be parsed and taken.
    bool take_at_a_glance(std::string_view line) {
        const Token* state =
            options_.opaque_cards || !follower_.may_glance() ? nullptr : tokens_.lone_state(line);
        if (state == nullptr || !follower_.take_state_at_a_glance(*state)) return false;
        if (options_.agreed) options_.agreed(follower_.match());
        return true;
    }

    void take(const json::object& line, const std::string& place) {
        const auto given = [&](std::string_view key) {
            const json::value* value = line.if_contains(key);
            return value == nullptr || value->is_null() ? nullptr : value;
        };
        const json::value* refused = given("refused");
        const bool has_content = given("input") != nullptr || given("state") != nullptr;
        for (const auto& entry : line) note_other_key(entry.key(), line, has_content);
        if (!has_content) ++result_.outcome.counts.other_lines;

        follower_.at_line(place);
        if (const json::value* input = given("input")) {
            within("input", [&] {
                follower_.take_input(known_keys(input_shape_, *input),
                                     refused != nullptr && *refused != false ? refused : nullptr);
            });
        }
        if (const json::value* state = given("state"); state != nullptr && !follower_.has_ended()) {
            within("state", [&] { follower_.take_state(known_keys(state_shape_, *state)); });
            if (options_.agreed && !follower_.has_ended()) options_.agreed(follower_.match());
        }
        if (const json::value* note = given("note"); note != nullptr && options_.noted) options_.noted(*note);
    }

    [[nodiscard]] TraceFollower& follower() { return follower_; }
    [[nodiscard]] const OpaqueCards& cards() const { return cards_; }

  private:
    std::unique_ptr<Match> first_match(const json::object& header) {
        const json::value& given = member(header, "state");
        return within("state", [&] {
            json::value state = known_keys(state_shape_, given);
            if (habits_.omits_empty) state = with_empties(state_shape_, nullptr, std::move(state), false);
            // An engine with its own generator may keep anything there, and one that omits it has left an
            // empty list.
            const json::value* rng = state.as_object().if_contains("rng");
            if (habits_.own_rng || options_.comparing.own_rng || (rng != nullptr && *rng == json::array()))
                state.as_object().erase("rng");
            for (const auto& [phase, fields] : game_.facts().phase_fields) {
                if (std::ranges::find(habits_.omits, phase) != habits_.omits.end())
                    state = without(std::move(state), patterns_in(fields));
            }
            if (!habits_.omits_empty) return cards_.library()->load(state);
            std::unique_ptr<Match> match;
            load_with_zeros(state_shape_, std::move(state),
                            [&](const json::value& mended) { match = cards_.library()->load(mended); });
            return match;
        });
    }

    /// A key that is not ours is passed over, unless the line would then be misread in silence.
    void note_other_key(std::string_view key, const json::object& line, bool has_content) {
        constexpr std::string_view keys = "input refused state note";
        if (has_word(keys, key)) return;
        const std::vector<std::string_view> known = split(keys, ' ');
        const std::string_view near = nearest(key, known);
        const bool matters = near == "refused" ? line.contains("input") : !has_content && near != "note";
        demand(!matters || !is_slip_of(key, near) || line.contains(near), key,
               unknown_name("key", key, known));
    }

    json::value known_keys(const Shape& shape, const json::value& value) {
        std::ignore = as_object(value);
        json::value known = known_part(shape, value, true, result_.unknown_keys);
        if (options_.opaque_cards) cards_.admit(known);
        return known;
    }

    const TraceOptions& options_;
    Verification& result_;
    OpaqueCards cards_;
    const GameKit& game_;
    Shape input_shape_;
    Habits habits_;
    Shape state_shape_;
    TraceFollower follower_;
    TokenReader tokens_;
};

}  // namespace

json::object read_trace_header(Lines& trace) {
    const auto header = next_json_line(trace);
    if (!header) throw BadInput(printable(trace.name()) + ": is empty");
    return from_source(trace.place(), [&] {
        check_format(as_object(*header));
        return header->get_object();
    });
}

Verification verify(Lines& trace, const json::object& header, const std::string& name,
                    const TraceOptions& options) {
    const auto began = std::chrono::steady_clock::now();
    Verification result;
    std::optional<TraceReader> reader;
    from_source(trace.place(), [&] { reader.emplace(header, name, options, result); });
    try {
        while (!reader->follower().has_ended()) {
            const auto line = next_json_text(trace);
            if (!line) break;
            if (reader->take_at_a_glance(*line)) continue;
            const std::string place = trace.place();
            from_source(place, [&] { reader->take(as_object(parse_document(*line)), place); });
        }
    } catch (const BadInput& fault) {
        result.bad_input = fault.what();
    }
    result.opaque_cards = reader->cards().names();
    result.outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return result;
}

}  // namespace turnspec
