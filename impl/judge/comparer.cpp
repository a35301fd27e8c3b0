#include "impl/judge/comparer.hpp"

#include <algorithm>
#include <span>

namespace turnspec {
namespace {

void append(std::vector<Pattern>& patterns, const std::vector<Pattern>& more) {
    patterns.insert(patterns.end(), more.begin(), more.end());
}

DiffOptions options_of(const GameKit& game, const CompareOptions& comparing, const Habits& habits,
                       bool partial) {
    const StateFacts& facts = game.facts();
    DiffOptions options{comparing.strict, partial && !habits.omits_empty, {}, patterns_in(facts.unordered)};
    for (const std::string& pointer : comparing.ignored) {
        from_source("--ignore " + pointer, [&] { std::ignore = game.state_shape().at(pointer); });
        options.ignored.emplace_back(pointer);
    }
    for (const std::string& pointer : comparing.unordered) {
        from_source("--unordered " + pointer, [&] {
            if (game.state_shape().at(pointer).kind != Shape::Kind::list) throw BadInput("is not a list");
        });
        options.unordered.emplace_back(pointer);
    }
    if (habits.own_rng) options.ignored.emplace_back("/rng");
    if (habits.own_ids) append(options.ignored, patterns_in(facts.id_counters));
    for (const auto& [phase, fields] : facts.phase_fields) {
        if (std::ranges::find(habits.omits, phase) != habits.omits.end())
            append(options.ignored, patterns_in(fields));
    }
    return options;
}

/// Puts the lists at a pattern in the reference's order, which its rules may read. New items go last.
void restore_order(const json::value& expected, json::value& given, std::span<const std::string> segments) {
    if (segments.empty() && expected.is_array() && given.is_array()) {
        const auto identity = [](const json::value& item) {
            const json::value* square = at_pointer(item, "/square");
            if (const auto id = item_id(item)) return json::value(*id);
            return square != nullptr ? *square : item;
        };
        json::array left = std::exchange(given.get_array(), json::array());
        for (const json::value& item : expected.get_array()) {
            auto* const same = std::ranges::find(left, identity(item), identity);
            if (same == left.end()) continue;
            given.get_array().push_back(*same);
            left.erase(same);
        }
        given.get_array().insert(given.get_array().end(), left.begin(), left.end());
    }
    if (segments.empty()) return;
    const auto descend = [&](const std::string& name, json::value& part) {
        const json::value* counterpart = at_pointer(expected, "/" + name);
        if (expected.is_array() && item_id(part)) counterpart = ItemsById(expected.get_array()).like(part);
        if (counterpart != nullptr && (segments.front() == "*" || segments.front() == name))
            restore_order(*counterpart, part, segments.subspan(1));
    };
    if (json::array* items = given.if_array()) {
        for (std::size_t i = 0; i < items->size(); ++i) descend(std::to_string(i), (*items)[i]);
    } else if (json::object* keys = given.if_object()) {
        for (auto& entry : *keys) descend(std::string(entry.key()), entry.value());
    }
}

}  // namespace

Comparer::Comparer(const GameKit& game, CompareOptions comparing, Habits habits, bool partial)
    : game_(game),
      comparing_(std::move(comparing)),
      habits_(std::move(habits)),
      omitted_(game, habits_.omits),
      chance_fields_(patterns_in(game.facts().chance_fields)),
      later_clauses_(clauses_after(habits_.edition, game.name())) {
    if (!game.keys_after(habits_.edition).empty()) older_shape_ = game.state_shape_in(habits_.edition);
    habits_.own_rng = habits_.own_rng || comparing_.own_rng;
    options_.fill(options_of(game, comparing_, habits_, partial));
    auto& [all, with_bookkeeping, shown_bookkeeping] = options_;
    with_bookkeeping.bookkeeping = shown_bookkeeping.bookkeeping = shown_bookkeeping.partial = true;
    with_bookkeeping.partial = false;
}

Comparer::Result Comparer::compare(const Match& reference, const json::value& state, const IdMap& ids,
                                   bool after_input, Scope scope) const {
    std::array<unsigned char, 1 << 16> buffer;
    json::monotonic_resource memory(buffer.data(), buffer.size());
    const json::value expected = reference.state(&memory);
    const Shape& shape = compared_shape();
    const DiffOptions& options = options_for(scope);
    if (!habits_.own_ids && !habits_.omits_empty) return {turnspec::compare(shape, expected, state, options)};

    const bool bookkeeping = options.bookkeeping && !options.partial;
    const auto paired = [&](bool afresh) {
        Result result{{}, ids};
        json::value given(state, json::storage_ptr());
        if (habits_.omits_empty && habits_.own_ids)
            given = with_empties(shape, nullptr, std::move(given), bookkeeping);
        result.ids.learn(expected, given, afresh, options.unordered);
        if (habits_.omits_empty) {
            // Only now can each piece be held beside its own counterpart, which tells a null from a 0.
            const json::value wanted = result.ids.as_engine_has_it(expected);
            json::value filled = with_empties(shape, &wanted, given, bookkeeping);
            if (habits_.own_ids && filled != given)
                (result.ids = ids).learn(expected, filled, afresh, options.unordered);
            given = std::move(filled);
        }
        result.restated = result.ids.for_reference(std::move(given));
        static_cast<Comparison&>(result) = turnspec::compare(shape, expected, *result.restated, options);
        return result;
    };
    Result result = paired(false);
    if (result.differences.empty() || !after_input || !habits_.own_ids) return result;
    Result by_place_alone = paired(true);
    return by_place_alone.differences.size() < result.differences.size() ? by_place_alone : result;
}

bool Comparer::can_glance() const {
    return !habits_.own_ids && !habits_.omits_empty && !older_shape_ &&
           options_for(Scope::all).ignored.size() == (habits_.own_rng ? 1U : 0U);
}

std::optional<std::size_t> Comparer::glance(const Match& reference, const Token& state) const {
    const DiffOptions& options = options_for(Scope::all);
    Sight sight{&state, options.bookkeeping, options.partial, habits_.own_rng ? "rng" : ""};
    reference.glance(sight);
    return sight.agrees ? std::optional(sight.values) : std::nullopt;
}

json::value Comparer::evidence(const Match& reference, const json::value& state, const IdMap& ids) const {
    json::value given(state, json::storage_ptr());
    if (habits_.omits_empty) {
        const json::value expected = ids.as_engine_has_it(reference.state());
        given = with_empties(compared_shape(), &expected, std::move(given), false);
    }
    return without(ids.for_reference(std::move(given)), options_for(Scope::all).ignored);
}

std::unique_ptr<Match> Comparer::adopt(const Match& reference, const json::value& restated,
                                       const CardLibrary* library) const {
    const Shape& shape = compared_shape();
    std::vector<std::string> unknown;
    json::value known = known_part(shape, restated, false, unknown);
    for (const std::string& pointer : comparing_.unordered)
        restore_order(reference.state(), known, Pattern(pointer).segments());
    known = without(std::move(known), options_for(Scope::all).ignored);
    const CardLibrary& cards = library != nullptr ? *library : *reference.library();
    const auto load = [&](const Shape& kept) {
        std::unique_ptr<Match> loaded;
        const auto take = [&](const json::value& state) { loaded = cards.load(state); };
        try {
            load_overlaid(kept, reference.state(), known, take);
        } catch (const BadInput&) {
            // The engine may keep other things under those keys.
            load_overlaid(kept, reference.state(), without_bookkeeping(shape, known), take);
        }
        return loaded;
    };
    if (!older_shape_) return load(shape);
    try {
        return load(game_.state_shape_keeping_later_keys(habits_.edition));
    } catch (const BadInput&) {
        return load(shape);  // the later keys may speak of pieces that the engine does not have
    }
}

std::unique_ptr<Match> Comparer::adopt_as_given(const Match& reference, const json::value& state,
                                                const IdMap& ids, bool after_input,
                                                const CardLibrary* library) const {
    std::unique_ptr<Match> adopted;
    const auto load = [&](const json::value& given) {
        const Result result = compare(reference, given, ids, after_input);
        adopted = adopt(reference, result.restated ? *result.restated : given, library);
    };
    habits_.omits_empty ? load_with_zeros(game_.state_shape(), json::value(state, json::storage_ptr()), load)
                        : load(state);
    return adopted;
}

bool Comparer::sees(const Place& place, const IdMap& ids) const {
    if (habits_.own_ids && place.pattern.ends_with("/id")) return false;
    if (ids.differs() && !place.pattern.empty() && place.pattern == game_.facts().sums_of_ids) return false;
    const DiffOptions& options = options_for(Scope::all);
    return options.ignored.empty() || !options.ignores(Pattern(place.pointer()));
}

bool Comparer::can_load(const Match& match) const {
    return habits_.edition == latest_edition || match.edition() <= habits_.edition;
}

bool Comparer::can_take(const Match& match, const json::value& input) const {
    return habits_.edition == latest_edition || match.edition_of(input) <= habits_.edition;
}

bool Comparer::notes_later_clause(const Journal& journal) const {
    // What a clause writes to a key that the engine lacks cannot explain a difference.
    const auto is_on_later_key = [&](const Place& place) {
        return older_shape_ && place.pattern.size() > 1 &&
               place.pattern.find('/', 1) == std::string_view::npos &&
               older_shape_->field(place.pattern.substr(1)) == nullptr;
    };
    return std::ranges::any_of(journal.notes(), [&](const Note& note) {
        return later_clauses_.has(note.clause) && !(note.place && is_on_later_key(*note.place));
    });
}

bool Comparer::is_left_to_chance(const Difference& difference) const {
    const Pattern path(difference.path);
    return std::ranges::any_of(chance_fields_, [&](const Pattern& field) { return field.covers(path); });
}

IdMap Comparer::ids_of_loaded(const Match& match) const {
    return habits_.own_ids ? IdMap(game_, match.state()) : IdMap();
}

}  // namespace turnspec
